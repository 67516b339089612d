// A Windows to test in, made of Wine and the Windows builds of Node, MinGW and Python. It needs Debian, and root to set up.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import which from 'which';
import { run } from './shell.mjs';
import { installPrograms } from './system-tools.mjs';

const home = resolve('.vscode-test/windows');
export const root = join(home, 'root');
const isEmulated = process.arch !== 'x64';

/** MinGW stands where Dev-C++ installs it, and is not on the PATH. */
export const COMPILER_FOLDER = 'C:\\Program Files (x86)\\Dev-Cpp\\MinGW64\\bin';
export const hostPathOf = (path) => join(root, 'root/.wine/drive_c', path.slice(3).replaceAll('\\', '/'));

export function setUpWine() {
  const marker = join(home, 'complete');
  if (existsSync(marker)) return;
  installPrograms({ mmdebstrap: 'mmdebstrap', ...(isEmulated && { 'qemu-x86_64-static': 'qemu-user-static' }) });
  if (!which.sync('micromamba', { nothrow: true }))
    throw new Error('Install micromamba, which fetches the Windows programs.');
  rmSync(home, { recursive: true, force: true });
  mkdirSync(home, { recursive: true });

  const inFolder = (folder) => readdirSync(folder).map((name) => join(folder, name));
  const sources = ['/etc/apt/sources.list', ...inFolder('/etc/apt/sources.list.d')].filter(
    (path) => existsSync(path) && /debian/.test(readFileSync(path, 'utf8')),
  );
  const proxies = inFolder('/etc/apt/apt.conf.d').filter((path) =>
    /^\s*Acquire::http/m.test(readFileSync(path, 'utf8')),
  );
  const flags = ['--variant=extract', '--arch=amd64', '--include=wine64,wine,libc6,libc-bin', '--skip=check/qemu'];
  run('mmdebstrap', [...flags, ...proxies.map((path) => `--aptopt=${path}`), 'bookworm', root, ...sources]);
  for (const folder of ['proc', 'dev', 'tmp', 'root']) mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, 'etc/passwd'), 'root:x:0:0:root:/root:/bin/sh\n');
  addZlib();
  runBatch('exit');

  for (const [packages, part, destination] of [
    [['nodejs=20', '--no-deps'], '', 'C:\\node'],
    [['python=3.11'], '', 'C:\\python'],
    [['m2w64-gcc'], 'Library/mingw-w64', COMPILER_FOLDER.replace(/\\bin$/, '')],
  ]) {
    const prefix = join(home, 'download');
    run('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', '--platform', 'win-64', ...packages]);
    cpSync(join(prefix, part), hostPathOf(destination), { recursive: true });
    rmSync(prefix, { recursive: true });
  }
  writeFileSync(marker, '');
}

/** Wine loads only libraries that carry its mark. An install script would see to that, and extracting runs none. */
function addZlib() {
  const library = readFileSync(join(root, 'usr/x86_64-w64-mingw32/lib/zlib1.dll'));
  library.fill(0, 64, 96).write('Wine builtin DLL', 64);
  writeFileSync(join(root, 'usr/lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll'), library);
}

/** Runs batch commands in namespaces of their own, with no network. Whatever they start ends with them. */
export function runBatch(commands, seconds = 300) {
  writeFileSync(join(root, 'job.bat'), `@echo off\r\n${commands.replaceAll('\n', '\r\n')}\r\n`);
  const emulate = `mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
    cat /usr/lib/binfmt.d/qemu-x86_64.conf > /proc/sys/fs/binfmt_misc/register`;
  // The shell stays as process 1, to reap the children.
  const script = `set -e
    mount -t proc none /proc; mount -t proc none "$0/proc"; mount --rbind /dev "$0/dev"
    ${isEmulated ? emulate : ''}
    unshare --root="$0" /usr/lib/wine/wine64 cmd /c 'Z:\\job.bat'; true`;
  const namespaces = ['--user', '--map-root-user', '--mount', '--pid', '--fork', '--kill-child', '--net'];
  const env = {
    PATH: process.env.PATH,
    HOME: '/root',
    LANG: 'C.UTF-8',
    WINELOADER: '/usr/lib/wine/wine64',
    WINESERVER: '/usr/lib/wine/wineserver64',
    WINEDEBUG: process.env.WINEDEBUG ?? '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=;winedbg.exe=d',
    WINEPATH: 'C:\\node;C:\\python',
    NODE_SKIP_PLATFORM_CHECK: '1',
  };
  const options = { env, stdio: ['ignore', 'inherit', 'inherit'], timeout: seconds * 1000, killSignal: 'SIGKILL' };
  const { status, error } = spawnSync('unshare', [...namespaces, 'sh', '-c', script, root], options);
  if (status !== 0) throw error ?? new Error('Wine failed.');
}
