import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseFormat } from '../../src/format/parse';
import { MOST_BODY_BYTES, startReceiver } from '../../src/own/importing/receiver';
import { safeName, writeProblem } from '../../src/own/importing/write-problem';
import { PROBLEM, post } from '../support/companion';
import { folderWith } from '../support/files';

describe('The receiver of problems', () => {
  let server, port, received, refusals;
  beforeEach(async () => {
    [received, refusals] = [[], []];
    server = await startReceiver(0, {
      onProblem: async (problem) => void received.push(problem.name),
      onRefusal: (reason) => refusals.push(reason),
    });
    port = server.address().port;
  });
  afterEach(() => server.close());

  it('listens on loopback, and takes what a browser extension sends', async () => {
    assert.equal(server.address().address, '127.0.0.1');
    assert.equal(await post(port, PROBLEM, { origin: 'chrome-extension://abc' }), 200);
    assert.equal(await post(port, PROBLEM, { origin: 'moz-extension://abc' }), 200);
    assert.deepEqual(received, [PROBLEM.name, PROBLEM.name]);
  });

  it('refuses web pages without a word', async () => {
    for (const headers of [{ origin: 'https://example.com' }, { origin: 'null' }, { host: 'example.com' }])
      assert.equal(await post(port, PROBLEM, headers), 403);
    assert.deepEqual([received, refusals], [[], []]);
  });

  it('refuses what is malformed or oversized, and goes on listening', async () => {
    for (const body of ['{', 'null', { ...PROBLEM, tests: [{ input: 1 }] }]) assert.equal(await post(port, body), 400);
    assert.equal(await post(port, '', { 'content-length': MOST_BODY_BYTES + 1 }), 413);
    assert.deepEqual(refusals, ['malformed', 'malformed', 'malformed', 'oversized']);
    assert.equal(await post(port, PROBLEM), 200);
  });

  it('fails on a busy port', async () => {
    await assert.rejects(startReceiver(port, {}), { code: 'EADDRINUSE' });
  });
});

describe('An imported problem', () => {
  const contest = { ...PROBLEM, batch: { id: 'x', size: 2 } };
  const [CPP, PYTHON] = ['.cpp', '.py'].map((extension) => ({ extension, content: Buffer.from(`my ${extension}`) }));

  it('gets its samples, its limits and the template', async () => {
    const folder = folderWith();
    const { solution } = await writeProblem(folder, { ...PROBLEM, name: 'A\ntime 9 s' }, CPP);
    const read = (ending) => readFileSync(solution.replace(/\.cpp$/, ending), 'utf8');
    assert.deepEqual([read('.cpp'), read('.1.in'), read('.1.out')], ['my .cpp', ...Object.values(PROBLEM.tests[0])]);
    assert.deepEqual(parseFormat(read('.format')).limits, { seconds: 1.5, megabytes: 128 });
  });

  it('gets an example interactor in place of its samples, if it is interactive', async () => {
    const folder = folderWith();
    await writeProblem(folder, { ...PROBLEM, name: 'a', interactive: true }, CPP);
    assert.deepEqual(readdirSync(folder), ['a.cpp', 'a.format', 'a.interactor.cpp']);
  });

  it('overwrites nothing, whether it comes again or only shares a name', async () => {
    const folder = folderWith();
    const { solution } = await writeProblem(folder, PROBLEM, CPP);
    writeFileSync(solution, 'mine');
    assert.deepEqual(await writeProblem(folder, PROBLEM, CPP), { solution, isNew: false });
    const other = await writeProblem(folder, { ...PROBLEM, url: 'elsewhere' }, CPP);
    assert.deepEqual([other.solution, readFileSync(solution, 'utf8')], [solution.replace('.cpp', '_2.cpp'), 'mine']);
  });

  it('is known again after its format was changed, or when it came with its contest', async () => {
    const folder = folderWith();
    const { solution } = await writeProblem(folder, contest, CPP);
    const format = solution.replace(/\.cpp$/, '.format');
    writeFileSync(format, `tolerance 1e-6\r\n${readFileSync(format, 'utf8').replaceAll('\n', '\r\n')}`);
    assert.deepEqual(await writeProblem(folder, PROBLEM, CPP), { solution, isNew: false });
    assert.deepEqual(readdirSync(folder), ['Round_1']);
  });

  it('gets the files that its judge names, if they are plain names', async () => {
    async function filesWith(input, output) {
      const streams = { input: { type: 'file', fileName: input }, output: { type: 'file', fileName: output } };
      const { solution } = await writeProblem(folderWith(), { ...PROBLEM, ...streams }, CPP);
      return parseFormat(readFileSync(solution.replace(/\.cpp$/, '.format'), 'utf8')).files;
    }
    assert.deepEqual(await filesWith('sum.in', 'sum.out'), { input: 'sum.in', output: 'sum.out' });
    assert.equal(await filesWith('../sum.in', 'sum.out'), undefined);
  });

  it('has a safe name', () => {
    const names = ['../../a', 'C:\\x', 'CON', '...', 'P1001 两数之和'].map((name) => safeName(name, 'problem'));
    assert.deepEqual(names, ['a', 'C_x', 'CON_', 'problem', 'P1001_两数之和']);
  });

  it("goes into its contest's folder, unless that leads out of the workspace", async () => {
    const folder = folderWith();
    const [inside, outside] = ['inside', 'outside'].map((name) => join(folder, name));
    [inside, outside].forEach((path) => mkdirSync(path));
    const { solution } = await writeProblem(inside, contest, PYTHON);
    assert.equal(solution, join(inside, 'Round_1', 'A_Best_Stretch.py'));
    symlinkSync(outside, join(inside, 'Linked'), 'junction');
    await writeProblem(inside, { ...contest, group: 'Linked' }, PYTHON);
    assert.deepEqual(readdirSync(outside), []);
  });
});
