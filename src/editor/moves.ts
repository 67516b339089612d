import { t } from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import { placeSchema } from '../webview/messages';
import type { Solver } from '../worker/solver';
import type { Analysis } from './analysis';
import type { Inputs } from './inputs';
import { notify } from './notifications';
import { Panel, type Target, targetIn } from './panel';
import { panelPage } from './panel-page';
import { targetDocument } from './prompts';
import type { Solving } from './solving';

export const PANEL_TYPE = 'blocksJudge.moves';

/** Opens the one moves panel, reuses it, and brings it back after a reload. */
export class Moves implements vscode.WebviewPanelSerializer {
  private panel: Panel | undefined;

  constructor(
    private readonly assets: vscode.Uri,
    private readonly inputs: Inputs,
    private readonly solving: Solving,
    private readonly solver: Solver,
  ) {}

  async show(uri?: unknown, caseIndex?: unknown): Promise<void> {
    const document = await targetDocument(uri);
    if (!document) return;
    // A case's lens can be clicked while later cases are still being solved.
    const current = this.inputs.analysisOf(document);
    const analysis = current?.keys.length ? current : await this.solving.solved(document.uri);
    if (!analysis) return;
    const index = typeof caseIndex === 'number' ? caseIndex : caseAtCursor(analysis);
    if (!(index in analysis.keys)) return notify('information', t('The input has no such case.'));

    if (this.panel && !this.panel.isDisposed) {
      this.panel.view.reveal();
    } else {
      await closeDormantPanels();
      this.adopt(vscode.window.createWebviewPanel(PANEL_TYPE, t('Optimal moves'), vscode.ViewColumn.Beside));
    }
    await this.panel?.show(targetIn(analysis, index));
  }

  async copy(): Promise<void> {
    await this.panel?.copyMoves();
  }

  async deserializeWebviewPanel(view: vscode.WebviewPanel, state: unknown): Promise<void> {
    const target = await savedTarget(state);
    await this.adopt(view).show(target);
  }

  private adopt(view: vscode.WebviewPanel): Panel {
    this.panel?.view.dispose();
    view.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [this.assets] };
    this.panel = new Panel(view, this.inputs, this.solver);
    view.webview.html = panelPage(view.webview, this.assets);
    return this.panel;
  }
}

/** A panel that was hidden during a reload is a bare tab until it is looked at. */
async function closeDormantPanels(): Promise<void> {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  await vscode.window.tabGroups.close(
    tabs.filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(PANEL_TYPE)),
  );
}

async function savedTarget(state: unknown): Promise<Target | undefined> {
  try {
    const { uri, caseIndex, caseKey } = v.parse(v.object({ place: placeSchema }), state).place;
    return { document: await vscode.workspace.openTextDocument(vscode.Uri.parse(uri)), caseIndex, caseKey };
  } catch {
    // The file is gone, and the panel will say so.
    return undefined;
  }
}

function caseAtCursor(analysis: Analysis): number {
  const editor = vscode.window.visibleTextEditors.find(({ document }) => document === analysis.document);
  const offset = editor ? analysis.document.offsetAt(editor.selection.active) - analysis.span.start : 0;
  return Math.max(
    0,
    analysis.reading.cases.findLastIndex(({ start }) => start <= offset),
  );
}
