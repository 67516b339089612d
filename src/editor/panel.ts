import { t } from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import { outputLine } from '../core/output';
import { listMoves } from '../core/play';
import type { Solution } from '../core/problem';
import { problemById } from '../problems/registry';
import { type FromPage, type ShownCase, type ToPage, fromPageSchema } from '../webview/messages';
import type { Solver } from '../worker/solver';
import type { Analysis } from './analysis';
import { followCase } from './follow-case';
import type { Inputs } from './inputs';
import { reportSolverFailure, showIfSlow } from './notifications';
import { baseName } from './views';

/** A case of a document. The key and count are those last seen, to find it again after an edit. */
export interface Target {
  readonly document: vscode.TextDocument;
  readonly caseIndex: number;
  readonly caseKey: string;
  readonly caseCount?: number;
}

/** Keeps an open panel supplied with its case. */
export class Panel {
  isDisposed: boolean = false;
  private target: Target | undefined;
  private followed: Analysis | undefined;
  private shown: ShownCase | undefined;
  private loading: AbortController = new AbortController();
  private advising: AbortController = new AbortController();

  constructor(
    readonly view: vscode.WebviewPanel,
    private readonly inputs: Inputs,
    private readonly solver: Solver,
  ) {
    const listeners = vscode.Disposable.from(
      view.webview.onDidReceiveMessage((data: unknown) => {
        const message = v.safeParse(fromPageSchema, data);
        if (message.success) void this.receive(message.output);
      }),
      inputs.onDidChange((document) => {
        if (document !== this.target?.document) return;
        const analysis = inputs.analysisOf(document);
        const hasNews = analysis?.keys.length ? analysis !== this.followed : analysis?.status !== 'working';
        if (hasNews) void this.refresh();
      }),
    );
    view.onDidDispose(() => {
      this.isDisposed = true;
      listeners.dispose();
      this.loading.abort();
      this.advising.abort();
    });
  }

  async show(target: Target | undefined): Promise<void> {
    this.target = target;
    await this.refresh();
  }

  async copyMoves(): Promise<void> {
    if (!this.shown) return;
    const { place, testCase, solution } = this.shown;
    const lines = [
      outputLine(solution.answer, place.caseIndex),
      ...listMoves(problemById(place.problemId), testCase, solution.moves),
    ];
    await vscode.env.clipboard.writeText(`${lines.join('\n')}\n`);
    vscode.window.setStatusBarMessage(t('Copied the moves.'), 3000);
  }

  private async receive(message: FromPage): Promise<void> {
    switch (message.type) {
      case 'ready':
        return this.refresh();
      case 'copy':
        return this.copyMoves();
      case 'select': {
        const analysis = this.target && this.inputs.analysisOf(this.target.document);
        if (analysis && message.caseIndex < analysis.keys.length)
          await this.show(targetIn(analysis, message.caseIndex));
        return;
      }
      case 'outlook': {
        if (message.caseKey !== this.shown?.place.caseKey) return;
        this.advising.abort();
        const controller = (this.advising = new AbortController());
        const solution = await this.solve(this.shown.place.problemId, this.shown.testCase, message.played, controller);
        if (controller === this.advising) this.post({ type: 'outlook', request: message.request, solution });
      }
    }
  }

  private async refresh(): Promise<void> {
    this.loading.abort();
    const controller = (this.loading = new AbortController());
    const { target } = this;
    const analysis = target && this.inputs.analysisOf(target.document);
    if (!analysis)
      return this.notice(t('The input of this panel is closed or no longer solved. Click a case to show it here.'));
    if (analysis.status === 'invalid')
      return this.notice(t('The input has an error. The moves come back when it is mended.'));
    if (analysis.keys.length === 0 && analysis.status !== 'solved') {
      return this.notice(analysis.status === 'working' ? t('solving…') : t('Solving was stopped.'));
    }

    const { keys, problem } = (this.followed = analysis);
    const caseIndex = followCase(target.caseIndex, target.caseKey, target.caseCount ?? Infinity, keys);
    if (caseIndex === undefined)
      return this.notice(t('Case {0} is no longer in the input.', target.caseIndex + 1), keys.length);
    this.target = targetIn(analysis, caseIndex);

    const place = { uri: target.document.uri.toString(), problemId: problem.id, caseIndex, caseKey: keys[caseIndex] };
    const testCase = analysis.reading.cases[caseIndex].value;
    const isSameCase = this.shown?.place.problemId === problem.id && this.shown.place.caseKey === place.caseKey;
    const slow = setTimeout(() => controller.signal.aborted || this.notice(t('solving…'), keys.length), 200);
    const solution = isSameCase ? this.shown?.solution : await this.solve(problem.id, testCase, [], controller);
    clearTimeout(slow);
    if (controller !== this.loading) return;
    if (!solution) return this.notice(t('Solving was stopped.'), keys.length);
    this.shown = { documentName: baseName(target.document.uri), place, caseCount: keys.length, testCase, solution };
    this.post({ type: 'case', shown: this.shown });
  }

  private async solve(
    problemId: string,
    testCase: unknown,
    played: readonly unknown[],
    controller: AbortController,
  ): Promise<Solution | undefined> {
    try {
      return await showIfSlow(t('Finding the optimal moves'), controller, () =>
        this.solver.run('solve', { problemId, testCase, played }, controller.signal),
      );
    } catch (error) {
      if (!controller.signal.aborted) reportSolverFailure(error);
      return undefined;
    }
  }

  private notice(text: string, caseCount: number = 0): void {
    this.shown = undefined;
    this.post({ type: 'notice', text, caseCount });
  }

  private post(message: ToPage): void {
    if (!this.isDisposed) void this.view.webview.postMessage(message);
  }
}

export function targetIn({ document, keys }: Analysis, caseIndex: number): Target {
  return { document, caseIndex, caseKey: keys[caseIndex], caseCount: keys.length };
}
