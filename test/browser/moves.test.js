import assert from 'node:assert/strict';
import { blocks } from '../../src/problems/blocks';
import { colorSquares } from '../../src/problems/color-squares';
import { button, lens, openFile, palette, panelOf, pick, reloadWindow, toast } from '../../scripts/gestures.mjs';
import { eventually } from '../support/waiting';
import { useWorkbench } from '../support/workbench';

const files = {
  // The sample with another first color, since the place in the sample itself is another test's.
  'rows.txt': '2\n9\n4 2 2 2 2 3 3 3 4\n1\n1\n',
  'wide.blocks.in': blocks.format.print([Array.from({ length: 200 }, (_, box) => 100 + (box % 101))]),
  'goals.color-squares.in': colorSquares.sample.input.replace(/0\n$/, '1 1 1 1 0\n0\n'),
};

describe('The packaged extension: answers and moves', () => {
  const open = useWorkbench();

  it('solves, replays and plays Blocks, and restores after a reload', async () => {
    const { page } = await open({ files });
    const panel = panelOf(page);
    await openFile(page, 'rows.txt');
    await palette(page, 'Solve Blocks input');
    await lens(page, 'Expected output: Case 2: 1').waitFor();
    await lens(page, 'Expected output: Case 1: 29').click();

    await panel.getByText('Step 0 of 3').waitFor();
    assert.equal(await panel.locator('.box.marked').count(), 4);
    // Fading a whole box would turn its digits grey.
    assert.equal(await panel.locator('#box-0').evaluate((box) => box.computedStyleMap().get('opacity').value), 1);
    await button(panel, 'Play').dblclick();
    await panel.getByText('The best score is 29.').waitFor();
    assert.deepEqual(await panel.locator('dd').allTextContents(), ['29', '29']);
    await button(panel, 'First').click();
    await page.keyboard.press('Space');
    await button(panel, 'Pause').waitFor();
    await page.keyboard.press('Home');
    await button(panel, 'Next').dblclick();
    await panel.getByText('Step 2 of 3').waitFor();
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowRight');
    await panel.getByText('Step 1 of 3').waitFor();
    await button(panel, 'Copy moves').click();
    await eventually(async () =>
      assert.match(
        await page.evaluate('navigator.clipboard.readText()'),
        /^Case 1: 29\n1\. Click box 2 \(color 2\): 4² = 16/,
      ),
    );

    await reloadWindow(page);
    await panel.getByText('Step 1 of 3').waitFor();
    await lens(page, 'Expected output: Case 1: 29').waitFor();

    await button(panel, 'Play it yourself').click();
    await panel.getByRole('option').first().click();
    await panel.getByText('Best result still reachable: 27. Your play lost 2 points.').waitFor();
    await panel.locator('.moves li', { hasText: 'lost 2 points' }).waitFor();
    // Hiding the panel destroys its page.
    await palette(page, 'File: New Untitled Text File');
    await page.locator('.tab', { hasText: 'Optimal moves' }).click();
    await panel.getByText('Best result still reachable: 27.').waitFor();
    await button(panel, 'Undo').click();
    await button(panel, 'Hint').click();
    await panel.getByText('Hint: Click box 2').waitFor();
    await page.keyboard.press('ArrowRight');
    // Held down, it still makes one move.
    await page.keyboard.down('Enter');
    await page.keyboard.press('Enter');
    await panel.locator('.moves li', { hasText: '4² = 16' }).waitFor();
    assert.equal(await panel.locator('.moves li').count(), 1);
    await button(panel, 'Finish from here').click();
    await panel.getByText('Finished with 29, which is optimal.').waitFor();

    await openFile(page, 'wide.blocks.in');
    await lens(page, 'Blocks: 1 case').waitFor();
    await lens(page, 'Case 1').click();
    await panel.locator('#box-199').waitFor();
    await eventually(async () =>
      assert.ok(await panel.locator('.row').evaluate((row) => row.scrollHeight <= row.clientHeight)),
    );
  });

  it('replays and plays Color Squares, and follows edits', async () => {
    const { page } = await open({ files });
    const panel = panelOf(page);
    await openFile(page, 'goals.color-squares.in');
    for (const line of ['Case 1: 3', 'Case 2: 7', 'Case 3: Impossible', 'Case 4: 11'])
      await lens(page, `Expected output: ${line}`).waitFor();
    for (const [line, conclusion] of [
      ['Case 3', 'The best reachable score is 405.'],
      ['Case 4', 'The target of 395 takes 11 steps.'],
    ]) {
      await lens(page, line).click();
      await panel.locator('code', { hasText: line }).waitFor();
      await button(panel, 'Last').click();
      await panel.getByText(conclusion).waitFor();
    }
    assert.equal(await page.locator('iframe.webview').count(), 1);
    await button(panel, 'Next case').click();
    await panel.getByText('No step is needed').waitFor();

    await lens(page, 'Case 1').click();
    await panel.locator('code', { hasText: 'Case 1' }).waitFor();
    await button(panel, 'Play it yourself').click();
    await button(panel, 'Row 1, column 1: empty').click();
    await page.keyboard.press('g');
    await button(panel, 'Row 1, column 2: empty').click();
    await panel.getByText('Missing neighbor: red.').waitFor();
    await page.keyboard.press('b');
    await button(panel, 'Row 1, column 1: blue').click();
    await panel.getByText('Best result still reachable: 4. Your play cost 1 extra step.').waitFor();

    await button(panel, 'Restart').click();
    for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowDown', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
    await button(panel, 'Row 2, column 1: blue').waitFor();
    await button(panel, 'Hint').click();
    await page.keyboard.press('y');
    await button(panel, 'Hint').click();
    await panel.locator('.square:has(.coming)').click();
    await panel.locator('.moves li').nth(1).waitFor();
    await panel.getByText('Best result still reachable: 3, which is optimal.').waitFor();

    await page.locator('.view-line').first().click();
    await page.keyboard.press('Control+Home');
    await page.keyboard.press('End');
    await page.keyboard.type('x');
    await panel.getByText('The input has an error.').waitFor();
    await page.keyboard.press('Backspace');
    await page.keyboard.type('0');
    await panel.locator('code', { hasText: 'Case 1: Impossible' }).waitFor();
    await page.keyboard.press('Control+Shift+K');
    await panel.getByText('Case 1 is no longer in the input.').waitFor();
  });

  it('shows progress on heavy input and can be cancelled', async () => {
    const row = (shift) => Array.from({ length: 5000 }, (_, box) => (box % 2 ? 2 + (((box * box) % shift) % 3) : 1));
    const { page } = await open({
      files: { 'heavy.blocks.in': blocks.format.print(Array.from({ length: 40 }, (_, index) => row(101 + index))) },
    });
    await openFile(page, 'heavy.blocks.in');
    await button(toast(page, 'Solving Blocks input'), 'Cancel').click();
    await lens(page, 'Solve again').waitFor();
    await page.locator('.view-line').first().click();
    await page.keyboard.type('x');
    await lens(page, 'no answers until').waitFor();
    await page.keyboard.press('Backspace');
    await lens(page, 'Solve again').waitFor();
  });

  it('generates input, and shows a problem', async () => {
    const { page } = await open({ files });
    await openFile(page, 'rows.txt');
    await palette(page, 'Generate input');
    await pick(page, 'POJ 1390');
    await pick(page, 'One color');
    for (const [prompt, value] of [
      ['Boxes in each case', '12'],
      ['Number of cases', '2'],
    ]) {
      await page.locator('.quick-input-message', { hasText: prompt }).waitFor();
      await page.locator('.quick-input-box input').fill(value);
      await page.keyboard.press('Enter');
    }
    await lens(page, 'Case 2: 144').waitFor();
    await lens(page, 'Blocks: 2 cases').click();
    await panelOf(page).getByText('Limits: 5 s and 64 MB.').waitFor();
  });
});
