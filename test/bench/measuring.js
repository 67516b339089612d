import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { folderWith } from '../support/files';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function time(work) {
  const started = performance.now();
  const result = work();
  return { ms: performance.now() - started, result };
}

export function medianTime(rounds, work) {
  const runs = Array.from({ length: rounds }, () => time(work));
  return { ms: median(runs.map(({ ms }) => ms)), result: runs[0].result };
}

/** Takes C++ source, or a ready program. */
export function executableOf(path) {
  if (!path.endsWith('.cpp')) return path;
  const executable = join(folderWith(), 'baseline');
  execFileSync('g++', ['-O2', '-DONLINE_JUDGE', path, '-o', executable]);
  return executable;
}

export function runProgram(executable, input) {
  return spawnSync(executable, { input, encoding: 'utf8', maxBuffer: 1 << 28 }).stdout;
}

export function printTable(title, rows) {
  const format = (value) =>
    typeof value === 'number' ? String(value >= 100 ? Math.round(value) : Number(value.toPrecision(3))) : value;
  const names = Object.keys(rows[0]);
  const lines = [names, names.map(() => '---'), ...rows.map((row) => names.map((name) => format(row[name] ?? '')))];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
