import { dirname, extname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import pLimit, { type LimitFunction } from 'p-limit';
import * as vscode from 'vscode';
import type { Progress, StageId } from '../../judge/report';
import { toneOf } from '../../judge/wording';
import { hasAnyFile, isProblemFile, pathsOf, stemOf } from '../../own/files';
import { isOwnProblem, ownProblemId } from '../../own/problem-id';
import { failurePrefix } from '../../setup/kept-inputs';
import { type FileMove, type FileMoves, afterMove, isTouched } from '../file-moves';
import { Observable } from '../subscriber';
import { problemFor } from './environment';
import { withPath, withoutSample } from './moved-results';
import type { Result, ResultFiles } from './result-files';
import { type SourceWatcher, isCurrent } from './source-watcher';

const MEMORY_KEY = 'solutions';
const TESTS_KEY = 'testFolders';

/** All that is known of one solution. Every row, marker and view of it is drawn from this. */
export interface Solution {
  readonly uri: vscode.Uri;
  readonly problemId: string;
  /** A folder of the judge's tests, which each check tries. */
  readonly tests?: string;
  readonly result?: Result;
  /** A file behind the result has changed since. */
  readonly isStale?: boolean;
  /** Given while it is being checked. */
  readonly progress?: Progress;
  /** The stages of the latest check, if it was asked to run only some. */
  readonly stageIds?: readonly StageId[];
  readonly wasCancelled?: boolean;
}

/** The solutions that have been checked, remembered for the workspace. */
export class SolutionStore extends Observable<vscode.Uri> {
  private readonly solutions: Map<string, Solution> = new Map();
  private readonly inTurn: LimitFunction = pLimit(1);
  private readonly disturbed: vscode.EventEmitter<Solution> = new vscode.EventEmitter();
  /** A file has moved while this solution was being checked, so that check cannot end well. */
  readonly onDidDisturbCheck: vscode.Event<Solution> = this.disturbed.event;

  constructor(
    private readonly memory: vscode.Memento,
    private readonly files: ResultFiles,
    private readonly sources: SourceWatcher,
    fileMoves: FileMoves,
  ) {
    super();
    const testFolders = memory.get<Record<string, string>>(TESTS_KEY, {});
    for (const [address, problemId] of Object.entries(memory.get<Record<string, string>>(MEMORY_KEY, {}))) {
      const uri = vscode.Uri.parse(address);
      const result = files.load(uri);
      // Stale until its files are seen to be unchanged.
      const isStale = result !== undefined;
      this.solutions.set(address, { uri, problemId, tests: testFolders[address], result, isStale });
      void fileMoves.forgetIfGone(uri);
      void this.refreshStaleness(uri);
    }
    this.watchSources();
    this.subscriptions.push(
      this.disturbed,
      fileMoves.onDidMove((move) => {
        for (const solution of this.all().filter(({ uri }) => isTouched(uri, move))) this.moveSolution(solution, move);
        for (const solution of this.dependingOn(move.from.fsPath)) this.moveFileOf(solution, move);
      }),
      sources.onDidChange(({ path }) => {
        for (const { uri } of this.dependingOn(path)) void this.refreshStaleness(uri);
      }),
    );
  }

  /** The most recently checked comes last. */
  all(): Solution[] {
    return [...this.solutions.values()];
  }

  get(uri: vscode.Uri | undefined): Solution | undefined {
    return uri && this.solutions.get(uri.toString());
  }

  /** The file may be one that a problem has only just got. */
  dependingOn(path: string): Solution[] {
    const stem = isProblemFile(path) ? stemOf(path) : undefined;
    const couldOwn = ({ uri: { fsPath }, problemId }: Solution): boolean =>
      isOwnProblem(problemId) && [fsPath, join(dirname(fsPath), problemId)].some((file) => stemOf(file) === stem);
    return this.all().filter((solution) => watchedPathsOf(solution).includes(path) || couldOwn(solution));
  }

  /** A result for another problem is dropped. */
  add(uri: vscode.Uri, problemId: string): void {
    const known = this.get(uri);
    if (known?.problemId !== problemId) this.files.save(uri, undefined);
    this.solutions.delete(uri.toString());
    this.solutions.set(uri.toString(), known?.problemId === problemId ? known : { uri, problemId });
    this.commit(uri);
  }

  setTests(uri: vscode.Uri, tests: string | undefined): void {
    if (this.update(uri, { tests })) this.commit(uri);
  }

  remove(uri: vscode.Uri): void {
    this.solutions.delete(uri.toString());
    this.files.save(uri, undefined);
    this.commit(uri);
  }

  startCheck(uri: vscode.Uri, stageIds: readonly StageId[] | undefined): void {
    this.update(uri, { stageIds, wasCancelled: false });
    this.setProgress(uri, { phase: 'waiting' });
  }

  setProgress(uri: vscode.Uri, progress: Progress): void {
    if (this.update(uri, { progress })) this.changed.fire(uri);
  }

  /** Ends the check that was under way. */
  async setResult(uri: vscode.Uri, result: Result | undefined, wasCancelled: boolean = false): Promise<void> {
    const isStale = result !== undefined && !(await this.holds(uri, result));
    if (!this.update(uri, { result, isStale, wasCancelled, progress: undefined })) return;
    this.files.save(uri, result);
    this.commit(uri);
  }

  private async refreshStaleness(uri: vscode.Uri): Promise<void> {
    const result = this.get(uri)?.result;
    if (!result) return;
    // In turn, so that a slow read of the disk cannot overrule a later edit.
    const isStale = !(await this.inTurn(() => this.holds(uri, result)));
    if (this.get(uri)?.result !== result || this.get(uri)?.isStale === isStale) return;
    this.update(uri, { isStale });
    this.changed.fire(uri);
  }

  /** Whether the result is true of the files as they are now. */
  private async holds(uri: vscode.Uri, { report, snapshot, problemFiles }: Result): Promise<boolean> {
    const solution = this.get(uri);
    const files = solution && problemFiles && problemFor(solution).files;
    if (!files) return isCurrent(snapshot);
    // A further sample cannot undo a failure, and keeping its input adds one.
    const samples = files.samples.filter(({ input }) => toneOf(report) !== 'bad' || problemFiles.includes(input));
    return isDeepStrictEqual(pathsOf({ ...files, samples }), problemFiles) && isCurrent(snapshot);
  }

  private moveSolution(solution: Solution, move: FileMove): void {
    const { uri, tests, result } = solution;
    const destination = afterMove(uri, move);
    this.remove(uri);
    if (!destination || !move.to) return;
    const isSameLanguage = extname(uri.path) === extname(destination.path);
    const moved = result && isSameLanguage ? withPath(result, move.from.fsPath, move.to.fsPath) : undefined;
    // Its problem may have been known only by the name that it now leaves.
    const { files } = problemFor(solution);
    const problemId = files && hasAnyFile(files) ? ownProblemId(files.stem) : solution.problemId;
    this.settle({ uri: destination, problemId, tests, result: moved, isStale: solution.isStale }, solution);
  }

  /** Follows a sample, a format, a helper or a kept input. Any other file that moves just leaves the result stale. */
  private moveFileOf(solution: Solution, { from: { fsPath: from }, to: destination }: FileMove): void {
    const { uri, result } = solution;
    const to = destination?.fsPath;
    if (!isProblemFile(from) && !/\.failure-\d+\./.test(from)) return;
    if (to === undefined) {
      if (from.endsWith('.in') && result?.problemFiles?.includes(from))
        this.settle({ ...solution, result: withoutSample(result, from) }, solution);
      return;
    }
    const endingOf = (path: string): string => path.slice(stemOf(path).length);
    const keepsRole =
      endingOf(from) === endingOf(to) && (isProblemFile(to) || to.startsWith(failurePrefix(uri.fsPath)));
    if (!keepsRole) return;
    const { files } = problemFor(solution);
    const hasProblemMoved = files && !hasAnyFile(files) && dirname(to) === dirname(uri.fsPath);
    const problemId = hasProblemMoved ? ownProblemId(stemOf(to)) : solution.problemId;
    this.settle({ ...solution, problemId, result: result && withPath(result, from, to, true) }, solution);
  }

  /** Stores what a move has made of `before`. */
  private settle(solution: Solution, before: Solution): void {
    const { uri, result } = solution;
    this.solutions.set(uri.toString(), { ...solution, isStale: result && solution.isStale });
    this.files.save(uri, result);
    this.commit(uri);
    void this.refreshStaleness(uri);
    if (before.progress) this.disturbed.fire(solution);
  }

  private update(uri: vscode.Uri, change: Partial<Solution>): boolean {
    const solution = this.get(uri);
    if (solution) this.solutions.set(uri.toString(), { ...solution, ...change });
    return solution !== undefined;
  }

  private commit(uri: vscode.Uri): void {
    const byAddress = (field: 'problemId' | 'tests'): object =>
      Object.fromEntries([...this.solutions].map(([address, solution]) => [address, solution[field]]));
    void this.memory.update(MEMORY_KEY, byAddress('problemId'));
    void this.memory.update(TESTS_KEY, byAddress('tests'));
    this.watchSources();
    this.changed.fire(uri);
  }

  private watchSources(): void {
    this.sources.watch(this, this.all().flatMap(watchedPathsOf));
  }
}

function watchedPathsOf({ uri, result }: Solution): string[] {
  return [uri.fsPath, ...Object.keys(result?.snapshot ?? {})];
}
