// From what a dying program printed to its cause and its line.
import { t } from '@vscode/l10n';
import type { Measured } from '../../core/runs';
import type { SourceFile } from '../../runner/sources';
import type { Place } from '../report';
import { adviceOn, exceptionOf } from './exceptions';
import { sanitizerFinding } from './sanitizer';
import { placesIn } from './traces';

export interface Diagnosis {
  readonly sentence: string;
  readonly location?: Place;
  /** The sanitizer's own words. */
  readonly report?: string;
}

/** Windows has no signals, and reports these as exit codes. */
const WINDOWS_CAUSES: Record<number, string | undefined> = {
  0xc0000005: 'SIGSEGV',
  0xc00000fd: 'SIGSEGV',
  0xc0000094: 'SIGFPE',
  0xc0000095: 'SIGFPE',
  0xc0000409: 'SIGABRT',
  0xc0000374: 'SIGABRT',
  0xc000001d: 'SIGILL',
  0x80000003: 'SIGILL',
  // What abort() ends with there.
  3: 'abort or exit',
};
const MISSING_LIBRARY_CODES = [0xc0000135, 0xc0000139, 0xc000007b];

export function diagnoseCrash(
  run: Measured,
  { language, files }: { language?: string; files: readonly SourceFile[] },
): Diagnosis {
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
  const isForeignFrame = (line: string): boolean => /^\s*#\d/.test(line) && placesIn(line, files).length === 0;
  const report = finding.report
    .split('\n')
    .filter((line) => !isForeignFrame(line))
    .join('\n');
  return { sentence, location: placesIn(report, files).at(0), report };
}

/** Such a program never started, so it is not the one at fault. */
export function lacksLibrary({ code }: Measured): boolean {
  return MISSING_LIBRARY_CODES.includes(code ?? 0);
}

export function crashSentence({ signal, code }: Pick<Measured, 'signal' | 'code'>, platform: NodeJS.Platform): string {
  const cause = signal ?? (platform === 'win32' ? WINDOWS_CAUSES[code ?? 0] : undefined);
  switch (cause) {
    case undefined:
      return t('The program exited with code {0}, where a judge requires 0.', code ?? 0);
    case 'SIGSEGV':
    case 'SIGBUS':
      return t('The program crashed on a bad memory access: an index out of range, or recursion without end.');
    case 'SIGFPE':
      return t('The program crashed on an arithmetic fault, such as division by zero.');
    case 'SIGABRT':
      return t('The program aborted: a failed assertion, an uncaught exception or damaged memory.');
    case 'abort or exit':
      return t('The program aborted, from a failed assertion or an uncaught exception, or else it exited with code 3.');
    case 'SIGILL':
    case 'SIGTRAP':
      return t('The program reached code that must not run, such as the end of a function without a return.');
    default:
      return t('The program was ended by {0}.', cause);
  }
}
