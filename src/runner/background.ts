import { spawn } from 'node:child_process';
import { ignore } from '../core/log';
import { type Invocation, environmentOf, logCommand } from './processes';
import supervisor from './resources/finish-in-background.cjs?text';

/**
 * Runs a command that writes `draft`, at a low priority and for at most `mostMs`. A Node of its own watches it,
 * since a check is often over long before it is. If it succeeds, the file is renamed to `result`, and its size
 * stands in `result`.size.
 */
export function finishInBackground(invocation: Invocation, draft: string, result: string, mostMs: number): void {
  logCommand(invocation.command, 'in the background');
  spawn(process.execPath, ['-e', supervisor, draft, result, String(mostMs), ...invocation.command], {
    cwd: invocation.folder,
    env: { ...environmentOf(invocation), ELECTRON_RUN_AS_NODE: '1' },
    stdio: 'ignore',
    detached: true,
    windowsHide: true,
  })
    .on('error', ignore)
    .unref();
}
