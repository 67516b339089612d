import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { CheckEvent, Report } from '../../judge/check';
import { diffSides, hasRun, headline, progressText, reportText, stageText } from '../../judge/report-text';
import type { StageId } from '../../judge/stages';
import type { CheckedSolution } from './solutions';

const REDRAW_MS = 200;

/** Writes one check of one solution into the Testing view. */
export class Recording {
  private drawnAt: number = 0;
  private readonly pending: Set<StageId> = new Set();
  private status: vscode.Disposable | undefined;

  constructor(
    private readonly run: vscode.TestRun,
    private readonly solution: CheckedSolution,
  ) {
    run.started(solution.item);
  }

  expect(stages: readonly StageId[]): void {
    for (const id of stages) {
      this.pending.add(id);
      this.stage(id).description = undefined;
      this.run.enqueued(this.stage(id));
    }
  }

  progress(event: CheckEvent): void {
    if (event.type === 'running' && event.correct === 0) {
      this.run.started(this.stage(event.stage));
    } else if (event.type === 'finished' && hasRun(event.result)) {
      const { id, failure, cpuMs } = event.result;
      this.stage(id).description = stageText(event.result);
      if (!failure) this.settle(id, (item) => this.run.passed(item, cpuMs));
    } else if (event.type === 'finished') {
      this.stage(event.result.id).description = t('none');
      this.settle(event.result.id, (item) => this.run.skipped(item));
    } else if (Date.now() - this.drawnAt < REDRAW_MS) {
      return;
    }
    this.drawnAt = Date.now();
    this.describe(progressText(event));
    this.status?.dispose();
    this.status = vscode.window.setStatusBarMessage(`$(sync~spin) ${progressText(event)}`);
  }

  print(text: string): void {
    this.run.appendOutput(text.replace(/[^\P{Cc}\n\t]/gu, '').replaceAll('\n', '\r\n'), undefined, this.solution.item);
  }

  finish(report: Report, seed: number): void {
    const { item, uri } = this.solution;
    this.print(reportText(report, seed));
    if (report.counterexample?.isLegal === false) {
      this.run.skipped(item);
      return this.close(headline(report));
    }
    for (const stage of report.stages.filter(({ failure }) => failure)) {
      const message =
        stage.id === report.counterexample?.stage
          ? failureMessage(report, uri)
          : new vscode.TestMessage(stageText(stage));
      this.settle(stage.id, (child) => this.run.failed(child, message, stage.cpuMs));
    }
    if (report.verdict === 'accepted') this.run.passed(item);
    else this.run.failed(item, report.compilerLog === undefined ? [] : new vscode.TestMessage(report.compilerLog));
    this.close(headline(report));
  }

  /** Without an error, the check was cancelled. */
  abandon(error?: Error): void {
    if (error) this.run.errored(this.solution.item, new vscode.TestMessage(error.message));
    else this.run.skipped(this.solution.item);
    this.close(error ? t('could not be run') : t('cancelled'));
  }

  private close(outcome: string): void {
    for (const id of this.pending) this.settle(id, (item) => this.run.skipped(item));
    this.describe(outcome);
    this.status?.dispose();
  }

  private settle(id: StageId, mark: (item: vscode.TestItem) => void): void {
    this.pending.delete(id);
    mark(this.stage(id));
  }

  private describe(state: string): void {
    this.solution.item.description = `${this.solution.problem.name} · ${state}`;
  }

  private stage(id: StageId): vscode.TestItem {
    return this.solution.item.children.get(id) ?? this.solution.item;
  }
}

function failureMessage(report: Report, solution: vscode.Uri): vscode.TestMessage {
  const failure = report.counterexample;
  const text = [headline(report), ...(failure?.notes ?? [])].join(' · ');
  const sides = diffSides(report);
  const message = sides
    ? vscode.TestMessage.diff(text, sides.expected, sides.actual)
    : new vscode.TestMessage([text, failure?.stderr].join('\n\n').trimEnd());
  message.location = new vscode.Location(solution, new vscode.Position(0, 0));
  return message;
}
