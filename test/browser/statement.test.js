import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  card,
  goToLine,
  lens,
  openFile,
  palette,
  panelOf,
  paste,
  pastePage,
  pick,
  verdict,
} from '../../scripts/gestures.mjs';
import { eventually } from '../support/waiting';
import { CORE_ONLY, useWorkbench } from '../support/workbench';

const example = (name) => readFileSync(`media/samples/best-stretch/${name}`, 'utf8');
const STATEMENT = `Best Stretch
time limit per test: 1 second
memory limit per test: 512 megabytes

Find the largest sum of a stretch of neighbors.

Input
The first line contains one integer k (1 ≤ k ≤ 200).
The second line contains k integers v_1, v_2, …, v_k (−10^9 ≤ v_i ≤ 10^9).
It is guaranteed that the numbers form a mountain.

Output
Print the sum.

Example
Input
5
2 -7 3 -1 4
Output
6
`;

/** In the dialog of a remote window. */
async function choosePath(page, path) {
  await page.locator('.quick-input-list .monaco-list-row:visible', { hasText: 'data' }).first().waitFor();
  await page.locator('.quick-input-box input').fill(path);
  await button(page, 'OK').click();
}

describe('The packaged extension: a pasted statement', () => {
  const open = useWorkbench();

  it('is read from its HTML, and asks before it replaces an earlier one', async () => {
    const { page, folder } = await open({ files: { 'b.js': 'console.log(2);\n' }, settings: CORE_ONLY });
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    const inputs = () => readdirSync(folder).flatMap((name) => (name.endsWith('.in') ? read(name) : []));
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    async function pasteFixture(name) {
      await panelOf(page).getByLabel('Paste the statement here').click();
      await pastePage(page, readFileSync(`test/fixtures/statements/${name}`, 'utf8'), 'The title alone');
    }
    await openFile(page, 'b.js');
    await page.keyboard.press('Alt+J');
    await pick(page, 'Another problem');
    await pasteFixture('katex.html');
    await eventually(() => assert.match(read('b.format'), /\nN: 1\.\.1e5\nA\[N]: 1\.\.1e9\n$/));
    assert.deepEqual(['b.1.out', 'b.2.out'].map(read), ['2\n', '1\n']);
    assert.ok(!requests.some((url) => url.includes('street.png')));

    await goToLine(page, 'b.format', 2);
    await page.keyboard.type(' # Mine');
    const dialog = page.locator('.monaco-dialog-box');
    await pasteFixture('mathjax.html');
    assert.match(await dialog.innerText(), /samples that are not on the pasted page.*changes that you made/);
    await button(dialog, 'Cancel').click();
    await pasteFixture('mathjax.html');
    await page.locator('.view-line', { hasText: 'Mine' }).waitFor();
    assert.deepEqual(inputs(), ['3\n4 9 2\n', '1\n5\n']);
    await button(dialog, 'Replace').click();
    await eventually(() => assert.match(read('b.format'), /^# DRAFT: .*\ntime 1 s\nt: 1\.\.1e4\n[^#]*$/));
    assert.deepEqual(inputs(), ['2\n1 2\n5 5\n']);
  });

  it("leads with a trusted program to a shrunk failure, and a judge's tests are tried", async () => {
    const files = { 'a.js': example('a.js'), 'accepted.js': example('a.brute.js') };
    const tests = { 'data/1.in': '3\n-9 -8 -7\n', 'data/1.ans': '-7\n' };
    const { page, folder } = await open({ files: { ...files, ...tests }, settings: CORE_ONLY });
    const panel = panelOf(page);
    await openFile(page, 'a.js');
    await page.keyboard.press('Alt+J');
    await pick(page, 'Another problem');
    await panel.getByLabel('Paste the statement here').click();
    await paste(page, STATEMENT);
    await card(page, 'a.1.in').getByLabel('Expected output').waitFor();
    await lens(page, 'Confirm this format').waitFor();
    await button(panel, 'Confirm this format').click();
    await verdict(page, 'Samples passed').waitFor();
    const format = /^time 1 s\nmemory 512 MB\n# UNREAD: .*mountain.*\nk: 1\.\.200\nv\[k]: -1e9\.\.1e9\n$/;
    await eventually(() => assert.match(readFileSync(join(folder, 'a.format'), 'utf8'), format));

    await button(panel, 'Choose a file…').click();
    await choosePath(page, join(folder, 'accepted.js'));
    await verdict(page, 'Wrong Answer, if this input is legal').waitFor();
    assert.equal(await panel.locator('pre').first().innerText(), '1\n-1');
    assert.match(await panel.getByRole('note').innerText(), /^Is this input legal\?[^]*mountain/);

    await button(panel, 'Open the format').click();
    await page.locator('.statusbar').getByText('Ln 3, Col 1').waitFor();

    await palette(page, 'Check with a folder of tests');
    await choosePath(page, join(folder, 'data/'));
    await panel.locator('main:has(.status[hidden])', { hasText: 'Stop using the tests in data' }).waitFor();
    assert.match(await panel.locator('table').textContent(), /The judge's testsWrong Answer/);
  });
});
