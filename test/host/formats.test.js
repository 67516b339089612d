import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeEverything } from '../support/editor';
import { eventually } from '../support/waiting';

describe('A format in the editor', () => {
  afterEach(closeEverything);

  it('has a quick fix for a thousands comma', async () => {
    const content = 'k: 1..9\nn: 1..200,000 # the size\n';
    const document = await vscode.workspace.openTextDocument({ language: 'blocks-judge-format', content });
    await vscode.window.showTextDocument(document);
    const diagnostics = () => vscode.languages.getDiagnostics(document.uri);
    await eventually(() => assert.equal(diagnostics().length, 1));
    const [{ range }] = diagnostics();
    const actions = await vscode.commands.executeCommand('vscode.executeCodeActionProvider', document.uri, range);
    await vscode.workspace.applyEdit(actions.find(({ title }) => title === 'Write "200000"').edit);
    assert.equal(document.getText(), 'k: 1..9\nn: 1..200000 # the size\n');
    await eventually(() => assert.deepEqual(diagnostics(), []));
  });
});
