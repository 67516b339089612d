import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  card,
  focusedEditor,
  goToLine,
  lens,
  openFile,
  palette,
  panelOf,
  paste,
  pick,
  renameFile,
  tab,
  toast,
  verdict,
} from '../../scripts/gestures.mjs';
import { PROBLEM, holdPort, post } from '../support/companion';
import { eventually } from '../support/waiting';
import { CORE_ONLY, useWorkbench } from '../support/workbench';

const example = (name) => readFileSync(`media/samples/best-stretch/${name}`, 'utf8');
const settings = { 'blocksJudge.timeBudget': 3 };

describe('The packaged extension: a problem of the user’s own', () => {
  const open = useWorkbench();

  it('goes from an import, through a draft and a brute force, to a shrunk failure, Keep and Accepted', async () => {
    const rival = await holdPort();
    const { port } = rival.address();
    const { page, folder, changeSettings } = await open({
      files: { 'template.js': example('a.js') },
      settings: { ...settings, 'blocksJudge.importPort': port, 'blocksJudge.importLanguage': 'javascript' },
    });
    const panel = panelOf(page);
    const read = (ending) => readFileSync(join(folder, `A_Best_Stretch.${ending}`), 'utf8');
    const status = page.locator('.statusbar').getByText(`Importing on port ${port}`);
    await openFile(page, 'template.js');
    await palette(page, 'Import problems from the browser');
    await toast(page, `Port ${port} is in use`)
      .waitFor()
      .finally(() => rival.close());
    await palette(page, 'Import problems from the browser');
    await status.waitFor();
    await post(port, PROBLEM);
    await card(page, 'A_Best_Stretch.1.in').waitFor();
    await palette(page, 'Notifications: Clear All Notifications');
    await status.click();
    await eventually(() => assert.rejects(post(port, PROBLEM), { code: 'ECONNREFUSED' }));

    await goToLine(page, 'A_Best_Stretch.js', 1);
    await page.keyboard.press('Alt+J');
    await button(panel, 'Describe the input').click();
    await page.locator('.view-line', { hasText: 'DRAFT' }).waitFor();
    for (const key of ['Tab', '2', 'e', '2']) await page.keyboard.press(key);
    await lens(page, 'A_Best_Stretch.1.in fits').waitFor();
    await page.keyboard.press('Control+S');
    await eventually(() => assert.match(read('format'), /MB\n# DRAFT: .*\n# UNREAD: .*\nn: 1\.\.2e2/));
    await lens(page, 'Confirm this format').click();
    await eventually(() => assert.match(read('format'), /MB\n# UNREAD: .*\nn: 1\.\.2e2\na\[n]: -10\.\.10\n$/));

    await verdict(page, 'Samples passed').waitFor();
    await button(panel, 'Add a brute force').click();
    await pick(page, 'javascript');
    await focusedEditor(page, 'A_Best_Stretch.brute.js').getByText('plainest').waitFor();
    await page.locator('.statusbar').getByText('Ln 2, Col 1').waitFor();
    await paste(page, example('a.brute.js'));
    await page.keyboard.press('Control+S');
    await verdict(page, 'Wrong Answer, if this input is legal').waitFor();
    assert.deepEqual(await panel.locator('.outputs pre').allInnerTexts(), ['-1', '0']);
    await button(panel, 'This input is legal').click();
    await verdict(page, /Wrong Answer$/).waitFor();
    assert.deepEqual([read('2.in'), read('2.out')], ['1\n-1\n', '-1\n']);

    await changeSettings(CORE_ONLY);
    await goToLine(page, 'A_Best_Stretch.js', 4);
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.type(' - Infinity');
    await page.keyboard.press('Control+S');
    await verdict(page, 'Partly checked').waitFor();
    await button(panel, 'Open the format').click();
    await page.locator('.statusbar').getByText('Ln 5, Col 1').waitFor();
    await lens(page, 'Mark as settled').click();
    await verdict(page, 'Accepted').waitFor();
    await goToLine(page, 'A_Best_Stretch.brute.js', 1);
    await page.keyboard.type(' Edited.');
    await panel.getByText('has changed since this result').waitFor();
  });

  it('gets an interactor, shows the dialogue of a sample and of a shrunk failure, and exports from the result', async () => {
    const guesser = 'n = int(input())\nprint("? 2", flush=True)\nprint("!", 1 if input() == "<" else 2)\n';
    const { page, folder } = await open({ files: { 'a.py': guesser }, settings: CORE_ONLY });
    const panel = panelOf(page);
    const linesIn = (scope) => scope.getByLabel('Dialogue').first().locator('div').allTextContents();
    await openFile(page, 'a.py');
    await palette(page, 'Blocks Judge: Check my solution');
    await pick(page, 'Another problem');
    await button(panel, 'Add an interactor').click();
    await pick(page, 'python');
    await panel.getByLabel('Hidden input').fill('9 2');
    await page.keyboard.press('Control+Enter');
    await panel.getByText('is still a draft').waitFor();
    await goToLine(page, 'a.interactor.py', 1);
    await page.keyboard.press('Control+Shift+K');
    await page.keyboard.press('Control+S');
    await verdict(page, 'Samples passed').waitFor();
    assert.deepEqual(await linesIn(card(page, 'a.1.in')), [
      'Interactor 9',
      'Your program ? 2',
      'Interactor >=',
      'Your program ! 2',
    ]);
    assert.equal(await panel.getByLabel('Expected output').count(), 0);
    writeFileSync(join(folder, 'a.format'), 'n: 1..99, secret: 1..n\n');
    await button(panel, 'Check again').click();
    await panel.getByText('the number was 3, not 2').waitFor();
    await verdict(page, 'Wrong Answer').waitFor();
    assert.equal((await linesIn(panel))[0], 'Interactor 3');
    await tab(page, 'Result: a.py').click();
    await palette(page, 'Blocks Judge: Export tests');
    await page.locator('.quick-input-list .monaco-list-row', { hasText: '..' }).waitFor();
    await button(page, 'OK').click();
    await toast(page, 'Tests written to a-tests').waitFor();
    assert.ok(existsSync(join(folder, 'a-tests/problem.interactor.py')));
  });

  it('asks before it holds a new solution to the problem of another, and keeps the choice through a rename', async () => {
    const problem = Object.fromEntries(['a.js', 'a.format', 'a.brute.js'].map((name) => [name, example(name)]));
    const { page } = await open({ files: { ...problem, 'b.js': '', 'retry.js': example('a.js') }, settings });
    const panel = panelOf(page);
    await openFile(page, 'b.js');
    await palette(page, 'Blocks Judge: Check my solution');
    await pick(page, 'Another problem');
    await panel.getByLabel('Paste the statement here').waitFor();

    await openFile(page, 'retry.js');
    await palette(page, 'Blocks Judge: Check my solution');
    await pick(page, 'a.format');
    await verdict(page, 'Wrong Answer').waitFor();
    await renameFile(page, 'retry.js', 'second.js');
    await tab(page, 'Result: second.js').waitFor();
    await panel.getByText('problem a').waitFor();
  });

  it('marks mistakes in formats and inputs, and answers an input with the brute force', async () => {
    const files = {
      'a.format': example('a.format'),
      'a.brute.js': 'console.log(4321);',
      'a.1.in': '2\n1 x\n',
      'other.format': 'BasedOnStyle = LLVM\n',
    };
    const { page } = await open({ files });
    await openFile(page, 'a.1.in');
    await page.locator('.squiggly-error').waitFor();
    await lens(page, 'Expected output from the brute force').click();
    await page.locator('.view-line', { hasText: '4321' }).waitFor();
    await palette(page, 'View: Close All Editors');
    await openFile(page, 'other.format');
    await page.locator('.statusbar').getByText('Plain Text').waitFor();
    await openFile(page, 'a.format');
    await lens(page, 'a.1.in does not fit').waitFor();
    await lens(page, 'For example:').waitFor();
    await goToLine(page, 'a.format', 4);
    await page.keyboard.type('..');
    await page.locator('.squiggly-error').waitFor();
  });
});
