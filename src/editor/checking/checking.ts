import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Answer } from '../../core/game';
import type { Problem } from '../../problems/problem';
import { freshSeed } from '../../core/random';
import { type Report, check } from '../../judge/check';
import { type Stage, allStages } from '../../judge/stages';
import type { SolverPool } from '../../worker/solver-pool';
import { targetDocument } from '../documents';
import { pickProblem } from '../prompts';
import type { CompileErrors } from './compile-errors';
import { budgetSeconds, buildRequest, mayRun, reportCannotRun } from './environment';
import { loadKeptInputs } from './kept-inputs';
import { Recording } from './recording';
import { type CheckedSolution, Solutions } from './solutions';
import { watchSource } from './source-watch';

/** One save can be reported twice: by the editor, and by the file system. */
const SAVE_PAUSE_MS = 400;

type Present = (report: Report, solution: CheckedSolution) => Promise<void>;

/** Runs checks through the Testing view, one at a time so that they do not distort each other's times. */
export class Checking implements vscode.Disposable {
  readonly solutions: Solutions;
  private readonly controller: vscode.TestController = vscode.tests.createTestController('blocksJudge', 'Blocks Judge');
  private readonly profile: vscode.TestRunProfile;
  private readonly unfinished: Map<vscode.TestItem, AbortController> = new Map();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    memory: vscode.Memento,
    private readonly solver: SolverPool,
    private readonly compileErrors: CompileErrors,
    private readonly present: Present,
  ) {
    this.solutions = new Solutions(this.controller, memory);
    this.profile = this.controller.createRunProfile(
      t('Check'),
      vscode.TestRunProfileKind.Run,
      (request, token) => this.handle(request, token),
      true,
      undefined,
      true,
    );
  }

  /** Without a problem, it uses the one remembered for the file, and asks only if there is none. */
  async checkFile(named: Problem | undefined, uri?: unknown): Promise<Report | undefined> {
    const file = uri instanceof vscode.Uri ? uri : (await targetDocument())?.uri;
    if (!file || !mayRun(file)) return undefined;
    const problem = named ?? this.solutions.get(file)?.problem ?? (await pickProblem());
    return problem && this.checkStages(file, problem);
  }

  /** Runs the given stages, or else all. */
  checkStages(file: vscode.Uri, problem: Problem, stages?: readonly Stage[]): Promise<Report | undefined> {
    const solution = this.solutions.add(file, problem);
    return this.enqueue(
      solution,
      new vscode.TestRunRequest([solution.item], undefined, this.profile),
      undefined,
      stages,
    );
  }

  forget(item?: { uri?: vscode.Uri }): void {
    const solution = this.solutions.get(item?.uri ?? vscode.window.activeTextEditor?.document.uri);
    if (!solution) return;
    this.unfinished.get(solution.item)?.abort();
    this.solutions.remove(solution.uri);
  }

  dispose(): void {
    for (const stopper of this.unfinished.values()) stopper.abort();
    this.solutions.dispose();
    this.controller.dispose();
  }

  private async handle(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    if (!mayRun()) return;
    const isWanted = ({ item }: CheckedSolution): boolean =>
      !request.exclude?.includes(item) &&
      (request.include?.some((chosen) => chosen === item || chosen.parent === item) ?? true);
    if (!request.continuous) {
      const wanted = this.solutions.all().filter(isWanted);
      await Promise.all(wanted.map((solution) => this.enqueue(solution, request, token)));
      return;
    }
    const timers = new Map<vscode.TestItem, NodeJS.Timeout>();
    const listener = this.solutions.onDidSave((solution) => {
      if (!isWanted(solution)) return;
      clearTimeout(timers.get(solution.item));
      const timer = setTimeout(() => void this.enqueue(solution, request, token), SAVE_PAUSE_MS);
      timers.set(solution.item, timer);
    });
    token.onCancellationRequested(() => {
      listener.dispose();
      timers.forEach((timer) => clearTimeout(timer));
    });
  }

  private async enqueue(
    solution: CheckedSolution,
    request: vscode.TestRunRequest,
    token?: vscode.CancellationToken,
    stages?: readonly Stage[],
  ): Promise<Report | undefined> {
    // A newer check of the same solution replaces the older one.
    this.unfinished.get(solution.item)?.abort();
    const stopper = new AbortController();
    this.unfinished.set(solution.item, stopper);
    const listener = token?.onCancellationRequested(() => stopper.abort());
    const turn = this.queue.then(() =>
      stopper.signal.aborted ? undefined : this.run(solution, request, stopper, stages),
    );
    this.queue = Promise.allSettled([turn]);
    const report = await turn;
    listener?.dispose();
    if (this.unfinished.get(solution.item) === stopper) this.unfinished.delete(solution.item);
    // A run on save must not pull the user away from what they are typing.
    if (report && !request.continuous) await this.present(report, solution);
    return report;
  }

  private async run(
    solution: CheckedSolution,
    request: vscode.TestRunRequest,
    stopper: AbortController,
    given?: readonly Stage[],
  ): Promise<Report | undefined> {
    const { uri, problem, item } = solution;
    const { signal } = stopper;
    const run = this.controller.createTestRun(request);
    const recording = new Recording(run, solution);
    run.token.onCancellationRequested(() => stopper.abort());
    let isStale = false;
    const watch = watchSource(uri, (isSaved) => (isStale ||= !isSaved));
    try {
      const seed = freshSeed();
      const { saved, own, skipped } = await loadKeptInputs(uri, problem, this.solver, signal);
      for (const sentence of skipped) recording.print(`${sentence}\n`);
      const stages = given ?? allStages(problem, seed, saved, own).filter(({ id }) => includes(request, item, id));
      recording.expect(stages.map(({ id }) => id));
      let answering: Promise<Answer[]> = Promise.resolve([]);
      const report = await check({
        ...buildRequest(uri, signal),
        problem,
        stages,
        budgetSeconds: budgetSeconds(uri),
        // In turn, or each run that asked at the same moment would start a thread of its own.
        findAnswers: (cases) =>
          (answering = answering.then(() => this.solver.run('answer', { problemId: problem.id, cases }, signal))),
        onEvent: (event) => recording.progress(event),
      });
      this.compileErrors.set(uri, report.compilerLog);
      recording.finish(report, seed);
      return report;
    } catch (error) {
      recording.abandon(signal.aborted ? undefined : (error as Error));
      if (!signal.aborted) reportCannotRun(error);
      return undefined;
    } finally {
      watch.dispose();
      run.end();
      if (isStale) this.controller.invalidateTestResults(item);
    }
  }
}

function includes({ include, exclude }: vscode.TestRunRequest, item: vscode.TestItem, stageId: string): boolean {
  const covers = (chosen: vscode.TestItem): boolean => chosen === item || chosen === item.children.get(stageId);
  return (include?.some(covers) ?? true) && !exclude?.some(covers);
}
