import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  lens,
  openFile,
  palette,
  paletteFromHere,
  panelOf,
  pick,
  toast,
  verdict,
} from '../../scripts/gestures.mjs';
import { solutionText } from '../support/files';
import { eventually } from '../support/waiting';
import { reloadInTestAll, useWorkbench } from '../support/workbench';

describe('The packaged extension: teaching', () => {
  const open = useWorkbench();

  it('explains a row state by state, with a way back', async () => {
    const long = Array.from({ length: 30 }, (_, box) => (box % 2) + 1);
    const { page } = await open({ files: { 'a.blocks.in': `[1,2,1,3,1]\n[${long}]\n` } });
    const panel = panelOf(page);
    const heading = (text) => panel.getByRole('status').getByText(text, { exact: true }).waitFor();
    await openFile(page, 'a.blocks.in');
    await lens(page, 'Case 1: 11').click();
    await button(panel, 'Why').click();
    await heading('best(1, 5, 0) = 11');
    assert.match(await panel.locator('.winner').innerText(), /join run 5 to run 3[^]*= 11$/);
    await button(panel, 'best(1, 3, 1) = 10').dblclick();
    await heading('best(1, 3, 1) = 10');
    const field = (name) => panel.getByLabel(name, { exact: true });
    await field('l').fill('3');
    await field('r').fill('2');
    await field('k').fill('2');
    await panel.getByRole('alert').getByText('must not come after').waitFor();
    assert.equal(await field('r').inputValue(), '2');
    await field('l').fill('1.5');
    await panel.getByRole('alert').getByText('For l, enter a whole number from 1 to 5.').waitFor();
    await field('l').fill('1');
    await heading('best(1, 2, 2) = 10');
    await reloadInTestAll(page);
    await heading('best(1, 2, 2) = 10');
    // All the typing was one step.
    await button(panel, 'Go back').click();
    await heading('best(1, 3, 1) = 10');
    await button(panel, 'Next case').click();
    await panel.getByText('This is shown for rows of').waitFor();
  });

  it('keeps the lesson and the hint hidden until they are asked for', async () => {
    const { page } = await open({ files: { 'blocks.cjs': solutionText('blocks/wrong-answer/pairs-only.cjs') } });
    const panel = panelOf(page);
    async function reveal(summary, text) {
      await panel.getByText(summary).waitFor();
      assert.equal(await panel.getByText(text).isVisible(), false);
      await panel.getByText(summary).click();
      await panel.getByText(text).waitFor();
    }
    await openFile(page, 'blocks.cjs');
    await palette(page, 'Blocks Judge: Check my solution');
    await verdict(page, 'Wrong Answer').waitFor();
    await reveal('Show a hint', 'never joins three separate runs');
    await palette(page, 'View: Close All Editors');
    await palette(page, 'Blocks Judge: Show problem');
    await pick(page, 'Color Squares');
    await reveal('How to solve it', 'Why one search serves all weights');
  });

  it('takes the input from the moves panel, and exports its tests into a new folder', async () => {
    const { page, folder } = await open({ files: { 'blocks-tests/1.in': 'mine', 'a.blocks.in': '[2,2,3,2]' } });
    await openFile(page, 'a.blocks.in');
    await lens(page, 'Case 1: 10').click();
    await button(panelOf(page), 'Next').click();
    await paletteFromHere(page, 'Blocks Judge: Copy expected output');
    await eventually(async () => assert.equal(await page.evaluate('navigator.clipboard.readText()'), 'Case 1: 10\n'));
    await openFile(page, 'a.blocks.in');
    await palette(page, 'Blocks Judge: Export tests');
    await page.locator('.quick-input-list .monaco-list-row', { hasText: 'blocks-tests' }).waitFor();
    await button(page, 'OK').click();
    await toast(page, 'Tests written').waitFor();
    assert.deepEqual(readdirSync(join(folder, 'blocks-tests')), ['1.in']);
    assert.equal(readFileSync(join(folder, 'blocks-tests-2/1.out'), 'utf8'), 'Case 1: 29\nCase 2: 1\n');
  });
});
