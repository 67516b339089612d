import { spawn } from 'node:child_process';
import { type Invocation, environmentOf } from './processes';

/** Run by a Node of its own, since a check is often over long before the command is. */
const SUPERVISOR = `
const fs = require('node:fs');
const [draft, result, mostMs, program, ...args] = process.argv.slice(1);
const hasGroups = process.platform !== 'win32';
try { require('node:os').setPriority(10); } catch {}
const child = require('node:child_process').spawn(program, args, { stdio: 'ignore', detached: hasGroups, windowsHide: true });
setTimeout(() => process.kill(hasGroups ? -child.pid : child.pid, 'SIGKILL'), Number(mostMs)).unref();
child.on('exit', (code) => {
  if (code !== 0) return fs.rmSync(draft, { force: true });
  const file = fs.openSync(draft, 'r+');
  fs.fsyncSync(file);
  fs.writeFileSync(result + '.size', String(fs.fstatSync(file).size));
  fs.closeSync(file);
  fs.renameSync(draft, result);
});`;

/**
 * Runs a command that writes `draft`, at a low priority and for at most `mostMs`, even after this process has ended.
 * If it succeeds, the file is renamed to `result`, and its size stands in `result`.size.
 */
export function finishInBackground(invocation: Invocation, draft: string, result: string, mostMs: number): void {
  const args = ['-e', SUPERVISOR, draft, result, String(mostMs), ...invocation.command];
  spawn(process.execPath, args, {
    cwd: invocation.folder,
    // The folder's own path may not be ASCII, which MinGW needs.
    env: { ...environmentOf({ ...invocation, folder: '.' }), ELECTRON_RUN_AS_NODE: '1' },
    stdio: 'ignore',
    detached: true,
    windowsHide: true,
  })
    .on('error', () => undefined)
    .unref();
}
