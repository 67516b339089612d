// Inputs compared a second: a whole check, against a shell loop of the same generator, solution and brute force.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { check } from '../support/cli';
import { envWithoutFork, folderWith } from '../support/files';
import { printTable, time } from './measuring';

const LOOP_ROUNDS = 20;
const FORMAT = 'n: 1..10\na[n]: -99..99\n';
const GENERATOR = `import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 10)
print(n)
print(*[random.randint(-99, 99) for _ in range(n)])
`;
/** `$PYTHON` is the real one, since a version manager's shim would flatter the check. */
const IN_PYTHON = {
  extension: 'py',
  source: 'input()\nprint(max(map(int, input().split())))\n',
  run: '"$PYTHON" a.py',
};
/** Each is its own brute force. */
const LANGUAGES = {
  Python: IN_PYTHON,
  'Python without fork': { ...IN_PYTHON, env: envWithoutFork() },
  Java: {
    extension: 'java',
    source: `class Main { public static void main(String[] args) {
      java.util.Scanner in = new java.util.Scanner(System.in);
      int best = -99;
      for (int n = in.nextInt(); n > 0; n--) best = Math.max(best, in.nextInt());
      System.out.println(best); } }`,
    compile: 'javac a.java',
    run: 'java Main',
  },
  JavaScript: {
    extension: 'js',
    source: `console.log(Math.max(...require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).slice(1)));`,
    run: 'node a.js',
  },
};

function loopRate({ extension, source, compile = 'true', run }) {
  const PYTHON = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
  const cwd = folderWith({ [`a.${extension}`]: source, 'gen.py': GENERATOR });
  execSync(compile, { cwd });
  const round = `"$PYTHON" gen.py $i > in; ${run} < in > out; ${run} < in > ans; cmp out ans`;
  const loop = `set -e; for i in $(seq ${LOOP_ROUNDS}); do ${round}; done`;
  return (1000 * LOOP_ROUNDS) / time(() => execSync(loop, { cwd, env: { ...process.env, PYTHON } })).ms;
}

/** Over all of its time, compiling included. */
function checkRate({ extension, source, env }, inputs) {
  const cwd = folderWith({ [`a.${extension}`]: source, [`a.brute.${extension}`]: source, ...inputs });
  const { ms, result } = time(() => check(`a.${extension}`, undefined, [], { cwd, env: { ...process.env, ...env } }));
  assert.equal(result.verdict, 'accepted');
  return (1000 * result.correct) / ms;
}

export function benchRates(names = Object.keys(LANGUAGES)) {
  const rows = names.map((Language) => {
    const loop = loopRate(LANGUAGES[Language]);
    const [byFormat, byGenerator] = [{ 'a.format': FORMAT }, { 'a.gen.py': GENERATOR }].map((inputs) =>
      checkRate(LANGUAGES[Language], inputs),
    );
    return {
      Language,
      'Shell loop': loop,
      'Check by a format': byFormat,
      Ratio: byFormat / loop,
      'Check by the generator': byGenerator,
      'Its ratio': byGenerator / loop,
    };
  });
  printTable('Inputs compared a second', rows);
}
