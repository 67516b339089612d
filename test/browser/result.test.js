import assert from 'node:assert/strict';
import { readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import {
  button,
  deleteLine,
  goToLine,
  lens,
  openFile,
  palette,
  paletteFromHere,
  panelOf,
  renameFile,
  tab,
  toast,
  verdict,
} from '../../scripts/gestures.mjs';
import { solutionText } from '../support/files';
import { eventually } from '../support/waiting';
import { CORE_ONLY, reloadInTestAll, useWorkbench } from '../support/workbench';

const settings = { 'blocksJudge.timeBudget': 8 };
const outputsOf = (panel) => panel.locator('.outputs pre').allInnerTexts();
const isInEditor = (page) => page.evaluate('document.activeElement.closest(".monaco-editor") !== null');

describe('The packaged extension: the result view', () => {
  const open = useWorkbench();

  for (const { name, source, mistake, outputs, input, conclusion, goesOn } of [
    {
      name: 'Blocks',
      source: solutionText('blocks/wrong-answer/nearest-run-only.cpp'),
      mistake: 'break;',
      outputs: ['Case 1: 21', 'Case 1: 19'],
      input: /^1\n7\n([12]\s){7}$/,
      conclusion: 'The best score is 21.',
      goesOn: true,
    },
    {
      name: 'Color Squares',
      source: solutionText('color-squares/wrong-answer/ignores-target-zero.cpp'),
      mistake: 'if (steps == 0) continue;',
      outputs: ['Case 1: 0', 'Case 1: 1'],
      input: /^1 1 1 1 0\n0\n$/,
      conclusion: 'No step is needed',
      goesOn: process.env.TEST_ALL,
    },
  ]) {
    it(`takes a wrong ${name} solution to its input and replay${goesOn ? ', and on to Accepted' : ''}`, async () => {
      const { page, folder, changeSettings } = await open({ files: { 'a.cpp': source }, settings });
      const panel = panelOf(page);
      await openFile(page, 'a.cpp');
      await goToLine(page, 'a.cpp', 1);
      await paletteFromHere(page, `Check my ${name} solution`);
      await verdict(page, 'Wrong Answer').waitFor();
      assert.ok(await isInEditor(page));
      assert.deepEqual([await outputsOf(panel), await page.locator('.notification-toast').count()], [outputs, 0]);
      await button(panel, 'Last').click({ force: true });
      await panel.getByText(conclusion).waitFor();
      await button(panel, 'Copy input').click();
      await eventually(async () => assert.match(await page.evaluate('navigator.clipboard.readText()'), input));
      // This window has no debugger.
      await button(panel, 'Debug on this input').click();
      await toast(page, 'install or enable the extension ms-vscode.cpptools').waitFor();
      await palette(page, 'Clear All Notifications');

      await button(panel, 'Keep this input').dblclick();
      await panel.getByText('Kept as a.failure-1').waitFor();
      await button(panel, 'Open input').click();
      await lens(page, /yours: \d+ ✗/).waitFor();
      await lens(page, 'Keep this input').click();
      await tab(page, 'a.failure-1').waitFor();
      assert.equal(readdirSync(folder).length, 2);

      // The rest is the same for every game.
      if (!goesOn) return;
      await changeSettings(CORE_ONLY);
      // The same failure, found anew, opens on its input and not where the replay was left.
      await tab(page, 'Result').click();
      await button(panel, 'Check again').click();
      await panel.getByText('Step 0 of').waitFor();
      await reloadInTestAll(page);
      await panel.getByText('Kept as a.failure-1').waitFor();
      await renameFile(page, 'a.cpp', 'b.cpp');
      await panel.getByText('b.cpp').waitFor();
      await verdict(page, 'Wrong Answer').waitFor();

      await openFile(page, 'b.cpp');
      await deleteLine(page, 'b.cpp', source, mistake);
      await panel.getByText('The source has changed since this result.').waitFor();
      await page.keyboard.press('Control+S');
      await verdict(page, 'Accepted').waitFor();
      assert.ok(await isInEditor(page));
      assert.deepEqual(await outputsOf(panel), []);
    });
  }

  it('links to the faulty line, keeps output as text, and checks again from its own focus', async () => {
    const noise = '<img src=x> [a](command:x)';
    const source = `for (let i = 0; i < 99; i++) console.error(i, '${noise}');\n\nnull.length;\n`;
    const { page } = await open({ files: { 'blocks.js': source }, settings });
    const panel = panelOf(page);
    await openFile(page, 'blocks.js');
    await palette(page, 'Blocks Judge: Check my solution');
    await verdict(page, 'Runtime Error').waitFor();
    await panel.getByRole('button', { name: /blocks\.js, line 3 null\.length;/ }).press('Enter');
    await page.locator('.statusbar').getByText('Ln 3, Col 1').waitFor();
    await panel.getByText('Standard error').click();
    await panel.locator('pre', { hasText: noise }).waitFor();
    await button(panel, 'Open all of it').click();
    await page.locator('.monaco-editor[data-uri*=".stderr.txt"] .view-line', { hasText: '20 <img' }).waitFor();

    await deleteLine(page, 'blocks.js', source, 'null');
    await tab(page, 'Result: blocks.js').click();
    await palette(page, 'Blocks Judge: Check my solution');
    await verdict(page, 'Wrong Answer').waitFor();
  });

  it('offers to choose a compiler that is missing, and keeps the flags', async () => {
    const source = `#ifdef ONLINE_JUDGE\n${solutionText('blocks/wrong-answer/prints-one.c')}\n#endif\n`;
    const { page, folder } = await open({
      files: {
        'tools/empty': '',
        'blocks.c': source,
      },
      workspaceSettings: { 'blocksJudge.toolchains': { c: { compiler: 'nowhere' } } },
    });
    const panel = panelOf(page);
    symlinkSync(which.sync('gcc'), join(folder, 'tools/gcc'));
    await openFile(page, 'blocks.c');
    await palette(page, 'Blocks Judge: Check my solution');
    await verdict(page, 'No verdict').waitFor();
    await button(panel, 'Choose a compiler…').click();
    // The dialog moves its cursor when it has listed the folder.
    await page.locator('.quick-input-list .monaco-list-row', { hasText: '.vscode' }).waitFor();
    await page.locator('.quick-input-box input').fill(join(folder, 'tools/gcc'));
    await page.locator('.quick-input-list .monaco-list-row', { hasText: 'gcc' }).first().waitFor();
    await button(page, 'OK').click();
    await verdict(page, 'Wrong Answer').waitFor();
  });

  it('takes a LeetCode solution to its array and its replay', async () => {
    const { page, folder } = await open({
      files: { 'a.py': solutionText('remove-boxes/wrong-answer/nearest-only.py') },
      settings,
    });
    const panel = panelOf(page);
    await openFile(page, 'a.py');
    await palette(page, 'Check my Blocks solution');
    await verdict(page, 'Wrong Answer').waitFor();
    assert.deepEqual(await outputsOf(panel), ['21', '19']);
    await button(panel, 'Keep this input').click();
    await panel.getByText('Kept as').waitFor();
    assert.match(readFileSync(join(folder, 'a.failure-1.remove-boxes.in'), 'utf8'), /^\[([12],){6}[12]\]\n$/);
    await button(panel, 'Open input').click();
    await lens(page, 'Expected output: 21 · yours: 19 ✗').click();
    await button(panel, 'Play it yourself').waitFor();
    await button(panel, 'Last').click();
    await panel.getByText('The best score is 21.').waitFor();
  });

  it('follows a run on one input through to the shrunk failure', async () => {
    const files = {
      'a.js': readFileSync('media/samples/wrong-blocks.js', 'utf8'),
      'b.blocks.in': '[1]\n[3,1,2,1,2,2,2,1,4]',
    };
    const { page } = await open({ files });
    await openFile(page, 'a.js');
    await openFile(page, 'b.blocks.in');
    await palette(page, 'Run my solution on this input');
    await lens(page, 'Case 2: 23 · yours: 21 ✗').waitFor();
    await button(page, 'Shrink the input').click();
    await panelOf(page).getByText('printed 19, but a play reaches 21').waitFor();
  });
});
