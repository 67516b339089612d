// An extension that runs beside ours in the browser layer, and makes a used window ready for the next test.
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import * as vscode from 'vscode';
import { writeFiles } from '../files';
import { closeEverything, command } from '../editor';

const { Global, Workspace } = vscode.ConfigurationTarget;

async function run(...commands) {
  for (const name of commands) await vscode.commands.executeCommand(name);
}

async function configure(settings, target) {
  for (const [name, value] of Object.entries(settings))
    await vscode.workspace.getConfiguration().update(name, value ?? undefined, target);
}

/** As the Explorer does it, so that what is remembered of each file is forgotten at once. */
async function emptyFolder(folder) {
  const edit = new vscode.WorkspaceEdit();
  for (const [name] of await vscode.workspace.fs.readDirectory(folder))
    edit.deleteFile(vscode.Uri.joinPath(folder, name), { recursive: true });
  await vscode.workspace.applyEdit(edit);
}

const actions = {
  /** A value of null removes the setting. */
  async configure({ user = {}, workspace = {} }) {
    await configure(user, Global);
    await configure(workspace, Workspace);
  },

  showSampleMoves: () => command('showSampleMoves'),

  async clear() {
    await run('workbench.action.closeQuickOpen', 'testing.stopContinuousRun', 'testing.cancelRun');
    await command('stopImporting');
    await closeEverything();
    await emptyFolder(vscode.workspace.workspaceFolders[0].uri);
    await run('testing.clearTestResults', 'workbench.action.closePanel', 'notifications.clearAll');
  },

  async fill(files) {
    const folder = vscode.workspace.workspaceFolders[0].uri;
    writeFiles(folder.fsPath, files);
    // VS Code may still hold the text of an earlier file of the same name.
    for (const document of vscode.workspace.textDocuments) {
      if (document.uri.scheme !== 'file' || !(vscode.workspace.asRelativePath(document.uri) in files)) continue;
      await vscode.window.showTextDocument(document);
      await run('workbench.action.files.revert', 'workbench.action.closeActiveEditor');
    }
    await run('workbench.files.action.refreshFilesExplorer');
  },
};

export function activate(context) {
  const server = createServer(async (request, response) => {
    try {
      await actions[request.url.slice(1)](await json(request));
      response.end();
    } catch (error) {
      response.writeHead(500).end(error.stack);
    }
  });
  server.listen(0, '127.0.0.1', () => writeFileSync(process.env.DRIVER_PORT_FILE, String(server.address().port)));
  context.subscriptions.push({ dispose: () => server.close() });
}
