import type { Server } from 'node:http';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { logError, orElse } from '../../core/log';
import { type ImportedProblem, startReceiver } from '../../own/importing/receiver';
import { filesSettingOf, writeProblem } from '../../own/importing/write-problem';
import { notify, statusItem } from '../notifications';
import { pickExtension } from './languages';
import { templateFor } from './template';

const DEFAULT_PORT = 10043;

/** Listens for problems from the browser, from when the user asks until they stop it. */
export class Importer implements vscode.Disposable {
  private readonly status: vscode.StatusBarItem = statusItem('import');
  private server: Server | undefined;
  private lastBatch: string | undefined;

  /** `onOpened` hears of the first solution of each import. */
  constructor(private readonly onOpened: (solution: vscode.Uri) => Promise<void>) {
    this.status.command = 'blocksJudge.stopImporting';
    this.status.tooltip = t(
      'Click the green plus of Competitive Companion in your browser. Click here to stop listening.',
    );
  }

  async start(): Promise<void> {
    if (this.server)
      return notify(
        'information',
        t('Already listening. Click the green plus of Competitive Companion in your browser.'),
      );
    const active = vscode.window.activeTextEditor?.document.uri;
    const folder = ((active && vscode.workspace.getWorkspaceFolder(active)) ?? vscode.workspace.workspaceFolders?.[0])
      ?.uri;
    if (folder?.scheme !== 'file')
      return notify('information', t('Open a folder first. The problems are written into it.'));
    const settings = vscode.workspace.getConfiguration('blocksJudge');
    const extension = await pickExtension(t('Which language do you solve in?'), {
      preset: settings.get('importLanguage'),
    });
    if (!extension || this.server) return;

    const wanted = settings.get('importPort');
    const port =
      typeof wanted === 'number' && Number.isInteger(wanted) && wanted > 0 && wanted < 65_536 ? wanted : DEFAULT_PORT;
    try {
      this.server = await startReceiver(port, {
        onProblem: (problem) => this.receive(problem, folder, extension),
        onRefusal,
      });
    } catch (error) {
      logError(error);
      const isBusy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      const reason = isBusy
        ? t('Port {0} is in use, perhaps by another window.', port)
        : t('Port {0} cannot be opened.', port);
      return notify(
        'error',
        `${reason} ${t('Competitive Companion also sends to 1327, 4244, 6174, 10042 and 10045.')}`,
        {
          title: t('Open settings'),
          run: () => vscode.commands.executeCommand('workbench.action.openSettings', 'blocksJudge.importPort'),
        },
      );
    }
    this.status.text = `$(radio-tower) ${t('Importing on port {0}', port)}`;
    this.status.show();
    if (vscode.env.remoteName) await forward(port);
  }

  stop(): void {
    this.server?.close().closeAllConnections();
    this.server = undefined;
    this.status.hide();
  }

  dispose(): void {
    this.stop();
    this.status.dispose();
  }

  private async receive(problem: ImportedProblem, folder: vscode.Uri, extension: string): Promise<void> {
    const template = await templateFor(extension, folder.fsPath);
    const { solution, isNew } = await writeProblem(folder.fsPath, problem, template).catch((error: unknown) => {
      notify('error', t('The problem could not be written into the folder.'));
      throw error;
    });
    if (!isNew) notify('information', t('This problem was imported before. Its files were left as they are.'));
    else if (problem.interactive)
      notify(
        'information',
        t(
          'This problem is interactive. Its samples show a dialogue, so an example interactor was written in their place.',
        ),
      );
    else if (problem.tests.length === 0)
      notify('warning', t('The page had no samples. Check the solution, and you can paste one.'));
    if (
      [problem.input, problem.output].some((stream) => stream && !stream.type.startsWith('std')) &&
      !filesSettingOf(problem)
    )
      notify(
        'warning',
        t(
          "This problem's judge uses named files. Checks here use standard input and output, so open the files only in the version that you submit.",
        ),
      );
    const isFirst = !problem.batch || problem.batch.id !== this.lastBatch;
    this.lastBatch = problem.batch?.id;
    if (!isFirst) return;
    const uri = vscode.Uri.file(solution);
    await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One, preview: false });
    await this.onOpened(uri);
  }
}

/** Over SSH or in a container, the browser is on another machine, and sends only to that machine's own port. */
async function forward(port: number): Promise<void> {
  const address = vscode.Uri.parse(`http://127.0.0.1:${port}`);
  const { authority } = await vscode.env.asExternalUri(address).then(undefined, orElse({ authority: '' }));
  if (authority === `127.0.0.1:${port}` || authority === `localhost:${port}`) return;
  notify(
    'warning',
    t(
      'Port {0} could not be forwarded. If your browser and this folder are on different computers, forward it in the Ports view.',
      port,
    ),
  );
}

function onRefusal(reason: 'oversized' | 'malformed'): void {
  notify(
    'warning',
    reason === 'oversized'
      ? t('A problem over 16 MB was refused.')
      : t('Something that is not a problem from Competitive Companion was refused.'),
  );
}
