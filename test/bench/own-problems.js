import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { extremesOf } from '../../src/format/generate/inputs';
import { parseFormat } from '../../src/format/parse';
import { toolchainsWith } from '../../src/runner/toolchains';
import { ownProblemOf } from '../../src/setup/identify';
import { loaderOf } from '../../src/setup/loader';
import { timeCheck } from './checker';
import { medianTime, printTable } from './measuring';

const FORMATS = {
  'An array': (size) => `n: 1..${size}\na[n]: -1e9..1e9`,
  'A permutation': (size) => `n: 1..${size}\np[n]: 1..n distinct`,
  'A tree': (size) => `n: 1..${size}\ntree n`,
  'A weighted graph': (size) => `n: 2..${size / 2}, m: 1..${size}\ngraph n m connected, w: 1..1e9`,
};

export async function benchOwnProblems() {
  const rows = [];
  for (const name of readdirSync('test/problems').filter((folder) =>
    existsSync(`test/problems/${folder}/smallest.in`),
  )) {
    const wrong = readdirSync(`test/problems/${name}`).find((file) => file.startsWith('wrong.'));
    const loader = loaderOf(ownProblemOf(resolve(`test/problems/${name}/a.format`), toolchainsWith()));
    const { report, compiled } = await timeCheck(loader, `test/problems/${name}/${wrong}`);
    assert.equal(report.verdict, 'wrong-answer');
    rows.push({ Problem: name, 'Seconds after compiling': compiled });
  }
  printTable('A wrong answer, found and shrunk', rows);

  const sizes = Object.entries(FORMATS).map(([Input, textFor]) => {
    const [small, large] = [2e5, 2e6].map((size) => {
      const [, random] = extremesOf(parseFormat(textFor(size)));
      const { ms } = medianTime(3, () => random.make(1).text.length);
      globalThis.gc();
      const before = process.memoryUsage().heapUsed;
      const made = random.make(1);
      globalThis.gc();
      return { ms, megabytes: (process.memoryUsage().heapUsed - before) / 2 ** 20, made };
    });
    return { Input, '200,000: ms': small.ms, MB: small.megabytes, '2,000,000: ms': large.ms, 'MB ': large.megabytes };
  });
  printTable('The largest input, generated and validated, and the memory that it holds', sizes);
}
