import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  card,
  expandRow,
  goToLine,
  openFile,
  palette,
  panelOf,
  pick,
  pressInRow,
  reloadWindow,
  renameFile,
  showTests,
  tab,
  testRow,
  toast,
  verdict,
} from '../../scripts/gestures.mjs';
import { folderWith } from '../support/files';
import { eventually } from '../support/waiting';
import { CORE_ONLY, reloadInTestAll, useWorkbench } from '../support/workbench';

const printing = (expression) =>
  `const n = Number(require('fs').readFileSync(0));\nconsole.error('debug', n);\nconsole.log(${expression});\n`;
const DOUBLE = { 'a.js': printing('2 * n'), 'a.1.in': '3\n', 'a.1.out': '6\n' };

describe('The packaged extension: samples', () => {
  const open = useWorkbench();

  async function checked(files, expected) {
    const window = await open({ files, settings: CORE_ONLY });
    await openFile(window.page, 'a.js');
    await window.page.keyboard.press('Alt+J');
    if (expected) await verdict(window.page, expected).waitFor();
    const read = (name) => readFileSync(join(window.folder, name), 'utf8');
    return { ...window, panel: panelOf(window.page), read, names: () => readdirSync(window.folder) };
  }

  it('are added, run, answered, deleted and brought back, by keyboard too', async () => {
    const { page, panel, read, names } = await checked({ 'a.js': printing("n, 'x'") });
    await pick(page, 'Another problem');
    const [first, second] = ['a.1.in', 'a.2.in'].map((name) => card(page, name));
    await first.getByLabel('Input', { exact: true }).click();
    await page.keyboard.type('3');
    await page.keyboard.press('Tab');
    await page.keyboard.type('3 y');
    await page.keyboard.press('Control+Enter');
    await verdict(page, 'Wrong Answer').waitFor();
    assert.deepEqual(await first.locator('mark').allInnerTexts(), ['x']);
    await button(panel, 'Describe the input').waitFor();

    await button(panel, 'Add a sample').press('Enter');
    await page.keyboard.type('5');
    await button(second, 'Run a.2.in').press('Enter');
    await button(second, 'Take as the answer').press('Enter');
    await second.getByText('Passed').waitFor();
    assert.deepEqual([read('a.2.in'), read('a.2.out')], ['5\n', '5 x\n']);
    assert.deepEqual(await panel.getByLabel('Standard error').allInnerTexts(), ['debug 3', 'debug 5']);
    // This window has no debugger.
    await button(second, 'Debug on a.2.in').press('Enter');
    await toast(page, 'install or enable the extension ms-vscode.js-debug').waitFor();

    await button(first, 'Delete a.1.in').press('Enter');
    await eventually(() => assert.deepEqual(names(), ['a.2.in', 'a.2.out', 'a.js']));
    // The Wrong Answer rested on it.
    await panel.getByText('This file has not been checked yet.').waitFor();
    await button(panel, 'Undo deleting a.1.in').press('Enter');
    await first.waitFor();
    assert.deepEqual([read('a.1.in'), read('a.1.out')], ['3\n', '3 y\n']);
  });

  it('keep their empty lines, come back from the trash, and all run at each save', async () => {
    const lines = `console.log(require('fs').readFileSync(0, 'utf8').split('\\n').length - 1);\n`;
    const { page, panel, read, names } = await checked(
      { 'a.js': lines, 'a.1.in': '3\n', 'a.1.out': '123\n' },
      'Wrong Answer',
    );
    const [first, second] = ['a.1.in', 'a.2.in'].map((name) => card(page, name));
    await button(panel, 'Add a sample').click();
    await page.keyboard.type('x\n\n\n');
    await page.keyboard.press('Tab');
    await page.keyboard.type('3');
    await eventually(() => assert.deepEqual([read('a.2.in'), read('a.2.out')], ['x\n\n\n', '3\n']));
    assert.equal(await second.getByLabel('Input', { exact: true }).inputValue(), 'x\n\n\n');
    await goToLine(page, 'a.js', 1);
    await page.keyboard.press('Control+S');
    await second.getByText('Passed').waitFor();
    await panel.locator('.status[hidden]').waitFor({ state: 'attached' });

    // A new card of the same name starts with no run.
    await button(second, 'Delete a.2.in').click();
    await second.waitFor({ state: 'detached' });
    await button(panel, 'Add a sample').click();
    await page.keyboard.type('y');
    await eventually(() => assert.equal(read('a.2.in'), 'y\n'));
    await button(second, 'Debug on a.2.in').waitFor();
    assert.equal(await second.locator('.outcome').innerText(), '');

    await first.getByLabel('Expected output').click();
    await page.keyboard.press('End');
    for (let key = 0; key < 3; key++) await page.keyboard.press('Backspace');
    await button(panel, 'Undo deleting a.1.out').waitFor();
    assert.deepEqual(names(), ['a.1.in', 'a.2.in', 'a.js']);
    await reloadWindow(page);
    await button(panel, 'Undo deleting a.1.out').click();
    await button(panel, 'Undo deleting a.2.in').click();
    await card(page, 'a.3.in').waitFor();
    assert.deepEqual(['a.1.out', 'a.2.in', 'a.3.in', 'a.3.out'].map(read), ['123\n', 'y\n', 'x\n\n\n', '3\n']);
  });

  it('follow the solution in front, and keep what was typed through that and a reload', async () => {
    const other = { 'b.js': printing('n'), 'b.1.in': '7\n'.repeat(9000) };
    const { page, panel, folder } = await checked({ ...DOUBLE, ...other }, 'Samples passed');
    // Nothing shows when VS Code has begun to watch the folder.
    await eventually(() => {
      writeFileSync(join(folder, 'a.2.in'), '4\n');
      return panel.getByText('has changed since this result').waitFor({ timeout: 2000 });
    });
    const answer = card(page, 'a.2.in').getByLabel('Expected output');
    await answer.fill('half an ans');

    await openFile(page, 'b.js');
    await tab(page, 'Result: b.js').waitFor();
    await button(card(page, 'b.1.in'), 'Open all of it').click();
    await tab(page, 'b.1.in').waitFor();
    assert.deepEqual(
      [await panel.locator('h1').count(), await panel.getByLabel('Expected output').inputValue()],
      [0, ''],
    );

    await tab(page, 'a.js').click();
    await answer.waitFor();
    await reloadInTestAll(page);
    assert.equal(await answer.inputValue(), 'half an ans');
  });

  it('write a setting in one click, and go along with a renamed solution', async () => {
    const files = { ...DOUBLE, 'a.js': printing("'Yes'"), 'a.1.out': 'YES\n' };
    const { page, panel, read, names } = await checked(files, 'No verdict');
    await button(panel, 'compare any-case').click();
    await verdict(page, 'Samples passed').waitFor();
    assert.equal(read('a.format'), 'compare any-case\n');

    // A row that appears in the Explorer ends a renaming there.
    await palette(page, 'Focus on Files Explorer');
    await page.locator('.explorer-folders-view').getByText('a.format').waitFor();
    await renameFile(page, 'a.js', 'b.js');
    await button(toast(page, 'old name'), 'Take them along').click();
    await card(page, 'b.1.in').waitFor();
    await eventually(() => assert.deepEqual(names(), ['b.1.in', 'b.1.out', 'b.format', 'b.js']));
    // Nothing has changed, so no notice may stand above the result.
    const passed = panel.locator('main:has(.status[hidden])').getByText('Passed', { exact: true });
    await passed.waitFor();
    await renameFile(page, 'b.js', 'c.js');
    await tab(page, 'Result: c.js').waitFor();
    await reloadInTestAll(page);
    await card(page, 'b.1.in').waitFor();
    await passed.waitFor();
  });

  it('are checked all the same if the solution is renamed during its first check', async () => {
    const gate = join(folderWith(), 'open');
    const waiting = `while (!require('fs').existsSync(${JSON.stringify(gate)}));\n${printing('2 * n')}`;
    const { page, panel } = await checked({ ...DOUBLE, 'a.js': waiting, 'a.format': 'time 60 s\n' });
    await button(panel, 'Cancel').waitFor();
    await renameFile(page, 'a.js', 'b.js');
    await tab(page, 'Result: b.js').waitFor();
    writeFileSync(gate, '');
    await verdict(page, 'Samples passed').waitFor();
  });

  it('run alone from the Testing view for an unsaved file, where a check can always be cancelled', async () => {
    const files = { ...DOUBLE, 'a.format': 'time 60 s\nn: 1..9\n', 'a.js': printing('2 * n') };
    const { page, panel } = await checked(files, 'Samples passed');
    await goToLine(page, 'a.js', 1);
    await page.keyboard.type(' while (n !== 3);');
    await showTests(page);
    await expandRow(page, 'a.js');
    await pressInRow(page, /^Sample/, 'Run Test');
    await testRow(page, '✓ 1 case right').waitFor();
    await verdict(page, 'Partly checked').waitFor();

    for (const round of process.env.TEST_ALL ? [0, 1, 2, 3, 4, 5, 6, 7] : [0, 2, 5]) {
      await pressInRow(page, 'a.js', 'Run Test');
      await button(panel, 'Cancel').waitFor();
      await page.waitForTimeout(60 * round);
      // As slowly as a hand clicks.
      await button(panel, 'Cancel').click({ delay: 120 });
      await panel.getByText('The check was cancelled').waitFor();
    }
    await testRow(page, /a\.js\s*cancelled/).waitFor();
    assert.equal(await page.locator('.test-explorer .codicon-testing-passed-icon').count(), 0);
  });
});
