// The command line as a whole process, after an edit, against one plain compile of the same program.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { median, printTable, time } from './measuring';

const ROUNDS = 9;
/** Time for the headers to be precompiled in the background, as it passes while a person types. */
const TYPING_MS = 20_000;
const BRUTE = `n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[i:j]) for i in range(n) for j in range(i + 1, n + 1)))
`;

export async function benchEveryday() {
  const read = (name) => readFileSync(`test/problems/max-subarray/${name}`, 'utf8');
  const cwd = folderWith({
    ...Object.fromEntries(['a.format', 'a.1.in', 'a.1.out'].map((name) => [name, read(name)])),
    'a.cpp': `#include <bits/stdc++.h>\n${read('wrong.cpp').replace(/^#include.*\n/gm, '')}`,
    'a.brute.py': BRUTE,
  });
  let edits = 0;
  function timeAfterEdit(work) {
    appendFileSync(join(cwd, 'a.cpp'), `int edit${++edits};\n`);
    return time(work).ms;
  }
  const checking = (status, ...flags) =>
    assert.equal(cli(['check', 'a.cpp', '--seed', String(edits), ...flags], { cwd }).status, status);
  const steps = {
    'g++ -O2': () => execFileSync('g++', ['-O2', 'a.cpp', '-o', 'plain'], { cwd }),
    'The samples': () => checking(0, '--samples'),
    'A failure, found and shrunk': () => checking(1),
  };

  Object.values(steps).forEach(timeAfterEdit);
  await delay(TYPING_MS);
  const rounds = Array.from({ length: ROUNDS }, () => Object.values(steps).map(timeAfterEdit));
  const medians = Object.keys(steps).map((_, step) => median(rounds.map((times) => times[step])));
  printTable(
    'After an edit to a solution with bits/stdc++.h',
    Object.keys(steps).map((Step, step) => ({ Step, ms: medians[step], Ratio: medians[step] / medians[0] })),
  );
}
