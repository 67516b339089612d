import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { devNull } from 'node:os';
import { chromium } from 'playwright-core';
import which from 'which';
import { npm, run } from './shell.mjs';

/** The programs that the tests run everywhere, and their Debian packages. */
const EVERYWHERE = {
  gcc: 'gcc',
  'g++': 'g++',
  javac: 'default-jdk-headless',
  python3: 'python3',
  go: 'golang-go',
  rustc: 'rustc',
  git: 'git',
};
/** The C++ libraries of GCC 11 and clang each fail in a way of their own. Other platforms leave out the tests of these. */
const ON_LINUX = {
  'g++-11': 'g++-11',
  'clang++-19': 'clang-19',
  'lldb-dap-19': 'lldb-19',
  'llvm-symbolizer-19': 'llvm-19',
  pypy3: 'pypy3',
  ps: 'procps',
  unshare: 'util-linux',
};
const PROGRAMS = { ...EVERYWHERE, ...(process.platform === 'linux' && ON_LINUX) };
const CLANG_LIBRARIES = ['libc++-19-dev', 'libc++abi-19-dev', 'libclang-rt-19-dev'];

const find = (program) => which.sync(program, { nothrow: true });
const canUseApt = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

export function findChromium() {
  return ['chromium', 'chromium-browser', 'google-chrome'].map(find).find(Boolean) ?? chromium.executablePath();
}

export function installChromium() {
  if (existsSync(findChromium())) return;
  if (canUseApt()) apt(['chromium']);
  else npm(['exec', '--', 'playwright-core', 'install', 'chromium']);
}

export function installPrograms(programs = PROGRAMS) {
  const missing = Object.keys(programs).filter((program) => !find(program));
  if ('clang++-19' in programs && !clangHasLibraries()) missing.push(...CLANG_LIBRARIES);
  if (programs === PROGRAMS && !findPythonWithDebugpy()) missing.push('python3-debugpy');
  if (missing.length === 0) return;
  if (!canUseApt()) throw new Error(`The tests run real programs. Install these, and try again: ${missing.join(', ')}`);
  apt(missing.map((name) => programs[name] ?? name));
}

/** Debian's package serves only Debian's Python, which need not be the first on the PATH. */
export function findPythonWithDebugpy() {
  const pythons = which.sync('python3', { all: true, nothrow: true }) ?? [];
  return pythons.findLast((python) => spawnSync(python, ['-c', 'import debugpy']).status === 0);
}

function clangHasLibraries() {
  const flags = ['-stdlib=libc++', '-fsanitize=address', '-x', 'c++', '-', '-o', devNull];
  return spawnSync('clang++-19', flags, { input: '#include <cstddef>\nint main() {}' }).status === 0;
}

function apt(packages) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', ...packages], { env });
}
