import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const CLI = resolve('dist/cli.js');

export function cli(args, options = {}) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', maxBuffer: 1 << 28, ...options });
}

export function check(path, problem, args = [], options = {}) {
  const { status, stdout, stderr } = cli(
    ['check', path, '--problem', problem, '--json', '--seed', '1', ...args],
    options,
  );
  if (stdout === '') throw new Error(stderr);
  const report = JSON.parse(stdout);
  return { ...report, status, notes: report.counterexample?.notes.join('\n') };
}
