import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeEverything, command, expectAnswers, openFile, replace, writeFile } from '../support/editor';
import { solutionText } from '../support/files';
import { eventually } from '../support/waiting';

const NEAREST = solutionText('blocks/wrong-answer/nearest-run-only.cpp');
const markedLines = ({ uri }) =>
  vscode.languages.getDiagnostics(uri).map(({ range, severity }) => [range.start.line + 1, severity]);
const { Error: ERROR, Warning: WARNING } = vscode.DiagnosticSeverity;

describe('Checking in the editor', () => {
  const checked = [];
  async function openSolution(name, text) {
    const document = await openFile(name, text);
    checked.push(document.uri);
    return document;
  }
  before(() => vscode.workspace.getConfiguration('blocksJudge').update('timeBudget', 10));
  afterEach(async () => {
    for (const uri of checked.splice(0)) await command('forgetSolution', uri);
    await closeEverything();
  });

  it('tries kept inputs first, skips illegal ones, and checks the solution behind a kept one', async () => {
    await writeFile('keep/illegal.blocks.in', '1\n7\n1 99 1 99 99 99 1\n');
    const source = await openSolution('keep/a.cpp', NEAREST);
    const { counterexample, remarks } = await command('checkBlocks');
    assert.equal(counterexample.stage, 'small');
    assert.match(remarks[0], /^illegal\.blocks\.in was not run/);
    assert.equal(vscode.window.activeTextEditor.document, source);
    assert.deepEqual(markedLines(source), []);

    await openFile('keep/a.failure-1.blocks.in', counterexample.input);
    // The problem is remembered, so this does not ask.
    assert.equal((await command('check')).counterexample.stage, 'saved');
  });

  it("runs unsaved text, in the solution and in its header, and keeps each file's compile errors", async () => {
    const header = await openFile('dirty/shared.h', '// shared\nint value;\n');
    const source = await openSolution('dirty/a.cpp', '#include "shared.h"\nint main() { return 0; }\n');
    await replace(header, 'int value', 'oops value');
    await replace(source, 'return 0;', '\nreturn nothing;');
    assert.equal((await command('checkBlocks')).verdict, 'compile-error');
    const other = await openSolution('dirty/b.js', 'let = = 1');
    await command('checkBlocks');
    assert.deepEqual([header, source, other].map(markedLines), [[[2, ERROR]], [[3, ERROR]], [[1, ERROR]]]);
    assert.ok(source.isDirty && header.isDirty);
  });

  it('marks the faulty line and a warning, and follows them until they are edited', async () => {
    const source = await openSolution('line/a.cpp', solutionText('blocks/runtime-error/missing-return.cpp'));
    await command('checkBlocks');
    assert.deepEqual(markedLines(source), [
      [8, ERROR],
      [15, WARNING],
    ]);
    await replace(source, '#include', '\n#include');
    await replace(source, '    dp[l][r][k] = best;', '    return dp[l][r][k] = best;');
    await eventually(() => assert.deepEqual(markedLines(source), [[9, ERROR]]));
  });

  it('does not move the mark of a mended line to another with the same text', async () => {
    const text = 'int f() {\n  return x;\n}\nint x;\nint main() {\n  return x;\n}\n';
    const source = await openSolution('twins/a.cpp', text);
    await command('checkBlocks');
    assert.deepEqual(markedLines(source), [[2, ERROR]]);
    await replace(source, 'return x', 'return 0');
    await eventually(() => assert.deepEqual(markedLines(source), []));
  });

  it("marks each lens with the program's answer, until the input or any of its sources changes", async () => {
    const module = await vscode.workspace.openTextDocument(
      await writeFile('marks/lib/core.py', 'def score(row):\n    return len(row)\n'),
    );
    const main =
      'from lib.core import score\nfor case in range(int(input())):\n    input()\n    print(f"Case {case + 1}: {score(input().split())}")\n';
    const source = await openSolution('marks/a.py', main);
    const input = await openFile('marks/b.blocks.in', '[1]\n[1,1]');
    for (const [document, before] of [
      [input, '[1]'],
      [source, 'import'],
      [module, 'return'],
    ]) {
      await command('runOnInput', input.uri);
      await expectAnswers(input, ['1 · yours: 1 ✓', '4 · yours: 2 ✗']);
      await replace(document, before, `${before} `);
      await expectAnswers(input, ['1', '4']);
    }
  });

  for (const [fault, code] of [
    ['Runtime Error', '*(volatile int *)0 = 1;'],
    ['Time Limit Exceeded', 'for (volatile int i = 0; ; i = 1);'],
  ]) {
    it(`singles out the case on which a program has a ${fault}`, async () => {
      const settings = vscode.workspace.getConfiguration('blocksJudge');
      await settings.update('timeLimit', 0.5);
      const text = NEAREST.replace(/(scanf\("%d", &n\)[^\n]*|cin >> n;)/, `$1 if (n == 4) ${code}`);
      await openSolution(`${fault}/a.cpp`, text);
      const input = await openFile(`${fault}/b.blocks.in`, '[1]\n[1,1]\n[1,1,1]\n[1,1,1,1]\n[1]');
      await command('runOnInput', input.uri);
      await settings.update('timeLimit', undefined);
      await expectAnswers(input, ['1 · yours: 1 ✓', '4 · yours: 4 ✓', '9 · yours: 9 ✓', `16 · yours: ${fault} ✗`, '1']);
    });
  }

  it('compares with output from the clipboard, which stays plain text', async () => {
    const input = await openFile('compare/c.blocks.in', '[1]\n[1,1]');
    await expectAnswers(input, ['1', '4']);
    await vscode.env.clipboard.writeText('Case 1: 1Case 2: $(zap)\r\n');
    let isDone = false;
    command('compareWithOutput').then(() => (isDone = true));
    await eventually(async () => {
      await vscode.commands.executeCommand('workbench.action.acceptSelectedQuickOpenItem');
      assert.ok(isDone);
    });
    await expectAnswers(input, ['1 · yours: 1 ✓', '4 · yours: \\$(zap) ✗']);
  });
});
