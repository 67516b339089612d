import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import {
  button,
  expandRow,
  lens,
  openFile,
  panelOf,
  pressInRow,
  showTests,
  tab,
  testRow,
  verdict,
} from '../../scripts/gestures.mjs';
import { writeFiles } from '../../scripts/workbench.mjs';
import { useWorkbench } from '../support/workbench';

const EXTENSION_ID = 'undefined_publisher.blocks-judge';

/** The options for a window in which a release has left what test/fixtures/stored holds of it. */
function leftBy(format, stateText = readFileSync(`test/fixtures/stored/${format}/workspace-state.json`, 'utf8')) {
  const fixture = (...path) => join('test/fixtures/stored', format, ...path);
  const names = readdirSync(fixture('workspace'));
  return {
    fresh: true,
    files: Object.fromEntries(names.map((name) => [name, readFileSync(fixture('workspace', name))])),
    settings: { 'testing.automaticallyOpenTestResults': 'neverOpen' },
    async prepare(page, { folder, authority, userData }) {
      const read = (...path) => readFileSync(fixture(...path), 'utf8').replaceAll('/FOLDER', folder);
      const state = stateText.replaceAll('/FOLDER', folder);
      const workspaceId = hashAsVsCode(`vscode-remote://${authority}${folder}`);
      // Any page of the server will do to reach its storage.
      await page.goto(`http://${authority}/version`);
      await page.evaluate(fillDatabase, {
        name: `vscode-web-state-db-${workspaceId}-${hashAsVsCode('')}`,
        items: {
          [EXTENSION_ID]: state,
          'memento/workbench.parts.editor': layoutWithPanel(format === '3' ? '{}' : read('page-state.json')),
        },
      });
      if (format === '1') return;
      const results = Object.keys(JSON.parse(state).solutions).map((uri) => [
        `${createHash('sha256').update(uri).digest('hex').slice(0, 32)}.json`,
        read('results', `${parse(uri).name}.json`),
      ]);
      writeFiles(join(userData, 'workspaceStorage', workspaceId, EXTENSION_ID, 'results'), Object.fromEntries(results));
    },
  };
}

/** VS Code names a workspace's storage by this hash of its address. */
function hashAsVsCode(text) {
  return [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 149417).toString(16);
}

/** Runs in the browser. */
function fillDatabase({ name, items }) {
  const opening = globalThis.indexedDB.open(name);
  opening.onupgradeneeded = () => {
    const table = opening.result.createObjectStore('ItemTable');
    for (const [key, value] of Object.entries(items)) table.put(value, key);
  };
  return new Promise((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
  });
}

/** VS Code keeps a page's state in its record of the open tabs. */
function layoutWithPanel(state) {
  const panel = {
    viewType: 'mainThreadWebview-blocksJudge.moves',
    providedId: 'blocksJudge.moves',
    title: 'Optimal moves',
    options: {},
    extensionId: EXTENSION_ID,
    state,
  };
  const editors = [{ id: 'workbench.editors.webviewInput', value: JSON.stringify(panel) }];
  const group = { type: 'leaf', data: { id: 0, editors, mru: [0] }, size: 1000 };
  const serializedGrid = {
    root: { type: 'branch', data: [group], size: 800 },
    orientation: 1,
    width: 1000,
    height: 800,
  };
  return JSON.stringify({ 'editorpart.state': { serializedGrid, activeGroup: 0, mostRecentActiveGroups: [0] } });
}

/** Both releases were left with the same game and the same inputs. */
async function expectGameAndAnswers(page) {
  await panelOf(page).getByText('Best result still reachable: 27. Your play lost 2 points.').waitFor();
  assert.equal(await panelOf(page).locator('.moves li').count(), 1);
  await openFile(page, 'rows.txt');
  await lens(page, 'Expected output: Case 1: 29').waitFor();
  // Only its second line was solved.
  await openFile(page, 'notes.txt');
  await lens(page, 'Expected output: Case 1: 7').waitFor();
}

async function expectKeptInputToFail(page, solution) {
  await expandRow(page, solution);
  await pressInRow(page, 'Saved failures', 'Run Test');
  await testRow(page, /Saved failures.*Wrong Answer/).waitFor();
}

describe('The packaged extension: what earlier releases stored', () => {
  const open = useWorkbench();

  it('opens the game, the answers, the solution and the kept input of 0.1.0', async () => {
    const { page } = await open(leftBy('1'));
    await expectGameAndAnswers(page);
    await showTests(page);
    await testRow(page, /a\.js\s*not checked · Blocks/).waitFor();
    await expectKeptInputToFail(page, 'a.js');
  });

  it('opens the game, the answers, the results and the kept inputs of 0.2.0', async () => {
    const { page } = await open(leftBy('2'));
    const panel = panelOf(page);
    await expectGameAndAnswers(page);
    await showTests(page);
    for (const [name, title, detail] of [
      ['accepted-game.js', 'Accepted'],
      ['accepted-own.js', 'Accepted'],
      ['samples-passed.js', 'Samples passed'],
      ['partly-checked.js', 'Partly checked'],
      ['no-verdict.js', 'No verdict', 'Your brute force no-verdict.brute.js fails'],
      ['compile-error.c', 'Compile Error', 'compile-error.c, line 2'],
      ['runtime-error.js', 'Runtime Error', 'runtime-error.js, line 2'],
      ['wrong-answer-own.js', 'Wrong Answer', 'Kept as wrong-answer-own.2.in'],
      ['wrong-answer-game.js', 'Wrong Answer', 'Kept as wrong-answer-game.failure-1.blocks.in'],
    ]) {
      // A stale result has "changed since" before its title.
      await pressInRow(page, new RegExp(`${name}\\s*${title}`), 'Show the result of my solution');
      await tab(page, `Result: ${name}`).waitFor();
      await verdict(page, title).waitFor();
      if (detail) await panel.getByText(detail).first().waitFor();
    }
    assert.deepEqual(await panel.locator('.outputs pre').allInnerTexts(), ['Case 1: 21', 'Case 1: 19']);
    await button(panel, 'Last').click({ force: true });
    await panel.getByText('The best score is 21.').waitFor();
    await expectKeptInputToFail(page, 'wrong-answer-game.js');
  });

  it('opens the results, the draft, the dialogue and the folder of tests of 0.3.0', async () => {
    const shown = {
      'wrong-answer': ['Wrong Answer', 'Stop using the tests in exported'],
      accepted: ['Accepted'],
      draft: ['Samples passed', 'Confirm this format'],
      'nearly-right': ['No verdict', 'compare any-case'],
      dialogue: ['Wrong Answer', 'Interactor'],
      'unread-rule': ['Wrong Answer, if this input is legal', 'This input is legal'],
    };
    const uriOf = (name) => `file:///FOLDER/${name}.js`;
    const state = {
      solutions: Object.fromEntries(Object.keys(shown).map((name) => [uriOf(name), `${name}.format`])),
      testFolders: { [uriOf('wrong-answer')]: resolve('test/fixtures/stored/3/exported') },
      'panel.screen': { solution: uriOf('accepted') },
    };
    const { page } = await open(leftBy('3', JSON.stringify(state)));
    const panel = panelOf(page);
    await verdict(page, 'Accepted').waitFor();
    await showTests(page);
    for (const [name, [title, detail]] of Object.entries(shown).toReversed()) {
      await pressInRow(page, new RegExp(`${name}\\.js\\s*${title}`), 'Show the result of my solution');
      await tab(page, `Result: ${name}.js`).waitFor();
      await verdict(page, title).waitFor();
      if (detail) await panel.getByText(detail).first().waitFor();
    }
    await button(panel, 'Check again').click();
    await panel.getByText(/shrunk from \d\.in|answer to \d\.in/).waitFor();
  });
});
