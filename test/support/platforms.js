// Linux runs every test. Elsewhere, those that need its tools, or on Windows a shell, signals or fork, are left out.
export const IS_LINUX = process.platform === 'linux';
export const IS_POSIX = process.platform !== 'win32';

const leftOut = () => undefined;

/** Each takes `it` or `describe`, as in `onLinux(it)('…', …)`. */
export const onLinux = (define) => (IS_LINUX ? define : leftOut);
export const onPosix = (define) => (IS_POSIX ? define : leftOut);
