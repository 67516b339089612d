import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import which from 'which';
import { check } from './cli';
import { folderWith, processesMentioning } from './files';

export const ONE_BOX = '1\n1\n1\n';
export const ANSWER = 'puts("Case 1: 1"); fflush(stdout);';
export const inC = (body) =>
  `#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\nint main(void) { ${body} return 0; }`;

/** Checks the first of `files` on one input, and asserts that nothing is left behind. */
export function checkOn(input, files, args = [], env = {}) {
  const folder = folderWith({ ...files, 'given.in': input }, '练习 $(a) & b-');
  const listing = () => readdirSync(folder, { recursive: true }).sort();
  const [temp, before] = [folderWith(), listing()];
  const report = check(Object.keys(files)[0], 'blocks', ['--input', 'given.in', ...args], {
    cwd: folder,
    env: { ...process.env, TMPDIR: temp, ...env },
  });
  assert.deepEqual([readdirSync(temp), processesMentioning(temp), listing()], [[], [], before]);
  return report;
}

/** The flags that put a script in g++'s place. In it, $REAL is the real one. */
export function withStandInCompiler(script) {
  const folder = folderWith(
    { 'g++': `#!/bin/sh\nREAL=${which.sync('g++')}\n${script}\nexec "$REAL" "$@"\n` },
    'stand-in-',
    0o755,
  );
  const settings = folderWith({ 'tools.json': JSON.stringify({ cpp: { compiler: `${folder}/g++` } }) });
  return ['--toolchains', `${settings}/tools.json`];
}
