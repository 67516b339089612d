import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blocks } from '../../src/problems/blocks';
import { processesMentioning, solutionText } from '../support/files';
import { button, lens, openFile, palette, panelOf, pick, testRow, toast } from '../../scripts/gestures.mjs';
import { eventually } from '../support/waiting';
import { useWorkbench } from '../support/workbench';

const settings = { 'blocksJudge.timeBudget': 8 };
const NEAREST = solutionText('blocks/wrong-answer/nearest-run-only.cpp');
const SLEEPER = '#include <unistd.h>\nint main() { fork(); sleep(600); }';
const builds = (temp) => readdirSync(temp).filter((name) => name.startsWith('blocks-judge-'));
const runs = (temp) => processesMentioning(join(temp, 'blocks-judge-'));

async function deleteLine(page, name, source, text) {
  await page.locator('.tab', { hasText: name }).first().click();
  await page.keyboard.press('Control+G');
  await page.keyboard.type(`${source.split('\n').findIndex((line) => line.includes(text)) + 1}\n`);
  await page.keyboard.press('Control+Shift+K');
}

describe('The packaged extension: checking', () => {
  const open = useWorkbench();

  for (const { name, source, mistake, right, printed, input, conclusion } of [
    {
      name: 'Blocks',
      source: NEAREST,
      mistake: 'break;',
      right: 21,
      printed: 19,
      input: /^1 7( [12]){7}$/,
      conclusion: 'The best score is 21.',
    },
    {
      name: 'Color Squares',
      source: solutionText('color-squares/wrong-answer/ignores-target-zero.cpp'),
      mistake: 'if (steps == 0) continue;',
      right: 0,
      printed: 1,
      input: /^1 1 1 1 0 0$/,
      conclusion: 'No step is needed',
    },
  ]) {
    it(`takes a wrong ${name} solution to the diff, the input and the replay, and then to Accepted`, async () => {
      const { page, folder } = await open({ files: { 'a.cpp': source }, settings });
      await openFile(page, 'a.cpp');
      await palette(page, `Check my ${name} solution`);
      const diff = page.locator('.monaco-diff-editor .view-line');
      for (const answer of [right, printed])
        await diff
          .filter({ hasText: `Case 1: ${answer}`, visible: true })
          .first()
          .waitFor();
      const marked = lens(page, `Expected output: Case 1: ${right} · yours: ${printed} ✗`);
      await marked.waitFor();
      assert.match(
        (await page.locator('.monaco-editor[data-uri*=".failing."] .view-line').allInnerTexts())
          .join(' ')
          .replace(/\s+/g, ' ')
          .trim(),
        input,
      );
      await marked.click();
      await panelOf(page).locator('h1').waitFor();
      await page.keyboard.press('End');
      await panelOf(page).getByText(conclusion).waitFor();

      await deleteLine(page, 'a.cpp', source, mistake);
      await palette(page, 'Blocks Judge: Check my solution');
      await toast(page, /Accepted: \d+ cases tried/).waitFor();
      await palette(page, 'Testing: Focus on Test Explorer View');
      await testRow(page, /a\.cpp.*Accepted/).waitFor();
      assert.deepEqual(readdirSync(folder), ['a.cpp']);
    });
  }

  it('asks for the problem once, marks results stale, and runs on save', async () => {
    const { page } = await open({ files: { 'a.cpp': NEAREST }, settings });
    await openFile(page, 'a.cpp');
    await palette(page, 'Blocks Judge: Check my solution');
    await pick(page, 'POJ 1390');
    await toast(page, 'Wrong Answer').waitFor();
    await palette(page, 'Testing: Focus on Test Explorer View');
    await palette(page, 'Test: Start Continuous Run');
    await deleteLine(page, 'a.cpp', NEAREST, 'break;');
    await testRow(page, 'a.cpp').locator('.retired').waitFor();
    await page.keyboard.press('Control+S');
    await testRow(page, /a\.cpp.*Accepted/).waitFor();
  });

  it('runs a solution on an input, shows its standard error, and shrinks the failure', async () => {
    const noisy = `${readFileSync('media/samples/wrong-blocks.js', 'utf8')}console.error('[noise](command:x)');`;
    const { page } = await open({ files: { 'a.js': noisy, 'b.blocks.in': '[1]\n[3,1,2,1,2,2,2,1,4]' } });
    await openFile(page, 'a.js');
    await openFile(page, 'b.blocks.in');
    await palette(page, 'Run my solution on this input');
    await lens(page, 'Case 2: 23 · yours: 21 ✗').waitFor();
    await button(toast(page, 'Wrong Answer'), 'Shrink the input').click();
    await lens(page, 'Case 1: 21 · yours: 19 ✗').waitFor();
    await button(toast(page, 'a play reaches 21'), 'Standard error').click();
    await page.locator('.monaco-editor[data-uri*=".txt"] .view-line', { hasText: '[noise](command:x)' }).waitFor();
  });

  it('leaves nothing behind when cancelled, or when the window closes', async () => {
    const { page, temp } = await open({ files: { 'a.cpp': SLEEPER }, settings: { 'blocksJudge.timeLimit': 300 } });
    const assertRunning = () =>
      assert.ok(runs(temp).some((line) => line.endsWith('/solution_.exe') && line.startsWith(temp)));
    const assertClean = () => assert.deepEqual([runs(temp), builds(temp)], [[], []]);
    await openFile(page, 'a.cpp');
    await palette(page, 'Check my Blocks solution');
    await eventually(assertRunning);
    await palette(page, 'Testing: Focus on Test Explorer View');
    await page.getByRole('button', { name: 'Cancel Test Run' }).first().click();
    await testRow(page, /a\.cpp.*cancelled/).waitFor();
    await eventually(assertClean);

    await palette(page, 'Test: Run All Tests');
    await eventually(assertRunning);
    await page.goto('about:blank');
    await eventually(assertClean);
  });

  it('solves but runs nothing in an untrusted workspace', async () => {
    const { page, folder, temp } = await open({ files: { 'a.blocks.in': blocks.sample.input }, askTrust: true });
    writeFileSync(join(folder, 'a.js'), `require('fs').writeFileSync(${JSON.stringify(join(folder, 'ran'))}, '')`);
    await page.getByRole('button', { name: /No, I don't trust/ }).click();
    await openFile(page, 'a.js');
    await palette(page, 'Check my Blocks solution');
    await toast(page, 'needs a trusted workspace').waitFor();
    await openFile(page, 'a.blocks.in');
    await lens(page, 'Case 1: 29').click();
    await panelOf(page).getByText('Step 0 of 3').waitFor();
    assert.deepEqual([readdirSync(folder).sort(), builds(temp)], [['a.blocks.in', 'a.js'], []]);
  });
});
