import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  goToLine,
  lens,
  openFile,
  palette,
  panelOf,
  pick,
  renameFile,
  tab,
  toast,
} from '../../scripts/gestures.mjs';
import { blocks } from '../../src/problems/blocks';
import { colorSquares } from '../../src/problems/color-squares';
import { inTestAll } from '../support/platforms';
import { eventually } from '../support/waiting';
import { reloadInTestAll, useWorkbench } from '../support/workbench';

const GOALS = 'goals.color-squares.in';
const files = { 'rows.txt': blocks.sample.input, [GOALS]: colorSquares.sample.input, 'notes.md': 'Notes' };

describe("The packaged extension: keeping the user's work", () => {
  const open = useWorkbench();

  it('keeps a game through other cases, edits, renaming, closing, hiding and reloading, but not a stale selection', async () => {
    const PARTLY = 'partly.color-squares.in';
    const { page, folder } = await open({ files: { ...files, [PARTLY]: files[GOALS] } });
    const panel = panelOf(page);
    async function assertGame(line, moveCount) {
      await panel.locator('code', { hasText: line }).waitFor();
      await panel.getByText('Best result still reachable').waitFor();
      assert.equal(await panel.locator('.moves li').count(), moveCount);
    }
    await openFile(page, PARTLY);
    await goToLine(page, PARTLY, 2);
    await page.keyboard.press('Shift+Home');
    await palette(page, 'Solve Color Squares input');
    await lens(page, 'Case 1: 7').waitFor();
    await palette(page, 'View: Close All Editors');

    await openFile(page, GOALS);
    await lens(page, 'Case 2: 7').click();
    await button(panel, 'Play it yourself').click();
    await button(panel, 'Row 1, column 1: empty').dblclick();
    await assertGame('Case 2: 7', 1);
    await button(panel, 'Next case').click();
    await button(panel, 'Next case').click();
    await assertGame('Case 4: 11', 0);
    await panel.getByRole('spinbutton').fill('99');
    await page.keyboard.press('Enter');
    await panel.getByRole('alert').getByText('from 1 to 4').waitFor();
    assert.equal(await panel.getByRole('spinbutton').inputValue(), '99');
    await lens(page, 'Case 2: 7').click();
    await assertGame('Case 2: 7', 1);

    await goToLine(page, GOALS, 2);
    await page.keyboard.press('Backspace');
    await assertGame('Case 2: 2', 0);
    await page.keyboard.press('Control+Z');
    await assertGame('Case 2: 7', 1);
    await palette(page, 'Move Line Up');
    await assertGame('Case 1: 7', 1);
    await page.keyboard.press('Control+S');

    await renameFile(page, GOALS, 'mine.color-squares.in');
    await panel.getByText('mine.color-squares.in').waitFor();
    await tab(page, 'mine.color').click({ button: 'middle' });
    await openFile(page, 'notes.md');
    await tab(page, 'Optimal moves').click();
    await assertGame('Case 1: 7', 1);

    // Hidden, then edited, then reloaded.
    await openFile(page, 'mine.color-squares.in');
    await goToLine(page, 'mine.color-squares.in', 1);
    await palette(page, 'Move Line Down');
    await page.keyboard.press('Control+S');
    await lens(page, 'Case 2: 7').waitFor();
    await reloadInTestAll(page);
    await lens(page, 'Case 2: 7').click();
    await assertGame('Case 2: 7', 1);

    for (let hint = 0; hint < 3; hint++) {
      await button(panel, 'Hint').click();
      await panel.locator('.square:has(.coming)').click();
      await assertGame('Case 2: 7', 2 + hint);
    }
    await panel.locator('.square.red').waitFor();
    assert.equal(await panel.locator('.moves li:not(:first-child) .loss').count(), 0);
    await button(panel, 'Copy my moves').click();
    await eventually(async () =>
      assert.match(await page.evaluate('navigator.clipboard.readText()'), /^1\. Row 1, column 1: place blue(.*\n){4}$/),
    );

    // The selection in a file that has changed unseen no longer holds.
    writeFileSync(join(folder, PARTLY), `1 1 1 1 1\n${files[GOALS]}`);
    await openFile(page, PARTLY);
    await lens(page, 'Case 5: 11').waitFor();
  });

  inTestAll(it)('takes the answers, the output and the panel along when an untitled input is saved', async () => {
    const { page, folder } = await open({ files, settings: { 'files.insertFinalNewline': true } });
    const panel = panelOf(page);
    await openFile(page, 'notes.md');
    await palette(page, 'Open sample input');
    await pick(page, 'POJ 1390');
    await lens(page, 'Open output').click();
    await tab(page, 'Untitled-1.expected.out').waitFor();
    await lens(page, 'Case 1: 29').click();
    await button(panel, 'Next').click();
    await page.locator('.tab.dirty').click();
    await page.keyboard.press('Control+S');
    await page.locator('.quick-input-title', { hasText: 'Save As' }).waitFor();
    // The dialog moves its cursor when it has listed the folder.
    await page.locator('.quick-input-list .monaco-list-row', { hasText: 'notes.md' }).waitFor();
    await page.locator('.quick-input-box input').fill(join(folder, 'saved.txt'));
    await page.keyboard.press('Enter');
    await tab(page, 'saved.txt.expected.out').waitFor();
    await lens(page, 'Case 1: 29').waitFor();
    await tab(page, 'Optimal moves').click();
    await panel.getByText('saved.txt').waitFor();
    await panel.getByText('Step 1 of 3').waitFor();
    await tab(page, 'Untitled').waitFor({ state: 'detached' });
  });

  it('dims what it skips, shows the way back from Hide, and forgets a file deleted from outside', async () => {
    const { page, folder } = await open({ files: { 'rows.txt': `Sample Input\n${blocks.sample.input}` } });
    await openFile(page, 'rows.txt');
    await palette(page, 'Solve Blocks input');
    const opacity = () =>
      page
        .locator('.view-line span span', { hasText: 'ample' })
        .last()
        .evaluate((span) => span.computedStyleMap().get('opacity').value);
    await eventually(async () => assert.equal(await opacity(), 0.5));
    await lens(page, 'Hide').click();
    await eventually(async () => assert.equal(await opacity(), 1));
    await button(toast(page, '"Solve Blocks input" brings them back'), 'Show answers').click();
    await lens(page, 'Case 1: 29').waitFor();

    rmSync(join(folder, 'rows.txt'));
    await lens(page, 'Case 1: 29').waitFor({ state: 'detached' });
    writeFileSync(join(folder, 'found by name.txt'), '');
    await page.keyboard.press('Control+P');
    await page.keyboard.type('foundby');
    await pick(page, 'found by name.txt');
  });

  inTestAll(it)('keeps the keys, the focus and the buttons in place', async () => {
    const { page } = await open({ files: { 'a.blocks.in': '[1,2,2,2,2,3,3,3,1,4,5,4]' } });
    const panel = panelOf(page);
    await openFile(page, 'a.blocks.in');
    await lens(page, 'Case 1').click();
    await page.setViewportSize({ width: 900, height: 860 });
    await panel.getByText('Step 0 of 5').waitFor();
    await button(panel, 'Next').click();
    const place = await button(panel, 'Next').boundingBox();
    for (let step = 2; step <= 5; step++) {
      await button(panel, 'Next').click();
      await panel.getByText(`Step ${step} of 5`).waitFor();
      assert.deepEqual(await button(panel, 'Next').boundingBox(), place);
    }
    await panel.locator('.moves button').first().click();
    await page.keyboard.press('ArrowDown');
    await panel.locator('.moves li:nth-child(2) button:focus').waitFor();

    await button(panel, 'Play it yourself').click();
    await panel.getByRole('option').first().click();
    await page.mouse.move(5, 5);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await panel.locator('.moves li', { hasText: '(color 3): 3² = 9' }).waitFor();
  });
});
