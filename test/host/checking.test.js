import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeEverything, command, expectAnswers, openFile, replace, writeFile } from '../support/editor';
import { solutionText } from '../support/files';
import { eventually } from '../support/waiting';

const NEAREST = solutionText('blocks/wrong-answer/nearest-run-only.cpp');
const failingInput = () =>
  vscode.window.visibleTextEditors.find(({ document }) => document.uri.path.includes('.failing.')).document;
const folderOf = async (document) =>
  (await vscode.workspace.fs.readDirectory(vscode.Uri.joinPath(document.uri, '..'))).map(([name]) => name).sort();

describe('Checking in the editor', () => {
  before(() => vscode.workspace.getConfiguration('blocksJudge').update('timeBudget', 10));
  afterEach(closeEverything);

  it('opens the shrunk input, keeps it only when asked, and tries it first next time', async () => {
    await writeFile('keep/a.failure-1.blocks.in', '1\n1\n1\n');
    await writeFile('keep/illegal.blocks.in', '1\n7\n1 99 1 99 99 99 1\n');
    const source = await openFile('keep/a.cpp', NEAREST);
    assert.equal((await command('checkBlocks')).counterexample.stage, 'small');
    await expectAnswers(failingInput(), ['21 · yours: 19 ✗']);
    assert.equal((await folderOf(source)).length, 3);

    await command('keepFailingInput', failingInput().uri);
    assert.deepEqual(await folderOf(source), [
      'a.cpp',
      'a.failure-1.blocks.in',
      'a.failure-2.blocks.in',
      'illegal.blocks.in',
    ]);
    // The problem is remembered, so this does not ask.
    assert.equal((await command('check', source.uri)).counterexample.stage, 'saved');
    assert.equal(vscode.window.tabGroups.all.length, 3, 'the second result reuses the editors of the first');
  });

  it('runs unsaved text, in the solution and in its header, and reports compile errors at their lines', async () => {
    const header = await openFile('dirty/shared.h', '// shared\nint value;\n');
    const source = await openFile('dirty/a.cpp', '#include "shared.h"\nint main() { return 0; }\n');
    await replace(header, 'int value', 'oops value');
    await replace(source, 'return 0;', '\nreturn nothing;');
    assert.equal((await command('checkBlocks')).verdict, 'compile-error');
    const lines = [header, source].map(({ uri }) =>
      vscode.languages.getDiagnostics(uri).map(({ range }) => range.start.line),
    );
    assert.deepEqual(lines, [[1], [2]]);
    assert.ok(source.isDirty && header.isDirty);
  });

  it("marks each lens with the program's answer, until either file changes", async () => {
    const source = await openFile('marks/a.cpp', NEAREST);
    await command('forgetSolution', { uri: vscode.Uri.joinPath(source.uri, '../../keep/a.cpp') });
    await command('forgetSolution', { uri: vscode.Uri.joinPath(source.uri, '../../dirty/a.cpp') });
    const input = await openFile('marks/b.blocks.in', '[1]\n[1,2,1,2,2,2,1]');
    const marked = ['1 · yours: 1 ✓', '21 · yours: 19 ✗'];
    for (const [document, before] of [
      [input, '[1]'],
      [source, 'break;'],
    ]) {
      await command('runOnInput', input.uri);
      await expectAnswers(input, marked);
      await replace(document, before, `${before} `);
      await expectAnswers(input, ['1', '21']);
    }
  });

  it('compares with output from the clipboard, which stays plain text', async () => {
    const input = await openFile('compare/c.blocks.in', '[1]\n[1,1]');
    await expectAnswers(input, ['1', '4']);
    await vscode.env.clipboard.writeText('Case 1: 1\r\nCase 2: $(zap)\r\n');
    let isDone = false;
    command('compareWithOutput').then(() => (isDone = true));
    await eventually(async () => {
      await vscode.commands.executeCommand('workbench.action.acceptSelectedQuickOpenItem');
      assert.ok(isDone);
    });
    await expectAnswers(input, ['1 · yours: 1 ✓', '4 · yours: \\$(zap) ✗']);
  });
});
