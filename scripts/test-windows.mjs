// Usage: npm run test:windows [-- TEXT]. Runs the built command line under Wine, on the programs whose name has TEXT.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { CHECKS } from '../test/windows/checks.mjs';
import { COMPILER_FOLDER, hostPathOf, runBatch, setUpWine } from './wine.mjs';

const EXIT_STATUS = { accepted: 0, inconclusive: 2 };

function write(path, content) {
  mkdirSync(dirname(hostPathOf(path)), { recursive: true });
  writeFileSync(hostPathOf(path), content);
}

/** With `problem`, the other files of a problem of the user's own. Without `input`, the check is a whole one. */
function check({ file, source, input, problem, flags = [], toolchains, planted, temp: tempName = 'temp' }) {
  const temp = `C:\\work\\${tempName}`;
  rmSync(hostPathOf('C:\\work'), { recursive: true, force: true });
  write(`C:\\work\\${file}`, source);
  write('C:\\work\\given.in', input ?? '');
  write('C:\\work\\tools.json', JSON.stringify(toolchains?.(COMPILER_FOLDER) ?? {}));
  if (planted) write(planted, '');
  mkdirSync(hostPathOf(temp));
  cpSync('test/windows/driver.cjs', hostPathOf('C:\\work\\driver.cjs'));
  for (const name of ['cli.js', 'check.js', 'commands.js']) cpSync(`dist/${name}`, hostPathOf(`C:\\work\\${name}`));
  for (const [name, text] of Object.entries(problem ?? {})) write(`C:\\work\\${name}`, text);
  const fixed = [
    ...(problem ? [] : ['--problem', 'blocks']),
    ...(input ? ['--input', 'given.in'] : []),
    '--toolchains',
    'tools.json',
    '--json',
  ];
  write('C:\\work\\request.json', JSON.stringify({ args: ['check', file, ...fixed, ...flags], temp }));
  runBatch('c:\ncd \\work\nnode driver.cjs < given.in > out.json 2> err.txt');
  const read = (name) => readFileSync(hostPathOf(`C:\\work\\${name}`), 'utf8');
  assert.notEqual(read('out.json'), '', read('err.txt'));
  assert.deepEqual(readdirSync(hostPathOf(temp)), []);
  return { ...JSON.parse(read('out.json')), status: Number(read('status.txt')) };
}

setUpWine();
const total = { passed: 0, failed: 0 };
for (const program of CHECKS.filter(({ name }) => name.includes(process.argv[2] ?? ''))) {
  let report;
  try {
    report = check(program);
    assert.deepEqual([report.verdict, report.status], [program.verdict, EXIT_STATUS[program.verdict] ?? 1]);
    program.more?.(report, (path) => readFileSync(hostPathOf(path), 'utf8'));
    console.log(`✔ ${program.name}`);
    total.passed++;
  } catch (error) {
    console.log(`✘ ${program.name}\n${error.message}\n${JSON.stringify(report)}`);
    total.failed++;
  }
}
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exit(total.failed > 0 || total.passed === 0 ? 1 : 0);
