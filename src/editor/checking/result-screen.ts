import { existsSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Part } from '../../judge/plan';
import { GENERATOR_ONLY } from '../../format/settings';
import { type Report, compilerLogOf, counterexampleOf } from '../../judge/report';
import { progressText, shownOutput } from '../../judge/wording';
import { answersBeside, isProblemFile, stemOf } from '../../own/files';
import { isOwnProblem } from '../../own/problem-id';
import { printedAnswers } from '../../problems/output';
import { findProblem, inputSuffix } from '../../problems/registry';
import { debugFamilyOf } from '../../runner/toolchains';
import type { DebugInput } from '../../subjects/debuggee';
import { type ProblemRef, nameOf } from '../../subjects/identify';
import type { Action, ResultContent, ResultText, SampleAction } from '../../webview/messages';
import { uriInTab } from '../documents';
import { afterMove } from '../file-moves';
import { copyText } from '../notifications';
import { confirmDraft, guessFormat } from '../own/drafts';
import { readStatement } from '../own/pasting';
import { addHelper, addSetting, copyBruteForce, openFormat } from '../own/next-steps';
import { type Runs, ownContentOf } from '../own/sample-cards';
import { type Screen, isPanelTab } from '../panel/panel';
import type { Parts } from '../parts';
import { Observable } from '../subscriber';
import { baseName, documentOf } from '../views';
import { currentRangeOf } from './diagnostics';
import { chooseCompiler, keptInputsFor, mayRun, problemFor, reportUnsaved, setCompiler } from './environment';
import { excerptOf } from './result-excerpt';
import type { Solution } from './solution-store';

/** The result of one solution, as the store has it at each moment. */
export class ResultScreen extends Observable implements Screen {
  /** What has been worked out for the report on show. */
  private prepared: { report: Report; excerpt: ReturnType<typeof excerptOf>; kept?: string } | undefined;

  constructor(
    private uri: vscode.Uri,
    private readonly parts: Parts,
  ) {
    super();
    this.subscriptions.push(
      parts.sampleFiles.onDidChange(() => this.changed.fire()),
      parts.sources.onDidChange(({ path }) => isProblemFile(path) && this.changed.fire()),
      parts.store.onDidChange((changed) => changed.toString() === this.uri.toString() && this.changed.fire()),
      parts.fileMoves.onDidMove((move) => {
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
    const isThere = solution !== undefined || existsSync(this.uri.fsPath);
    const replay = report && counterexampleOf(report)?.replay;
    return {
      kind: 'result',
      name: baseName(this.uri),
      problemName: problem && nameOf(problem),
      testsName: solution?.tests && basename(solution.tests),
      own:
        problem?.files &&
        ownContentOf(problem.files, this.runs, this.parts.sampleFiles.lastDeleted(problem.files.stem)?.path),
      ...(prepared?.excerpt ?? { cut: [], firstOutputLine: 1 }),
      progress: solution?.progress && progressText(solution.progress),
      notice: isThere ? noticeOn(solution) : t('This solution has been deleted.'),
      isStale:
        report !== undefined &&
        report === solution?.result?.report &&
        (solution.isStale === true || solution.progress !== undefined),
      canCheck: isThere,
      canDebug: solution !== undefined && debugFamilyOf(this.uri.path) !== undefined,
      keptAs: prepared?.kept && basename(prepared.kept),
      game: report && replay && { problemId: report.problemId, ...replay },
    };
  }

  async act(action: Action): Promise<void> {
    if ('path' in action) return this.actOnSample(action).catch(reportUnsaved);
    const { report, uri } = this;
    const files = this.problem?.files;
    switch (action.type) {
      case 'checkAgain':
        return this.checkAgain();
      case 'showLog':
        return vscode.commands.executeCommand('blocksJudge.showLog');
      case 'cancel':
        return this.parts.checker.cancel(uri);
      case 'chooseCompiler':
        if (report?.verdict === 'inconclusive' && (await chooseCompiler(report.missingLanguage, report.sharedCompiler)))
          await this.checkAgain();
        return;
      case 'usePyPy':
        if (report?.pypy) await setCompiler('python', report.pypy);
        return this.checkAgain();
      case 'addSetting':
        if (files && report?.verdict === 'inconclusive' && report.settings?.includes(action.setting))
          await addSetting(files, action.setting);
        return this.checkAgain();
      case 'copyInput':
        return copyText((report && counterexampleOf(report)?.input) ?? '', t('Copied the input.'));
      case 'debug': {
        const failure = report && counterexampleOf(report);
        return failure && this.debug({ text: failure.input });
      }
      case 'keep':
        return this.keep();
      case 'callLegal':
        // As a sample it is legal whatever the format lacks, and the next check starts with it.
        await this.keep();
        return this.prepared?.kept === undefined ? undefined : this.checkAgain();
      case 'goTo':
        return this.goTo(action.file, action.line);
      case 'open':
        return report && this.open(report, action.text);
      case 'describeInput':
        return files && guessFormat(this.parts, files, this.sourceColumn());
      case 'confirmDraft':
        return files && confirmDraft(vscode.Uri.file(`${files.stem}.format`));
      case 'readStatement':
        return files && readStatement(this.parts, action.statement, files, this.sourceColumn());
      case 'openFormat':
        return files && openFormat(files, this.sourceColumn());
      case 'addHelper':
        // The view offers a generator only where the format's own inputs will not do.
        if (files && (await addHelper(action.role, files, uri, this.sourceColumn())) && action.role === 'gen')
          await addSetting(files, GENERATOR_ONLY);
        return;
      case 'pickBruteForce':
        if (files && (await copyBruteForce(files, uri))) await this.checkAgain();
        return;
      case 'dropTests':
        this.parts.store.setTests(uri, undefined);
        return this.checkAgain();
      case 'undoDelete':
        return files && this.parts.sampleFiles.undo(files.stem).catch(reportUnsaved);
    }
  }

  saved(): { solution: string } {
    return { solution: this.uri.toString() };
  }

  private get solution(): Solution | undefined {
    return this.parts.store.get(this.uri);
  }

  private get problem(): ProblemRef | undefined {
    return this.solution && problemFor(this.solution);
  }

  /** A failure shows as soon as it is known, while it is still being looked into. */
  private get report(): Report | undefined {
    return this.solution?.progress?.report ?? this.solution?.result?.report;
  }

  private get runs(): Runs {
    const { progress, result, isStale } = this.solution ?? {};
    const finished = result?.report.samples ?? [];
    return progress || isStale
      ? { current: progress?.samples ?? [], older: finished }
      : { current: finished, older: [] };
  }

  private async checkAgain(part?: Part): Promise<void> {
    await this.parts.sampleFiles.settled();
    if (!this.solution) await vscode.commands.executeCommand('blocksJudge.check', this.uri);
    else if (mayRun()) await this.parts.checker.check(this.uri, this.solution.problemId, part);
  }

  private async debug(input: DebugInput): Promise<void> {
    await this.parts.sampleFiles.settled();
    if (this.solution) await this.parts.debugging.start(this.solution, input, this.sourceColumn());
  }

  private async actOnSample(action: SampleAction): Promise<void> {
    const { store, sampleFiles } = this.parts;
    const { path } = action;
    // The page may name only a sample of a known problem, which need not be the one on show by now.
    if (!/\.\d+\.in$/.test(path) || store.dependingOn(path).length === 0) return;
    const { current, older } = this.runs;
    const run = [...current, ...older].find(
      ({ name }) => name === basename(path) && stemOf(path) === this.problem?.files?.stem,
    );
    switch (action.type) {
      case 'writeSample':
        return sampleFiles.write(path, action.part, action.text);
      case 'deleteSample':
        return sampleFiles.delete(path);
      case 'runSample':
        return this.checkAgain({ given: { path } });
      case 'debugSample':
        return stemOf(path) === this.problem?.files?.stem ? this.debug({ path }) : undefined;
      case 'takeOutput':
        if (run?.isWhole) await sampleFiles.write(path, 'answer', run.output.replaceAll('\r\n', '\n'));
        return this.checkAgain();
      case 'openSample': {
        const { part } = action;
        const [file] = part === 'answer' ? answersBeside(path) : [path];
        const shown =
          part === 'output' || part === 'stderr'
            ? (await documentOf(`${parse(path).name}.${part}.txt`, run?.[part] ?? '', this.uri)).uri
            : vscode.Uri.file(file);
        if (existsSync(file)) await vscode.window.showTextDocument(shown, { viewColumn: this.sourceColumn() });
      }
    }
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
      const title = `${t('Expected output')} ↔ ${t('Your output')}`;
      return vscode.commands.executeCommand('vscode.diff', right.uri, printed.uri, title, { viewColumn });
    }
    const game = findProblem(report.problemId);
    const [suffix, content] = {
      input: [`.failing${game ? inputSuffix(game) : '.txt'}`, input],
      output: ['.output.txt', actual],
      stderr: ['.stderr.txt', report.stderr],
      log: ['.compiler.txt', compilerLogOf(report)],
    }[text];
    const { document } = await vscode.window.showTextDocument(await documentFor(suffix ?? '', content), { viewColumn });
    const analysis = report.verdict === 'wrong-answer' ? await this.parts.inputs.finished(document) : undefined;
    const snapshot = this.solution?.result?.snapshot;
    if (!analysis || !snapshot) return;
    const marks = printedAnswers(actual, analysis.keys.length).map((printed) => ({ printed }));
    await this.parts.marks.set(analysis, marks, snapshot);
  }

  /** Documents open where the source is, so that the result stays in sight. */
  private sourceColumn(): vscode.ViewColumn {
    const others = vscode.window.tabGroups.all.filter(({ tabs }) => !tabs.some(isPanelTab));
    const isSource = (tab: vscode.Tab): boolean => uriInTab(tab)?.toString() === this.uri.toString();
    return (others.find(({ tabs }) => tabs.some(isSource)) ?? others.at(0))?.viewColumn ?? vscode.ViewColumn.Beside;
  }
}

function noticeOn(solution: Solution | undefined): string | undefined {
  if (!solution) return t('This file has not been checked yet.');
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
