import assert from 'node:assert/strict';
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  expandRow,
  goToLine,
  lens,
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
import { blocks } from '../../src/problems/blocks';
import { folderWith, processesMentioning, solutionText } from '../support/files';
import { eventually } from '../support/waiting';
import { reloadInTestAll, useWorkbench } from '../support/workbench';

const settings = { 'testing.automaticallyOpenTestResults': 'neverOpen' };

const SLEEPER = '#include <unistd.h>\nint main() { fork(); sleep(600); }';
const builds = (temp) => readdirSync(temp).filter((name) => name.startsWith('blocks-judge-'));
const runs = (temp) => processesMentioning(join(temp, 'blocks-judge-'));

/** Waits until a row has both the text and the icon. */
function expectRow(page, text, state) {
  const icon = { failed: 'failed', errored: 'error', passed: 'passed', skipped: 'skipped' }[state];
  return testRow(page, text).locator(`.codicon-testing-${icon}-icon`).waitFor();
}

/** A g++ that can be made to wait, since compiling may be over before a test sees it. */
function pausableCompiler() {
  const script = '#!/bin/sh\nwhile [ -e "$0.paused" ]; do sleep 0.05; done\nexec g++ "$@"\n';
  const compiler = join(folderWith({ 'g++': script }, 'pausable-', 0o755), 'g++');
  return {
    toolchains: { 'blocksJudge.toolchains': { cpp: { compiler } } },
    pause: () => writeFileSync(`${compiler}.paused`, ''),
    resume: () => rmSync(`${compiler}.paused`),
  };
}

describe('The packaged extension: the Testing view', () => {
  const open = useWorkbench();

  it('never turns green on a part of a check, and keeps its verdicts through a reload, a rename and a deletion', async () => {
    const files = { 'a.cpp': solutionText('blocks/wrong-answer/nearest-run-only.cpp'), 'b.blocks.in': '[1]' };
    const { toolchains, pause, resume } = pausableCompiler();
    const { page, folder } = await open({ files, settings: { ...settings, ...toolchains } });
    await openFile(page, 'a.cpp');
    await palette(page, 'Blocks Judge: Check my solution');
    await pick(page, 'POJ 1390');
    await verdict(page, 'Wrong Answer').waitFor();
    await openFile(page, 'b.blocks.in');
    await palette(page, 'Run my solution on this input');
    await lens(page, 'yours: 1 ✓').waitFor();
    await showTests(page);
    await expectRow(page, /a\.cpp.*Wrong Answer/, 'failed');
    await expandRow(page, 'a.cpp');
    for (const stage of ['Sample', 'Saved failures']) {
      pause();
      await pressInRow(page, stage, 'Run Test');
      await testRow(page, /a\.cpp.*Compiling/).waitFor();
      resume();
      await expectRow(page, /a\.cpp.*Wrong Answer/, 'failed');
    }
    await expectRow(page, /Sample.*2 cases right/, 'passed');
    await expectRow(page, /Extremes.*not run/, 'skipped');

    await palette(page, 'View: Close All Editors');
    await renameFile(page, 'a.cpp', 'c.cpp');
    await reloadWindow(page);
    await showTests(page);
    await expectRow(page, /c\.cpp.*Wrong Answer/, 'failed');
    await pressInRow(page, 'c.cpp', 'Show the result of my solution');
    await verdict(page, 'Wrong Answer').waitFor();

    // After a reload, nothing shows when VS Code has begun to watch the folder.
    await eventually(() => {
      writeFileSync(join(folder, 'c.cpp'), `${files['a.cpp']}\n// changed`);
      return testRow(page, /c\.cpp.*changed since/).waitFor({ timeout: 2000 });
    });
    await testRow(page, /c\.cpp.*changed since/)
      .locator('.retired')
      .waitFor();
    await expandRow(page, 'c.cpp');
    await pressInRow(page, 'Sample', 'Run Test');
    await expectRow(page, /c\.cpp.*Partly checked/, 'skipped');
    await expectRow(page, /Small cases.*not run/, 'skipped');

    rmSync(join(folder, 'c.cpp'));
    await testRow(page, 'c.cpp').waitFor({ state: 'detached' });
    await panelOf(page).getByText('has been deleted').waitFor();
  });

  it('shows the truth after each save of a continuous run', async () => {
    const files = { 'a.js': '\nconsole.log(2);', 'a.1.in': '1', 'a.1.out': '2' };
    const { page } = await open({ files, settings });
    await openFile(page, 'a.js');
    await palette(page, 'Blocks Judge: Check my solution');
    await verdict(page, 'Samples passed').waitFor();
    await tab(page, 'Result').click({ button: 'middle' });
    await showTests(page);
    await palette(page, 'Test: Start Continuous Run');
    async function saveWith(line) {
      await goToLine(page, 'a.js', 1);
      await page.keyboard.press('Shift+Home');
      await page.keyboard.insertText(line);
      await page.keyboard.press('Control+S');
    }
    for (const [line, text, state] of [
      ['not code', /Compile Error/, 'failed'],
      ['// mended', /Samples passed/, 'passed'],
      ['oops again', /Compile Error/, 'failed'],
    ]) {
      await saveWith(line);
      await expectRow(page, new RegExp(`a\\.js\\s*${text.source}`), state);
    }
    assert.equal(await tab(page, 'Result').count(), 0);
    await reloadInTestAll(page);
    await showTests(page);
    await expectRow(page, /a\.js\s*Compile Error/, 'failed');
  });

  it('leaves no tick when cancelled during Small cases', async () => {
    const slow = `if (require('fs').fstatSync(0).size > 40) for (;;);\n${readFileSync('media/samples/wrong-blocks.js', 'utf8')}`;
    const { page } = await open({
      files: { 'blocks.js': slow },
      settings: { ...settings, 'blocksJudge.timeLimit': 3000 },
    });
    await openFile(page, 'blocks.js');
    await palette(page, 'Blocks Judge: Check my solution');
    await showTests(page);
    await expandRow(page, 'blocks.js');
    await expectRow(page, 'Sample', 'passed');
    await panelOf(page)
      .getByText(/^No mistake in \d+ cases so far · /)
      .waitFor();
    await button(panelOf(page), 'Cancel').click();
    await expectRow(page, /blocks\.js.*cancelled/, 'skipped');
    assert.equal(await page.locator('.test-explorer .monaco-list-row .codicon-testing-passed-icon').count(), 0);
  });

  it('leaves nothing behind when cancelled, or when the window closes', async () => {
    const { page, temp } = await open({ files: { 'a.cpp': SLEEPER }, settings: { 'blocksJudge.timeLimit': 300 } });
    const assertRunning = () => assert.ok(runs(temp).some((line) => /^\S*\/solution_\.exe$/.test(line)));
    const assertClean = () => assert.deepEqual([runs(temp), builds(temp)], [[], []]);
    await openFile(page, 'a.cpp');
    await palette(page, 'Check my Blocks solution');
    await eventually(assertRunning);
    await showTests(page);
    await page.getByRole('button', { name: 'Cancel Test Run' }).first().click();
    await expectRow(page, /a\.cpp.*cancelled/, 'skipped');
    await eventually(assertClean);

    await palette(page, 'Test: Run All Tests');
    await eventually(assertRunning);
    await page.goto('about:blank');
    await eventually(assertClean);
  });
});

describe('The packaged extension: Workspace Trust', () => {
  const open = useWorkbench({ askTrust: true });

  it('solves but runs nothing in an untrusted workspace', async () => {
    const { page, folder, temp } = await open({ fresh: true, files: { 'a.blocks.in': blocks.sample.input } });
    writeFileSync(join(folder, 'a.js'), `require('fs').writeFileSync(${JSON.stringify(join(folder, 'ran'))}, '')`);
    await page.getByRole('button', { name: /No, I don't trust/ }).click();
    await openFile(page, 'a.js');
    await palette(page, 'Check my Blocks solution');
    await toast(page, 'needs a trusted workspace').waitFor();
    await palette(page, 'Clear All Notifications');
    await palette(page, 'Debug my solution on an input');
    await toast(page, 'needs a trusted workspace').waitFor();
    await openFile(page, 'a.blocks.in');
    await lens(page, 'Case 1: 29').click();
    await panelOf(page).getByText('Step 0 of 3').waitFor();
    assert.deepEqual([readdirSync(folder).sort(), builds(temp)], [['a.blocks.in', 'a.js'], []]);
  });
});
