// What each language prints when a program dies of an exception.
import { t } from '@vscode/l10n';

interface Dialect {
  /** Its first group is the exception. The last match is the one that counts. */
  readonly exception: RegExp;
  /** Matches where a thread has died, after which the process may still end with code 0. */
  readonly threadCrash?: RegExp;
}

const DIALECTS: Record<string, Dialect | undefined> = {
  cpp: { exception: /(?:throwing an instance of '|uncaught exception of type )([\w:]+)/g },
  python: {
    exception: /^((?:\w+\.)*\w*(?:Error|Exception|StopIteration)\b.*)/gm,
    threadCrash: /^Exception in thread .*:\r?\nTraceback/m,
  },
  java: {
    exception: /(?:Exception in thread "[^"\n]*" |^Caused by: )(?:java\.\w+\.)?(.+)/gm,
    threadCrash: /Exception in thread ".*\n\s+at /,
  },
  javascript: { exception: /^(\w*Error\b.*)/gm },
  go: { exception: /^(?:panic|fatal error): (.+)/gm },
  rust: {
    exception: /(?:panicked at .*:\r?\n|panicked at '|fatal runtime error: )(.+)/g,
    threadCrash: /^thread '.*panicked at /m,
  },
};

export function exceptionOf(stderr: string, language: string = ''): string | undefined {
  const pattern = DIALECTS[language]?.exception;
  return pattern && [...stderr.matchAll(pattern)].at(-1)?.[1].trimEnd().slice(0, 200);
}

export function hasThreadCrashed(stderr: string, language: string = ''): boolean {
  return DIALECTS[language]?.threadCrash?.test(stderr) ?? false;
}

export function adviceOn(exception: string): string | undefined {
  if (/Recursion|StackOverflow|call stack size|stack overflow/.test(exception))
    return t('The recursion is too deep. Check that each call gets closer to a case that stops it.');
  if (
    /NoSuchElement|EOFError|StopIteration|InputMismatch|NumberFormat|invalid literal|values to unpack|ParseIntError/.test(
      exception,
    )
  )
    return t('Check that it reads the input exactly as the statement lays it out.');
  if (/Index(Error|OutOf)|out.of.(range|bounds)/.test(exception))
    return t('Compare the index with the size of the array.');
  if (/NullPointer|NoneType|of (undefined|null)|nil pointer/.test(exception))
    return t('Something here has no value yet.');
  return undefined;
}
