import { t } from '@vscode/l10n';
import type { SourceFile } from '../../runner/sources';
import type { CompileFailed, LineMessage } from '../report';
import { placeIn } from './traces';

const MOST_WARNINGS = 5;

type CompilerMessage = LineMessage & { readonly isWarning: boolean };
type CompileFailure = Pick<CompileFailed, 'verdict' | 'compilerLog' | 'errors' | 'notes' | 'location'>;

/** The located messages in a compiler's log. */
function compilerMessages(log: string): CompilerMessage[] {
  // Python and Node put the place first, and the reason some lines later.
  const reason = /^(?:Sorry: )?(\w*Error: .*)/m.exec(log)?.[1].trimEnd();
  const place =
    reason && (/File "(.+)", line (\d+)/.exec(log) ?? /^(.+):(\d+)\r?$/m.exec(log) ?? /\((.+), line (\d+)\)/.exec(log));
  if (reason && place) return [{ file: place[1], line: Number(place[2]), isWarning: false, text: reason }];

  return [...log.matchAll(/^(?!In file included| )(.+?):(\d+):(?:(\d+):)? (?!note:| )([^\r\n]+)/gm)].map(
    ([, file, line, column, text]) => ({
      file,
      line: Number(line),
      column: column === undefined ? undefined : Number(column),
      isWarning: text.startsWith('warning'),
      text: text.replace(/^(?:fatal error|error|warning): /, ''),
    }),
  );
}

export function compileFailure({ log, files }: { log: string; files: readonly SourceFile[] }): CompileFailure {
  const all = compilerMessages(log).filter(({ isWarning }) => !isWarning);
  const errors = all.flatMap(({ file, line, column, text }) => {
    const place = placeIn(files, file, line);
    return place ? [{ ...place, column, text }] : [];
  });
  const first = errors.at(0);
  const reason = first?.text ?? all.at(0)?.text ?? /undefined (?:reference|symbol)[^\r\n]*/i.exec(log)?.[0];
  const sentence = reason ? t('The compiler says: {0}', reason.slice(0, 300)) : t('The compiler refused the source.');
  const location = first && { file: first.file, line: first.line, code: first.code, among: first.among };
  return { verdict: 'compile-error', compilerLog: log, errors, notes: [sentence], location };
}

/** The few warnings that mean a bug, in plain words. Contest code is full of the other kinds. */
export function bugWarnings(log: string, files: readonly SourceFile[]): LineMessage[] {
  const warnings = compilerMessages(log).flatMap(({ file, line, column, text, isWarning }) => {
    const place = isWarning ? placeIn(files, file, line) : undefined;
    const sentence = place && inPlainWords(text);
    return sentence ? [{ ...place, column, text: sentence, leads: text.endsWith('uninitialized]') }] : [];
  });
  const distinct = warnings.filter((warning) => warnings.find(({ text }) => text === warning.text) === warning);
  return distinct.slice(0, MOST_WARNINGS);
}

function inPlainWords(warning: string): string | undefined {
  const [, text = '', flag] = /^(.*) \[-W([\w-]+)=?\]$/.exec(warning) ?? [];
  const name = /['‘](.+?)['’]/.exec(text)?.[1] ?? '';
  switch (flag) {
    case 'uninitialized':
      return t('"{0}" is used before it is given a value.', name);
    case 'maybe-uninitialized':
    case 'sometimes-uninitialized':
      return t('"{0}" may be used before it is given a value.', name);
    case 'return-type':
      // The same flag covers harmless old habits, such as a main without a type.
      return /reaches end|no return statement|does not return a value|with no value/.test(text)
        ? t('This function can end without a return, though it should give a value.')
        : undefined;
    case 'format':
    case 'format-insufficient-args':
      return isHarmfulFormat(text) ? t('The format does not fit its arguments: {0}', text) : undefined;
    default:
      return undefined;
  }
}

/** Printing a size with %d works everywhere, and so does %lld with any 64-bit number. %I64d has its own hint. */
function isHarmfulFormat(text: string): boolean {
  const isPointer = /\*['’]/.test(text);
  const isSize = !isPointer && /size_t|size_type|difference_type/.test(text);
  const isSameWidth = /long long.*(int64_t|long)/.test(text) && !/has type ['‘](unsigned )?int\b/.test(text);
  const isWholeArray = /char ?\(\*\)\[/.test(text);
  const isHarmless = isSize || isSameWidth || isWholeArray || text.includes('I64');
  return /expects|specifies type|more '%' conversions/.test(text) && !isHarmless;
}
