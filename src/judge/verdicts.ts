import { t } from '@vscode/l10n';

/** What one run can be faulted for. */
export type Fault =
  | 'wrong-answer'
  | 'presentation-error'
  | 'time-limit'
  | 'memory-limit'
  | 'output-limit'
  | 'runtime-error'
  | 'undefined-behavior';

export type Verdict = 'accepted' | Fault | 'compile-error' | 'inconclusive';

export function verdictName(verdict: Verdict): string {
  return {
    accepted: t('Accepted'),
    'wrong-answer': t('Wrong Answer'),
    'presentation-error': t('Presentation Error'),
    'time-limit': t('Time Limit Exceeded'),
    'memory-limit': t('Memory Limit Exceeded'),
    'output-limit': t('Output Limit Exceeded'),
    'runtime-error': t('Runtime Error'),
    'undefined-behavior': t('Undefined Behavior'),
    'compile-error': t('Compile Error'),
    inconclusive: t('No verdict'),
  }[verdict];
}

export function isAboutOutput(fault: Verdict | undefined): boolean {
  return fault === 'wrong-answer' || fault === 'presentation-error';
}

export function isOverLimit(fault: Fault | undefined): boolean {
  return fault === 'time-limit' || fault === 'memory-limit';
}
