import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import which from 'which';
import { npm, run } from './shell.mjs';

/** The programs that the tests run, and their Debian packages. */
const PROGRAMS = {
  gcc: 'gcc',
  'g++': 'g++',
  javac: 'default-jdk-headless',
  python3: 'python3',
  go: 'golang-go',
  rustc: 'rustc',
  git: 'git',
  ps: 'procps',
};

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
  if (missing.length === 0) return;
  if (!canUseApt()) throw new Error(`The tests run real programs. Install these, and try again: ${missing.join(', ')}`);
  apt(missing.map((program) => programs[program]));
}

function apt(packages) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', ...packages], { env });
}
