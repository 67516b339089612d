// Linux runs every test. Elsewhere, those that need its tools, or on Windows a shell, signals or fork, are left out.
export const IS_LINUX = process.platform === 'linux';
export const IS_POSIX = process.platform !== 'win32';

const leftOut = () => undefined;

/** Each takes `it` or `describe`, as in `onLinux(it)('…', …)`. */
export const onLinux = (define) => (IS_LINUX ? define : leftOut);
export const onPosix = (define) => (IS_POSIX ? define : leftOut);
/** For a slow test of which a quicker one covers the main path. `npm test` must stay under 8 minutes. */
export const inTestAll = (define) => (process.env.TEST_ALL ? define : leftOut);
