import assert from 'node:assert/strict';
import { encode } from '../../src/core/decode';
import { diagnoseSanitized } from '../../src/judge/diagnosis/diagnose';
import { StrictRunner } from '../../src/judge/diagnosis/uninitialized';
import { check } from '../support/cli';
import { folderWith } from '../support/files';
import { IS_LINUX } from '../support/platforms';
import { BOUNDS, withBuild } from '../support/programs';

const { signal } = new AbortController();

/** Input n runs line n + 10. */
const WAYS = `#include <stdio.h>
#include <stdlib.h>
#include <time.h>
typedef long long ll;
struct Pair { int first, second; } global;
__attribute__((noinline)) void put(int *to, int when) { if (when) *to = 5; }
int main() {
  int way, read = scanf("%d", &way); static int zero; struct timespec now;
  switch (way) { int skipped; case 99: skipped = 1; default: break; }
  clock_gettime(CLOCK_REALTIME, &now);
  if (way == 1) { int unused, hidden; put(&hidden, 0); printf("%d", hidden); }
  if (way == 2) { ll counts[way + 1][3]; counts[1][2]++; printf("%lld", counts[1][2]); }
  if (way == 3) { for (register int i; i < way; i++) puts("a"); }
  if (way == 4) { struct Pair pair; pair.first = 1; printf("%d", pair.first + pair.second); }
  if (way == 5) { volatile int sum; sum = sum + 2000000000; printf("%d %d %d", read, zero, global.first); }
  if (way == 6) { int unused; printf("%ld", now.tv_nsec / 1000 % 7 / 4); }
  return 0;
}`;

function checkOwn(solution, brute) {
  const cwd = folderWith({ 'a.format': 'n: 1..9\n', 'a.c': solution, 'a.brute.c': brute });
  return check('a.c', undefined, ['--budget', '0.1'], { cwd });
}
const counting = (declaration, step = 'total++') =>
  `#include <stdio.h>\nint main(void) {\n  int n; scanf("%d", &n);\n  ${declaration}\n  while (n--) ${step};\n  printf("%d\\n", total);\n}`;

describe('a local without a value', () => {
  for (const [name, compiler] of IS_LINUX
    ? [['a.c'], ['a.cpp', 'g++-11'], ['a.cpp', 'clang++-19']]
    : [['a.c'], ['a.cpp']])
    it(`is named only where it changes the result, in ${name} by ${compiler ?? 'the usual compiler'}`, () => {
      const source = name === 'a.c' ? WAYS : WAYS.replace('register ', '');
      return withBuild(
        folderWith({ [name]: source }),
        name,
        compiler ? { cpp: { compiler } } : {},
        async (_, build) => {
          const copy = await build.sanitize();
          async function found(way, isRight) {
            const strict = new StrictRunner(copy.program.run, copy);
            const diagnosis = diagnoseSanitized(
              await strict.run(encode(`${way}`), BOUNDS, signal, isRight),
              build.files,
            );
            return diagnosis && `${diagnosis.location.line} ${diagnosis.sentence.split('"')[1]}`;
          }
          for (const [index, local] of ['hidden', 'counts', 'i', 'pair'].entries())
            assert.equal(await found(index + 1), `${index + 11} ${local}`);
          assert.equal(await found(1, () => true), undefined);
          for (const way of [5, 6, 6, 6, 6, 6]) assert.equal(await found(way), undefined);
        },
      );
    });

  it('costs no other check where a statement only looks like its declaration', () => {
    const source = '#define GIVE return\nint main(void) { int code = 0; GIVE code; }';
    return withBuild(folderWith({ 'a.c': source }), 'a.c', {}, async (_, build) => {
      const { thoroughness, locals } = await build.sanitize();
      assert.deepEqual([thoroughness, locals], ['all', []]);
    });
  });

  it('gives its line to the wrong answer that it causes', () => {
    const { verdict, location, notes } = checkOwn(counting('volatile int total;'), counting('int total = 123;'));
    assert.deepEqual([verdict, location.line], ['wrong-answer', 4]);
    assert.match(notes, /"total" is read before/);
  });

  it('in a brute force is not held against the solution', () => {
    const report = checkOwn(counting('int total = 123;'), counting('volatile int total;'));
    assert.equal(report.verdict, 'inconclusive');
    assert.match(report.notes, /a\.brute\.c has undefined behavior.*"total"/);
  });
});
