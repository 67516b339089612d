// The log that a user can attach to a report of a fault. It is in English, and goes nowhere until `logTo` is called.
import { ExplainedError } from './errors';

export interface LogLine {
  readonly level: 'info' | 'warn' | 'error';
  readonly text: string;
}

let write: (line: LogLine) => void = () => undefined;

export function logTo(destination: (line: LogLine) => void): void {
  write = destination;
}

/** Passes on a line of another process or thread. */
export function relay(line: LogLine): void {
  write(line);
}

export function log(text: string): void {
  write({ level: 'info', text });
}

/** Says what did not work, and what is done in its place. */
export function logFallback(text: string, cause?: unknown): void {
  write({ level: 'warn', text: cause === undefined ? text : `${text} ${describe(cause)}` });
}

/** For an error that ends what the user asked for. */
export function logError(error: unknown): void {
  if (!isCancellation(error))
    write({ level: 'error', text: error instanceof ExplainedError ? error.message : stackOf(error) });
}

/** For an error that the work can go on after. */
export function ignore(error: unknown): undefined {
  if (error && !isCancellation(error)) log(`Going on after: ${describe(error)}`);
}

/** A handler that gives `value` in place of an error, as in `readFile(path).catch(orElse(''))`. */
export function orElse<const Value>(value: Value): (error: unknown) => Value {
  return (error) => ignore(error) ?? value;
}

/** A handler that ignores any error, but lets a cancellation through. */
export function unlessCancelled(signal: { throwIfAborted(): void }): (error: unknown) => undefined {
  return (error) => {
    signal.throwIfAborted();
    return ignore(error);
  };
}

/** Undefined if `action` throws. */
export function ifPossible<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    return ignore(error);
  }
}

function isCancellation(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

/** The message is enough for an error that is to be expected, such as a missing file. These kinds are mostly bugs. */
function describe(error: unknown): string {
  const isLikelyBug = error instanceof TypeError || error instanceof RangeError || error instanceof ReferenceError;
  return error instanceof Error && !isLikelyBug ? error.message : stackOf(error);
}

function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}
