// Inputs compared a second: a whole check, against a shell loop of the same generator, solution and brute force.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { check } from '../support/cli';
import { folderWith } from '../support/files';
import { printTable, time } from './measuring';

const LOOP_ROUNDS = 20;
const GENERATOR = `import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 10)
print(n)
print(*[random.randint(-99, 99) for _ in range(n)])
`;
const READING = 'n = int(input())\na = list(map(int, input().split()))\n';
const PYTHON = {
  'a.py': `${READING}best = here = a[0]\nfor x in a[1:]:\n    here = max(x, here + x)\n    best = max(best, here)\nprint(best)\n`,
  'a.brute.py': `${READING}print(max(sum(a[i:j]) for i in range(n) for j in range(i + 1, n + 1)))\n`,
};
const FORMAT = { 'a.format': 'n: 1..10\na[n]: -99..99\n' };

function loopRate(files, python) {
  const cwd = folderWith({ ...files, 'gen.py': GENERATOR });
  const round = '"$0" gen.py $i > in; "$0" a.py < in > out; "$0" a.brute.py < in > ans; cmp out ans';
  const loop = `set -e; for i in $(seq ${LOOP_ROUNDS}); do ${round}; done`;
  return (1000 * LOOP_ROUNDS) / time(() => execFileSync('sh', ['-c', loop, python], { cwd })).ms;
}

function checkRate(files) {
  const cwd = folderWith(files);
  const { ms, result } = time(() => check(Object.keys(files)[0], undefined, [], { cwd }));
  assert.equal(result.verdict, 'accepted');
  return (1000 * result.stages.reduce((sum, { correct }) => sum + correct, 0)) / ms;
}

export function benchRates() {
  // A version manager's shim would slow the loop, and flatter the check.
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
  const rates = {
    'A shell loop': loopRate(PYTHON, python),
    'A check, with a format': checkRate({ ...PYTHON, ...FORMAT }),
    'A check, with the generator': checkRate({ ...PYTHON, 'a.gen.py': GENERATOR }),
  };
  printTable(
    'Python against Python',
    Object.entries(rates).map(([Way, rate]) => ({ Way, 'Inputs a second': rate, Ratio: rate / rates['A shell loop'] })),
  );
}
