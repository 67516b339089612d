// What differs between Linux, macOS and Windows, as pure functions, so that each can be tested anywhere.
import { posix, win32 } from 'node:path';

export type Platform = NodeJS.Platform;

/** Linux needs none; there the meter raises the stack. See writeSupportFiles for startup/. */
export function linkerFlags(platform: Platform): string[] {
  if (platform === 'win32') return ['-static', '-Bstartup/', '-Wl,--stack,268435456'];
  return platform === 'darwin' ? ['-Wl,-stack_size,0x10000000'] : [];
}

/** Windows hands a program one line, which the program splits by these rules. */
export function commandLineWord(platform: Platform, word: string): string {
  return platform === 'win32' ? `"${word.replace(/(\\*)"/g, '$1$1\\"').replace(/\\+$/, '$&$&')}"` : word;
}

export function usualCacheFolder(platform: Platform, env: NodeJS.ProcessEnv, home: string): string {
  // Windows keeps other users out of a profile. Node cannot tell who may write elsewhere, so LOCALAPPDATA is not followed.
  if (platform === 'win32') return win32.join(home, 'AppData\\Local\\blocks-judge');
  if (platform === 'darwin') return posix.join(home, 'Library/Caches/blocks-judge');
  return posix.join(
    env.XDG_CACHE_HOME?.startsWith('/') ? env.XDG_CACHE_HOME : posix.join(home, '.cache'),
    'blocks-judge',
  );
}

/** Where a program that runs in `folder` is told to put its temporary files, so that they go with that folder. */
export function tempVariables(platform: Platform, folder: string): Record<string, string> {
  // The tools in macOS's /usr/bin keep a cache in the user's TMPDIR, and take seconds to start without it.
  return platform === 'darwin' ? {} : { TMPDIR: folder, TMP: folder, TEMP: folder };
}

/** Whether this may only start the real Python. Under a version manager, that doubles the time of a start. */
export function isPythonLauncher(platform: Platform, path: string): boolean {
  if (platform === 'darwin' && path === '/usr/bin/python3') return true;
  return (platform === 'win32' ? /(^|[\\/])py(thon3?)?\.exe$/i : /\/shims\/(python|pypy)[\d.]*$/).test(path);
}

export function pythonNames(platform: Platform): string {
  return platform === 'win32' ? 'py|python|python3' : 'python3|python';
}

/**
 * Where the compilers of Dev-C++, Code::Blocks and MSYS2 stand, none of which adds itself to the PATH.
 * By default, any user of a computer can change a folder such as C:\mingw64, so those are `shared`.
 */
export function usualCompilerFolders(
  platform: Platform,
  env: NodeJS.ProcessEnv,
): { guarded: string[]; shared: string[] } {
  if (platform !== 'win32') return { guarded: [], shared: [] };
  const drive = env.SystemDrive ?? 'C:';
  const programFilesOn = (name: string): string[] => [`${name}\\Program Files`, `${name}\\Program Files (x86)`];
  const own = env.LOCALAPPDATA ? [win32.join(env.LOCALAPPDATA, 'Programs')] : [];
  return {
    guarded: compilerFoldersIn([...programFilesOn(drive), ...own]),
    shared: compilerFoldersIn([`${drive}\\`, ...(drive === 'D:' ? [] : ['D:\\', ...programFilesOn('D:')])]),
  };
}

function compilerFoldersIn(parents: readonly string[]): string[] {
  // The newest compilers first.
  const homes = [
    'msys64\\ucrt64',
    'msys64\\mingw64',
    'msys64\\clang64',
    'mingw64',
    'RedPanda-Cpp\\mingw64',
    'CodeBlocks\\MinGW',
    'Embarcadero\\Dev-Cpp\\TDM-GCC-64',
    'TDM-GCC-64',
    'Dev-Cpp\\MinGW64',
    'Dev-Cpp\\MinGW32',
    'MinGW',
  ];
  return homes.flatMap((home) => parents.map((parent) => win32.join(parent, home, 'bin')));
}

/** The programs in macOS's /usr/bin only offer to install the real ones, unless this command succeeds. */
export function stubTest(platform: Platform, path: string): string[] | undefined {
  if (platform !== 'darwin' || !path.startsWith('/usr/bin/')) return undefined;
  if (/\/javac?$/.test(path)) return ['/usr/libexec/java_home'];
  return /\/(cc|gcc|g\+\+|clang|clang\+\+|python3)$/.test(path) ? ['/usr/bin/xcode-select', '-p'] : undefined;
}

/** Python from the Store or the install manager is an alias that can be started, though `stat` fails on it. */
export function aliasPath(platform: Platform, env: NodeJS.ProcessEnv, name: string): string | undefined {
  const isPython = platform === 'win32' && /^py(thon3?)?$/.test(name);
  return isPython && env.LOCALAPPDATA
    ? win32.join(env.LOCALAPPDATA, 'Microsoft\\WindowsApps', `${name}.exe`)
    : undefined;
}
