import { t } from '@vscode/l10n';
import type { Limits } from '../core/limits';
import type { Measured } from './meter';

export type Verdict =
  | 'accepted'
  | 'wrong-answer'
  | 'presentation-error'
  | 'time-limit'
  | 'memory-limit'
  | 'output-limit'
  | 'runtime-error'
  | 'compile-error';

export function verdictName(verdict: Verdict): string {
  return {
    accepted: t('Accepted'),
    'wrong-answer': t('Wrong Answer'),
    'presentation-error': t('Presentation Error'),
    'time-limit': t('Time Limit Exceeded'),
    'memory-limit': t('Memory Limit Exceeded'),
    'output-limit': t('Output Limit Exceeded'),
    'runtime-error': t('Runtime Error'),
    'compile-error': t('Compile Error'),
  }[verdict];
}

/** A run that ends with wrong output is wrong first, however slow or large it was. */
export function verdictOf(run: Measured, expected: string, limits: Limits): Verdict {
  if (run.stoppedFor) return `${run.stoppedFor}-limit`;
  if (run.signal || run.code !== 0) {
    return /OutOfMemoryError|\bMemoryError|heap out of memory/.test(run.stderr) ? 'memory-limit' : 'runtime-error';
  }
  const comparison = compareOutput(run.stdout, expected);
  if (comparison !== 'accepted') return comparison;
  if (timeOf(run) > limits.seconds * 1000) return 'time-limit';
  return (run.peakKb ?? 0) > limits.megabytes * 1024 ? 'memory-limit' : 'accepted';
}

export function compareOutput(actual: string, expected: string): Verdict {
  if (actual === expected || tidy(actual) === tidy(expected)) return 'accepted';
  return actual.replace(/\s/g, '') === expected.replace(/\s/g, '') ? 'presentation-error' : 'wrong-answer';
}

export function isOverLimit(verdict: Verdict): boolean {
  return verdict === 'time-limit' || verdict === 'memory-limit';
}

function timeOf(run: Measured): number {
  return run.cpuMs ?? run.wallMs;
}

/** Line ends, trailing spaces and trailing blank lines do not count. */
export function tidy(output: string): string {
  return output
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}
