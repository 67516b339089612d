import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { encode } from '../../src/core/decode';
import { readSaved } from '../../src/runner/sources';
import { toolchainsWith } from '../../src/runner/toolchains';
import { withProgramBuilder } from '../../src/runner/program-builder';
import { check } from './cli';
import { folderWith, processesMentioning } from './files';

export const BOUNDS = { seconds: 10, megabytes: 256, outputBytes: 1000 };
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
    env: { ...process.env, TMPDIR: temp, TEMP: temp, ...env },
  });
  assert.deepEqual([readdirSync(temp), processesMentioning(temp), listing()], [[], [], before]);
  return report;
}

/** Builds `name` in `folder`, and lends `use` a way to run it, and the build. */
export function withBuild(folder, name, overrides, use) {
  const { signal } = new AbortController();
  return withProgramBuilder(
    { toolchains: toolchainsWith(overrides), readSource: readSaved, signal },
    async (builder) => {
      const build = await builder.build(join(folder, name));
      assert.ok(build.program, build.log);
      const run = (extras, bounds, program = build.program) =>
        program.run(encode(''), { ...BOUNDS, ...bounds }, signal, extras);
      return use(run, build);
    },
  );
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
