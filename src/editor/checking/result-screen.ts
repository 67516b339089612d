import { basename, parse } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { type Report, compilerLogOf, counterexampleOf } from '../../judge/report';
import { progressText, shownOutput } from '../../judge/wording';
import { isOwnProblem } from '../../own/problem-id';
import { printedAnswers } from '../../problems/output';
import { findProblem, inputSuffix } from '../../problems/registry';
import { type ProblemRef, nameOf } from '../../subjects/identify';
import type { Action, ResultContent, ResultText } from '../../webview/messages';
import { type FileMoves, afterMove } from '../file-moves';
import type { Inputs } from '../inputs/inputs';
import { SampleList } from '../own/sample-list';
import { type Screen, isPanelTab } from '../panel/panel';
import { baseName, documentOf } from '../views';
import type { Checker } from './checker';
import { currentRangeOf } from './diagnostics';
import { chooseCompiler, keptInputsFor, mayRun, problemFor, reportUnsaved } from './environment';
import type { Marks } from './marks';
import { excerptOf } from './result-excerpt';
import type { Solution, SolutionStore } from './solution-store';

interface Context {
  readonly store: SolutionStore;
  readonly checker: Checker;
  readonly inputs: Inputs;
  readonly marks: Marks;
  readonly fileMoves: FileMoves;
}

/** The result of one solution, as the store has it at each moment. */
export class ResultScreen implements Screen {
  private readonly changed: vscode.EventEmitter<void> = new vscode.EventEmitter();
  private readonly listeners: vscode.Disposable;
  /** What has been worked out for the report on show. */
  private prepared: { report: Report; excerpt: ReturnType<typeof excerptOf>; kept?: string } | undefined;
  private readonly samples: SampleList;
  readonly onDidChange: vscode.Event<void> = this.changed.event;

  constructor(
    private uri: vscode.Uri,
    private readonly context: Context,
  ) {
    this.samples = new SampleList(context.checker, () => this.changed.fire());
    this.listeners = vscode.Disposable.from(
      this.changed,
      context.store.onDidChange((changed) => changed.toString() === this.uri.toString() && this.changed.fire()),
      context.fileMoves.onDidMove((move) => {
        this.uri = afterMove(this.uri, move) ?? this.uri;
        this.prepared = undefined;
        this.changed.fire();
      }),
    );
  }

  get title(): string {
    return t('Result: {0}', baseName(this.uri));
  }

  content(): ResultContent {
    const { solution, report, problem } = this;
    if (report && this.prepared?.report !== report) this.prepare(report);
    const prepared = report && this.prepared;
    const replay = report && counterexampleOf(report)?.replay;
    return {
      kind: 'result',
      name: baseName(this.uri),
      problemName: problem && nameOf(problem),
      own: problem?.files && this.samples.content(problem.files),
      ...(prepared?.excerpt ?? { cut: [], firstOutputLine: 1 }),
      progress: solution?.progress && progressText(solution.progress),
      notice: noticeOn(solution),
      isStale:
        report !== undefined &&
        report === solution?.result?.report &&
        (solution.isStale === true || solution.progress !== undefined),
      canCheck: solution !== undefined,
      keptAs: prepared?.kept && basename(prepared.kept),
      game: report && replay && { problemId: report.problemId, ...replay },
    };
  }

  async act(action: Action): Promise<void> {
    const { report, uri } = this;
    const input = report && counterexampleOf(report)?.input;
    switch (action.type) {
      case 'checkAgain':
        return this.checkAgain();
      case 'cancel':
        return this.context.checker.cancel(uri);
      case 'chooseCompiler':
        if (report?.verdict === 'inconclusive' && (await chooseCompiler(report.missingLanguage))) this.checkAgain();
        return;
      case 'copyInput':
        await vscode.env.clipboard.writeText(input ?? '');
        return void vscode.window.setStatusBarMessage(t('Copied the input.'), 3000);
      case 'keep':
        return this.keep();
      case 'goTo':
        return this.goTo(action.file, action.line);
      case 'open':
        return report && this.open(report, action.text);
      case 'select':
        return;
      default:
        return (
          this.solution &&
          this.problem?.files &&
          this.samples.act(action, this.problem.files, this.solution, this.sourceColumn())
        );
    }
  }

  saved(): { solution: string } {
    return { solution: this.uri.toString() };
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private get solution(): Solution | undefined {
    return this.context.store.get(this.uri);
  }

  private get problem(): ProblemRef | undefined {
    return this.solution && problemFor(this.solution);
  }

  /** A failure shows as soon as it is known, while its line is still being looked for. */
  private get report(): Report | undefined {
    const { progress, result } = this.solution ?? {};
    return progress?.phase === 'locating' ? progress.report : result?.report;
  }

  private checkAgain(): void {
    if (this.solution && mayRun()) void this.context.checker.check(this.uri, this.solution.problemId);
  }

  private prepare(report: Report): void {
    this.prepared = { report, excerpt: excerptOf(report) };
    const failure = counterexampleOf(report);
    if (failure && this.solution)
      void keptInputsFor(this.solution)
        .find(failure.input)
        .then((kept) => this.setKept(report, kept));
  }

  private async keep(): Promise<void> {
    const { report, solution } = this;
    const failure = report && counterexampleOf(report);
    if (failure && solution)
      this.setKept(report, await keptInputsFor(solution).keep(failure.input, failure.expected).catch(reportUnsaved));
  }

  private setKept(report: Report, kept: string | undefined): void {
    if (this.prepared?.report !== report || !kept) return;
    this.prepared.kept = kept;
    this.changed.fire();
  }

  private async goTo(file: string, line: number): Promise<void> {
    const { report } = this;
    const places = report ? [report.location, ...report.warnings, ...('errors' in report ? report.errors : [])] : [];
    const place = places.find((candidate) => candidate?.file === file && candidate.line === line);
    if (!place) return;
    const document = await vscode.workspace.openTextDocument(vscode.Uri.file(file));
    const { start } = currentRangeOf(place) ?? new vscode.Range(line - 1, 0, line - 1, 0);
    await vscode.window.showTextDocument(document, {
      viewColumn: this.sourceColumn(),
      selection: new vscode.Range(start, start),
    });
  }

  private async open(report: Report, text: ResultText): Promise<void> {
    const { name } = parse(this.uri.fsPath);
    const viewColumn = this.sourceColumn();
    const documentFor = (suffix: string, content: string = ''): Promise<vscode.TextDocument> =>
      documentOf(name + suffix, content, this.uri);
    const { input, expected, actual = '' } = counterexampleOf(report) ?? {};
    if (text === 'output' && expected !== undefined) {
      const [right, printed] = await Promise.all(
        [expected, actual].map((side) => documentFor('.output.txt', shownOutput(report, side))),
      );
      await vscode.commands.executeCommand(
        'vscode.diff',
        right.uri,
        printed.uri,
        `${t('Expected output')} ↔ ${t('Your output')}`,
        { viewColumn },
      );
      return;
    }
    const game = findProblem(report.problemId);
    const [suffix, content] = {
      input: [`.failing${game ? inputSuffix(game) : '.txt'}`, input],
      output: ['.output.txt', actual],
      stderr: ['.stderr.txt', report.stderr],
      log: ['.compiler.txt', compilerLogOf(report)],
    }[text];
    const { document } = await vscode.window.showTextDocument(await documentFor(suffix ?? '', content), { viewColumn });
    const analysis = report.verdict === 'wrong-answer' ? await this.context.inputs.finished(document) : undefined;
    const snapshot = this.solution?.result?.snapshot;
    if (!analysis || !snapshot) return;
    const marks = printedAnswers(actual, analysis.keys.length).map((printed) => ({ printed }));
    await this.context.marks.set(analysis, marks, snapshot);
  }

  /** Documents open where the source is, so that the result stays in sight. */
  private sourceColumn(): vscode.ViewColumn {
    const others = vscode.window.tabGroups.all.filter(({ tabs }) => !tabs.some(isPanelTab));
    const isSource = ({ input }: vscode.Tab): boolean =>
      input instanceof vscode.TabInputText && input.uri.toString() === this.uri.toString();
    return (others.find(({ tabs }) => tabs.some(isSource)) ?? others.at(0))?.viewColumn ?? vscode.ViewColumn.Beside;
  }
}

function noticeOn(solution: Solution | undefined): string | undefined {
  if (!solution) return t('This solution has been deleted or forgotten.');
  if (solution.progress) return undefined;
  if (solution.isStale)
    return isOwnProblem(solution.problemId)
      ? t('The source, or a file of its problem, has changed since this result.')
      : t('The source has changed since this result.');
  if (solution.wasCancelled)
    return solution.result
      ? t('The check was cancelled. This is the result before it.')
      : t('The check was cancelled.');
  return solution.result ? undefined : t('This file has not been checked yet.');
}
