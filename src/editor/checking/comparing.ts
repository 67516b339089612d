import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { printOutput } from '../../problems/output';
import { MAX_TEXT_LENGTH } from '../../problems/pasted/size-limits';
import { valuesOf } from '../../problems/read';
import { CompileError, withProgram } from '../../judge/build';
import { Referee, type Trial } from '../../judge/referee';
import { usageText } from '../../judge/report-text';
import { userStage } from '../../judge/stages';
import { languageOf } from '../../judge/toolchains';
import { compareOutput, isOverLimit, verdictName } from '../../judge/verdicts';
import type { Analysis } from '../inputs/analysis';
import { notify, showIfSlow, stderrChoices } from '../notifications';
import { withoutIcons } from '../plain-text';
import type { InputCommands } from '../inputs/commands';
import { baseName, solutionBehind } from '../views';
import type { Checking } from './checking';
import { type CompileErrors, announceCompileError } from './compile-errors';
import { buildRequest, mayRun, reportCannotRun, toolchainsFor } from './environment';
import type { Marks } from './marks';
import { watchSource } from './source-watch';

/** The commands that set the user's answers beside ours in an input document. */
export class Comparing {
  constructor(
    private readonly solving: InputCommands,
    private readonly checking: Checking,
    private readonly marks: Marks,
    private readonly compileErrors: CompileErrors,
  ) {}

  async runOnInput(uri?: vscode.Uri): Promise<void> {
    const analysis = mayRun() ? await this.solving.solved(uri) : undefined;
    if (!analysis) return;
    const stopper = new AbortController();
    let solution: vscode.Uri | undefined;
    try {
      solution = solutionBehind(analysis.document.uri) ?? (await this.pickSolution(analysis));
      if (solution && mayRun(solution)) await this.run(analysis, solution, stopper);
    } catch (error) {
      if (error instanceof CompileError && solution) {
        this.compileErrors.set(solution, error.log);
        announceCompileError(error.log);
      } else if (!stopper.signal.aborted) {
        reportCannotRun(error);
      }
    }
  }

  async compareWithOutput(uri?: vscode.Uri): Promise<void> {
    const analysis = await this.solving.solved(uri);
    if (!analysis) return;
    const [clipboard, file] = [t('From the clipboard'), t('From a file…')];
    const choice = await vscode.window.showQuickPick([clipboard, file], { placeHolder: t('Where is your output?') });
    const source = choice === file ? (await vscode.window.showOpenDialog())?.[0] : undefined;
    if (choice !== clipboard && !source) return;
    if (source && (await vscode.workspace.fs.stat(source)).size > MAX_TEXT_LENGTH)
      return notify('error', t('That output is over the size limit of 16 MB.'));
    const text = source
      ? (await vscode.workspace.openTextDocument(source)).getText()
      : await vscode.env.clipboard.readText();
    if (text.trim() === '') return notify('information', t('That output is empty.'));

    const output = text.normalize('NFKC');
    const differing = this.marks.set(analysis, output, source);
    const verdict = compareOutput(text.replace(/^\ufeff/, ''), printOutput(analysis.answers()));
    if (differing > 0) notify('warning', t('Answers that differ: {0} of {1}.', differing, analysis.keys.length));
    else if (verdict === 'accepted') notify('information', t('Your output matches.'));
    else
      notify(
        'warning',
        t(
          'The values are right, but the text around them is not. Print exactly the expected lines, with no debug output.',
        ),
      );
  }

  private async run(analysis: Analysis, solution: vscode.Uri, stopper: AbortController): Promise<void> {
    const { problem, reading, document } = analysis;
    const cases = valuesOf(reading);
    let isStale = false;
    const watch = watchSource(solution, (isSaved) => (isStale ||= !isSaved));
    const trial = await showIfSlow(t('Running your solution'), stopper, (): Promise<Trial> =>
      withProgram(buildRequest(solution, stopper.signal), problem.limits, async (program) => {
        const referee = new Referee(problem, program, () => analysis.answers(), stopper.signal);
        return referee.retimed(await referee.try(cases), true);
      }),
    ).finally(() => void watch.dispose());
    this.compileErrors.set(solution);
    this.checking.solutions.add(solution, problem);
    if (!isStale) this.marks.set(analysis, trial.run.stdout, solution);

    const choices = stderrChoices(trial.run.stderr);
    const summary = `${verdictName(trial.verdict)} · ${usageText(trial.run)}`;
    if (trial.verdict === 'accepted') return notify('information', summary, ...choices);
    const stage = userStage('own', [{ name: baseName(document.uri), cases }]);
    choices.unshift({ title: t('Shrink the input'), run: () => this.checking.checkStages(solution, problem, [stage]) });
    const isUnfair =
      reading.findings.some(({ kind }) => kind === 'limit') ||
      (isOverLimit(trial.verdict) && cases.length > problem.cases.perFile.timed);
    notify(
      'warning',
      isUnfair
        ? t("No verdict: this input goes beyond the judge's limits, so a right solution may fail on it.")
        : summary,
      ...choices,
    );
  }

  /** Asks only if more than one file could be meant. */
  private async pickSolution({ problem }: Analysis): Promise<vscode.Uri | undefined> {
    const { solutions } = this.checking;
    const toolchains = toolchainsFor();
    const couldSolve = (uri: vscode.Uri): boolean =>
      uri.scheme === 'file' &&
      languageOf(uri.fsPath, toolchains) !== undefined &&
      (solutions.get(uri)?.problem ?? problem) === problem;
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    const open = tabs
      .flatMap(({ input }) => (input instanceof vscode.TabInputText ? input.uri : []))
      .filter(couldSolve);
    const checked = solutions
      .all()
      .filter((solution) => solution.problem === problem)
      .reverse();
    const candidates = [
      ...new Map([...open, ...checked.map(({ uri }) => uri)].map((uri) => [uri.toString(), uri])).values(),
    ];
    if (candidates.length === 1) return candidates[0];

    const items = candidates.map((uri) => ({
      label: withoutIcons(baseName(uri)),
      description: withoutIcons(vscode.workspace.asRelativePath(uri)),
      uri,
    }));
    const picked = await vscode.window.showQuickPick([...items, { label: t('From a file…'), uri: undefined }], {
      placeHolder: t('Which solution?'),
    });
    return picked && (picked.uri ?? (await vscode.window.showOpenDialog())?.[0]);
  }
}
