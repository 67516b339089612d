// Finds the cause of a crash, and its line, in what the program printed as it died.
import { t } from '@vscode/l10n';
import type { AnyRun, Measured } from '../../core/runs';
import type { SourceFile } from '../../runner/sources';
import type { Place } from '../report';
import { adviceOn, exceptionOf } from './exceptions';
import { sanitizerFinding } from './sanitizer';
import { type Written, placesIn } from './traces';

export interface Diagnosis {
  readonly sentence: string;
  readonly location?: Place;
  /** The sanitizer's own words. */
  readonly report?: string;
}

export function diagnoseCrash(run: AnyRun, { language, files }: Written): Diagnosis {
  const exception = exceptionOf(run.stderr, language);
  if (!exception) return { sentence: crashSentence(run, process.platform) };
  // Python lists the innermost call last. Java lists it first, under the last cause.
  const places = placesIn(run.stderr.slice(Math.max(0, run.stderr.lastIndexOf('\nCaused by: '))), files);
  const sentence = [t('The program stopped with "{0}".', exception), adviceOn(exception)].filter(Boolean).join(' ');
  return { sentence, location: places.at(language === 'python' ? -1 : 0) };
}

export function diagnoseSanitized({ stderr }: Measured, files: readonly SourceFile[]): Diagnosis | undefined {
  const finding = sanitizerFinding(stderr);
  if (!finding) return undefined;
  const exception = finding.kind === 'abort' ? exceptionOf(stderr, 'cpp') : undefined;
  const sentence = exception ? t('The program stopped with "{0}".', exception) : finding.sentence;
  // Only the user's own frames are kept.
  const report = finding.report.replace(/^ *#\d.*\n/gm, (frame) => (placesIn(frame, files).length > 0 ? frame : ''));
  return { sentence, location: placesIn(report, files).at(0), report };
}

export function crashSentence({ signal, code }: Pick<Measured, 'signal' | 'code'>, platform: NodeJS.Platform): string {
  // Windows has no signals, and reports these causes as exit codes.
  const cause = signal ?? (platform === 'win32' ? code : undefined);
  const isOneOf = (...causes: unknown[]): boolean => causes.includes(cause);
  if (isOneOf('SIGSEGV', 'SIGBUS', 0xc0000005, 0xc00000fd))
    return t('The program crashed on a bad memory access: an index out of range, or recursion without end.');
  if (isOneOf('SIGFPE', 0xc0000094, 0xc0000095))
    return t('The program crashed on an arithmetic fault, such as division by zero.');
  if (isOneOf('SIGABRT', 0xc0000409, 0xc0000374))
    return t('The program aborted: a failed assertion, an uncaught exception or damaged memory.');
  if (isOneOf('SIGILL', 'SIGTRAP', 0xc000001d, 0x80000003))
    return t('The program reached code that must not run, such as the end of a function without a return.');
  if (cause === 3)
    return t('The program aborted, from a failed assertion or an uncaught exception, or else it exited with code 3.');
  if (signal) return t('The program was ended by {0}.', signal);
  return t('The program exited with code {0}, where a judge requires 0.', code ?? 0);
}
