import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { logError } from '../../core/log';
import { freshSeed } from '../../core/random';
import { type Part, stageIdsOf } from '../../judge/plan';
import { type Progress, inconclusive } from '../../judge/report';
import { progressText } from '../../judge/wording';
import { pathsOf } from '../../own/files';
import type { Mark } from '../../setup/game-marks';
import { runJob } from '../../worker/judge-process';
import { link } from '../commands';
import { statusItem } from '../notifications';
import { Subscriber } from '../subscriber';
import { circumstancesFor, problemFor, settingsFor } from './environment';
import { afterPartialRun } from './merge-results';
import type { Result } from './result-files';
import { RunQueue } from './run-queue';
import type { SolutionStore } from './solution-store';

export interface Checked {
  readonly result: Result;
  readonly marks: readonly Mark[];
}

/** The one path by which the editor runs a solution. What comes of it goes into the store. */
export class CheckRunner extends Subscriber {
  private readonly queue: RunQueue = new RunQueue();
  private readonly status: vscode.StatusBarItem = statusItem('check');

  constructor(private readonly store: SolutionStore) {
    super();
    this.subscriptions.push(
      this.status,
      { dispose: () => this.queue.cancelAll() },
      store.onDidChange((uri) => {
        if (!store.get(uri)) this.cancel(uri);
        this.drawStatus();
      }),
      store.onDidDisturbCheck(({ uri, problemId }) => this.check(uri, problemId)),
    );
  }

  /**
   * Undefined if it was cancelled, or overtaken by a newer check of the same file.
   * Marking only sets the program's answers beside ours, and leaves a failure that stands alone.
   */
  check(uri: vscode.Uri, problemId: string, part?: Part, isMarking: boolean = false): Promise<Checked | undefined> {
    const key = uri.toString();
    this.store.add(uri, problemId);
    this.store.startCheck(uri, part && stageIdsOf(part));
    return this.queue.add(key, async (signal, hurry) => {
      const checked = await this.run(uri, problemId, { part, isMarking }, signal, hurry);
      const result = checked?.result;
      if (!this.queue.isLatest(key, signal)) return undefined;
      const { result: previous, isStale } = this.store.get(uri) ?? {};
      const standing = isStale ? undefined : previous;
      if (!result) await this.store.setResult(uri, previous, true);
      else await this.store.setResult(uri, part ? afterPartialRun(standing, result, !isMarking) : result);
      return checked;
    });
  }

  cancel(uri: vscode.Uri): void {
    this.queue.cancel(uri.toString());
  }

  private async run(
    uri: vscode.Uri,
    problemId: string,
    scope: { part?: Part; isMarking: boolean },
    signal: AbortSignal,
    hurry: AbortSignal,
  ): Promise<Checked | undefined> {
    // Passing with other cases would not undo a failure, so a stage is repeated as it was.
    const seed = (scope.part && this.store.get(uri)?.result?.report.seed) ?? freshSeed();
    let known: Pick<Progress, 'samples' | 'report'> = {};
    const onProgress = (progress: Progress): void => {
      known = { samples: progress.samples ?? known.samples, report: progress.report ?? known.report };
      this.store.setProgress(uri, { ...progress, ...known });
    };
    try {
      const problem = problemFor({ uri, problemId });
      const job = { ...settingsFor(uri), ...scope, path: uri.fsPath, problem, seed, tests: this.store.get(uri)?.tests };
      const problemFiles = problem.files && pathsOf(problem.files);
      const { result, snapshot } = await runJob('check', job, circumstancesFor(uri), signal, onProgress, hurry);
      return { result: { report: result.report, snapshot, problemFiles }, marks: result.marks };
    } catch (error) {
      if (signal.aborted) return undefined;
      logError(error);
      return { result: { report: inconclusive(error, { problemId, seed }), snapshot: {} }, marks: [] };
    }
  }

  private drawStatus(): void {
    const running = this.store.all().find(({ progress }) => progress && progress.phase !== 'waiting');
    if (!running?.progress) return this.status.hide();
    this.status.text = `$(sync~spin) ${progressText(running.progress)}`;
    this.status.command = link(t('Show result'), 'showResult', running.uri);
    this.status.show();
  }
}
