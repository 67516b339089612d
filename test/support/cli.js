import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const CLI = resolve('dist/cli.js');

export function cli(args, options = {}) {
  const env = { BLOCKS_JUDGE_CACHE: process.env.BLOCKS_JUDGE_CACHE, ...(options.env ?? process.env) };
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', maxBuffer: 1 << 28, ...options, env });
}

/** Discards the output, unless `stdout` says otherwise. */
export function measuredCli(args, input, stdout = 'ignore') {
  const options = { input, encoding: 'utf8', maxBuffer: 1 << 28, stdio: ['pipe', stdout, 'ignore', 'pipe'] };
  const run = spawnSync(
    process.execPath,
    ['--require', resolve('test/support/report-peak.cjs'), CLI, ...args],
    options,
  );
  return { ...run, megabytes: Number(run.output[3] || NaN) / 1024 };
}

export function check(path, problem, args = [], options = {}) {
  const { status, stdout, stderr } = cli(
    ['check', path, ...(problem ? ['--problem', problem] : []), '--json', '--seed', '1', ...args],
    options,
  );
  if (stdout === '') throw new Error(stderr);
  const report = JSON.parse(stdout);
  return { ...report, status, notes: (report.counterexample ?? report).notes.join('\n') };
}
