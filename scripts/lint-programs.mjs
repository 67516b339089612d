// Checks the programs in other languages than TypeScript and JavaScript that we ship. The tests build those in Go and Rust.
import { mkdirSync, readdirSync } from 'node:fs';
import { devNull } from 'node:os';
import { join, resolve } from 'node:path';
import { run } from './shell.mjs';
import { installPrograms } from './system-tools.mjs';

const OUT = resolve('out/lint');
const HARNESSES = 'src/problems/remove-boxes/harnesses';
const SOLUTIONS = 'test/fixtures/harnessed';
/** These are parts of a program, and are checked behind what comes before them there. */
const PRECEDING = {
  [join(HARNESSES, 'main.c')]: [`${HARNESSES}/streams.h`, `${SOLUTIONS}/solution.c`],
  [join(HARNESSES, 'main.cpp')]: [`${HARNESSES}/streams.h`, `${SOLUTIONS}/solution.cpp`],
};
/** The C that is built by the solution's compiler, which may be one for C++. */
const ALSO_CPP = /(handlers|debug-start)\.c$/;

const sources = readdirSync('src', { recursive: true }).map((name) => join('src', name));
const endingIn = (ending) => sources.filter((path) => path.endsWith(ending));

function compile(compiler, language, path, preceding = PRECEDING[path] ?? []) {
  const includes = preceding.flatMap((file) => ['-include', file]);
  run(compiler, ['-Wall', '-Werror', '-O2', ...includes, '-c', '-x', language, path, '-o', devNull]);
}

installPrograms({
  gcc: 'gcc',
  'g++': 'g++',
  'x86_64-w64-mingw32-gcc': 'gcc-mingw-w64-x86-64-win32',
  javac: 'default-jdk-headless',
  flake8: 'flake8',
});
mkdirSync(OUT, { recursive: true });

for (const path of endingIn('.c')) compile('gcc', 'c', path);
for (const path of sources.filter((each) => each.endsWith('.cpp') || ALSO_CPP.test(each))) compile('g++', 'c++', path);
for (const path of endingIn('.h').filter((each) => !each.endsWith('streams.h'))) compile('g++', 'c++', devNull, [path]);
// Half of the meter is for Windows.
compile('x86_64-w64-mingw32-gcc', 'c', 'src/runner/resources/meter.c');
run('javac', ['-Xlint', '-Werror', '-d', OUT, ...endingIn('.java')]);
// A line of imports is the contest habit, and keeps these short scripts short.
run('flake8', ['--max-line-length=120', '--extend-ignore=E401', ...endingIn('.py')]);
