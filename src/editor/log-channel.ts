import * as vscode from 'vscode';
import { version } from '../../package.json';
import { log, logTo } from '../core/log';

/** Sends the log to the Output panel. VS Code keeps it in a file on this computer, with the time of each line. */
export function createLogChannel(): vscode.LogOutputChannel {
  const channel = vscode.window.createOutputChannel('Blocks Judge', { log: true });
  logTo(({ level, text }) => channel[level](text));
  const host = `${vscode.env.appName} ${vscode.version} (${vscode.env.remoteName ?? 'local'})`;
  log(`Blocks Judge ${version} in ${host}, on ${process.platform} ${process.arch}`);
  return channel;
}
