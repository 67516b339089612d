import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import * as vscode from 'vscode';
import { blocks } from '../../src/problems/blocks';
import { colorSquares } from '../../src/problems/color-squares';
import {
  answers,
  closeEverything,
  command,
  expectAnswers,
  lenses,
  openFile,
  openUntitled,
  rename,
  replace,
  titles,
} from '../support/editor';
import { eventually } from '../support/waiting';

const ROWS = blocks.sample.input;

async function solved(text, name = 'solveBlocks') {
  const document = await openUntitled(text);
  await command(name);
  return document;
}

async function applyQuickFix(document, title) {
  const [{ range }] = vscode.languages.getDiagnostics(document.uri);
  const actions = await vscode.commands.executeCommand('vscode.executeCodeActionProvider', document.uri, range);
  const { edit, command } = actions.find((action) => action.title === title);
  await (edit
    ? vscode.workspace.applyEdit(edit)
    : vscode.commands.executeCommand(command.command, ...command.arguments));
}

describe('Solving in the editor', () => {
  afterEach(closeEverything);

  it('puts a lens above each case of an untitled document, and one at the top', async () => {
    const shown = (await lenses(await solved(ROWS))).map(
      ({ range, command }) => `${range.start.line} ${command.title}`,
    );
    assert.deepEqual(shown, [
      '0 Blocks: 2 cases',
      '0 Copy output',
      '0 Open output',
      '0 Hide',
      '1 Expected output: Case 1: 29',
      '3 Expected output: Case 2: 1',
    ]);
  });

  it('answers every case of a shared line', async () => {
    const document = await solved(colorSquares.sample.input.replaceAll('\n', ' '), 'solveColorSquares');
    assert.deepEqual(await answers(document), ['3', '7', 'Impossible', '11']);
  });

  it('follows edits, and never shows the old answer', async () => {
    const document = await solved(ROWS);
    await replace(document, '3 3 3 1', '3 3 3 3');
    assert.ok(!(await answers(document)).includes('29'));
    await expectAnswers(document, ['33', '1']);
    await replace(document, '3 3 3 3', '3 3 x 3');
    assert.deepEqual(await answers(document), []);
  });

  it('solves a selection, and keeps to it through edits', async () => {
    const document = await openUntitled(`7 7 7\nnotes\n${ROWS}8 8`);
    vscode.window.activeTextEditor.selection = new vscode.Selection(2, 0, 6, 1);
    await command('solveBlocks');
    await replace(document, 'notes', 'longer\nnotes');
    await replace(document, '3 3 3 1', '3 3 3   3');
    await expectAnswers(document, ['33', '1']);
    assert.equal((await lenses(document)).at(-1).range.start.line, 6);
  });

  it('marks the token at fault', async () => {
    const [{ range, message, severity }] = vscode.languages.getDiagnostics((await solved('1\n3\n1 l 1')).uri);
    assert.deepEqual(
      [range.start.line, range.start.character, range.end.character, severity],
      [2, 2, 3, vscode.DiagnosticSeverity.Error],
    );
    assert.equal(message, '"l" is not a whole number.');
  });

  it("solves input beyond the judge's limits, with a warning", async () => {
    const document = await solved('1\n3\n0 500 0');
    assert.deepEqual(await answers(document), ['5']);
    assert.equal(vscode.languages.getDiagnostics(document.uri)[0].severity, vscode.DiagnosticSeverity.Warning);
  });

  it('mends a count, and rewrites pasted text, through quick fixes', async () => {
    const miscounted = await solved(ROWS.replace('9', '8'));
    await applyQuickFix(miscounted, 'Change n to 9');
    await expectAnswers(miscounted, ['29', '1']);
    const pasted = await solved('[１，2,1]');
    await applyQuickFix(pasted, 'Rewrite as judge input');
    assert.equal(pasted.getText().replaceAll('\r', ''), '1\n3\n1 2 1\n');
  });

  it('opens the judge input as a new document where rewriting would drop text', async () => {
    const text = `int main() {}\n/*\n${ROWS}*/\n`;
    const source = await openFile('sol.cpp', text);
    await command('solveBlocks');
    await applyQuickFix(source, 'Rewrite as judge input');
    assert.deepEqual([source.getText(), source.isDirty], [text, false]);
    const rewritten = vscode.window.activeTextEditor.document;
    assert.equal(rewritten.getText(), ROWS);
    await expectAnswers(rewritten, ['29', '1']);
  });

  it('asks for no closing 0 in a selection', async () => {
    const document = await openUntitled(colorSquares.sample.input);
    vscode.window.activeTextEditor.selection = new vscode.Selection(1, 0, 2, 0);
    await command('solveColorSquares');
    await expectAnswers(document, ['7']);
    assert.deepEqual(vscode.languages.getDiagnostics(document.uri), []);
  });

  it('takes the answers along when a file or its folder is renamed, and drops them when it is deleted', async () => {
    const { uri } = await openFile('old/rows.txt', ROWS);
    await command('solveBlocks');
    const at = (path) => vscode.Uri.joinPath(uri, '../..', path);
    await rename(uri, at('old/moved.txt'));
    await rename(at('old'), at('new'));
    await expectAnswers(await vscode.workspace.openTextDocument(at('new/moved.txt')), ['29', '1']);
    assert.deepEqual(await titles(await openFile('old/rows.txt', ROWS)), []);

    const edit = new vscode.WorkspaceEdit();
    edit.deleteFile(at('new/moved.txt'));
    await vscode.workspace.applyEdit(edit);
    assert.deepEqual(await titles(await openFile('new/moved.txt', ROWS)), []);
  });

  it('drops the answers of a file that is deleted from outside after its rename has failed', async () => {
    const document = await openFile('stuck.txt', ROWS);
    await command('solveBlocks');
    const { uri } = await openFile('no folder', '');
    await assert.rejects(rename(document.uri, vscode.Uri.joinPath(uri, 'stuck.txt')));
    await expectAnswers(document, ['29', '1']);
    rmSync(document.uri.fsPath);
    await eventually(async () => assert.deepEqual(await titles(document), []));
  });

  it('copies the output from its own tab, and closes that with an untitled input', async () => {
    const document = await solved(ROWS);
    await command('openExpectedOutput');
    const output = vscode.window.visibleTextEditors.find((editor) => editor.document !== document);
    await vscode.window.showTextDocument(output.document, output.viewColumn);
    await vscode.env.clipboard.writeText('');
    await command('copyExpectedOutput');
    assert.equal(await vscode.env.clipboard.readText(), blocks.sample.output);
    await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    await eventually(() =>
      assert.deepEqual(
        vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs),
        [],
      ),
    );
  });

  it('suggests the other problem', async () => {
    assert.ok((await titles(await solved(colorSquares.sample.input))).includes('Solve as Color Squares'));
  });

  it('copies the output, and opens it in a view that follows the input', async () => {
    const document = await solved(ROWS);
    await command('copyExpectedOutput');
    assert.equal(await vscode.env.clipboard.readText(), blocks.sample.output);
    await command('openExpectedOutput');
    const output = vscode.window.visibleTextEditors.find((editor) => editor.document !== document).document;
    // An earlier test may have left a view of this address open.
    await eventually(() => assert.equal(output.getText(), blocks.sample.output));
    await replace(document, '3 3 3 1', '3 3 3 3');
    await eventually(() => assert.equal(output.getText(), 'Case 1: 33\nCase 2: 1\n'));
  });

  it('has every command that its manifest and walkthrough name', async () => {
    const { packageJSON } = vscode.extensions.all.find(({ packageJSON }) => packageJSON.name === 'blocks-judge');
    const { commands, walkthroughs } = packageJSON.contributes;
    const registered = await vscode.commands.getCommands();
    for (const name of JSON.stringify([commands, walkthroughs]).match(/blocksJudge\.\w+/g))
      assert.ok(registered.includes(name), name);
  });

  it('opens a sample, solved', async () => {
    await command('openSampleInput', 'color-squares');
    await expectAnswers(vscode.window.activeTextEditor.document, ['3', '7', 'Impossible', '11']);
  });

  it('answers unasked only where the name says so, and can be switched off', async () => {
    assert.deepEqual(await titles(await openFile('plain.txt', ROWS)), []);
    assert.deepEqual(await titles(await openFile('Makefile.in', 'all: 1')), []);
    assert.deepEqual(await titles(await openFile('maybe.in', ROWS)), ['Solve as Blocks']);
    const named = await openFile('a.blocks.in', ROWS);
    await expectAnswers(named, ['29', '1']);
    await command('hideAnswers');
    assert.deepEqual(await titles(named), []);
  });

  it('takes more globs from a setting', async () => {
    await vscode.workspace.getConfiguration('blocksJudge').update('inputFiles', { '*.rows': 'blocks' });
    await expectAnswers(await openFile('mine.rows', ROWS), ['29', '1']);
  });

  it('does not pass an answer on to the next untitled document', async () => {
    await solved(ROWS);
    await closeEverything();
    assert.deepEqual(await titles(await openUntitled(ROWS)), ['Solve as Blocks']);
  });

  it('says so when only some of 100,000 cases get lenses', async () => {
    const document = await solved(`${'1 2 4 8 21\n'.repeat(100_000)}0`, 'solveColorSquares');
    assert.deepEqual((await titles(document)).slice(0, 2), [
      'Expected output: Case 1: 7',
      'Color Squares: 100000 cases, lenses on the first 1000',
    ]);
    assert.equal((await answers(document)).length, 1000);
  });

  it('keeps the answers of unchanged cases while a new one is solved', async () => {
    const heavy = Array.from({ length: 5000 }, (_, box) => (box % 2 ? 2 + (((box * box) % 7) % 3) : 1)).join(' ');
    const document = await solved(ROWS);
    await replace(document, '2\n9\n', `3\n5000\n${heavy}\n9\n`);
    // The new case comes first, so these can only have been remembered.
    await expectAnswers(document, ['29', '1']);
  });
});
