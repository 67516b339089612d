import { dirname, extname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import pLimit, { type LimitFunction } from 'p-limit';
import * as vscode from 'vscode';
import type { Progress } from '../../judge/report';
import { toneOf } from '../../judge/wording';
import { isProblemFile, pathsOf, stemOf } from '../../own/files';
import { isOwnProblem } from '../../own/problem-id';
import { type FileMove, type FileMoves, afterMove, isTouched } from '../file-moves';
import { Observable } from '../subscriber';
import { problemFor } from './environment';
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
  readonly wasCancelled?: boolean;
}

/** The solutions that have been checked, remembered for the workspace. */
export class SolutionStore extends Observable<vscode.Uri> {
  private readonly solutions: Map<string, Solution> = new Map();
  private readonly inTurn: LimitFunction = pLimit(1);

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
      fileMoves.onDidMove((move) => this.followMove(move)),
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

  setProgress(uri: vscode.Uri, progress: Progress): void {
    if (this.update(uri, { progress, wasCancelled: false })) this.changed.fire(uri);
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

  private followMove(move: FileMove): void {
    for (const { uri, problemId, tests, result } of this.all().filter((solution) => isTouched(solution.uri, move))) {
      const destination = afterMove(uri, move);
      this.remove(uri);
      if (!destination) continue;
      this.add(destination, problemId);
      this.setTests(destination, tests);
      const isSameLanguage = extname(uri.path) === extname(destination.path);
      void this.setResult(
        destination,
        result && move.to && isSameLanguage ? withPath(result, move.from.fsPath, move.to.fsPath) : undefined,
      );
    }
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

/** A report names its files in many places, its logs among them. */
function withPath(result: Result, from: string, to: string): Result {
  const inJson = (path: string): string => JSON.stringify(path).slice(1, -1);
  const pieces = JSON.stringify(result).split(inJson(from));
  // a.c is also the start of a.cpp.
  const text = pieces.reduce((done, piece) => done + inJson(/^[\w.-]/.test(piece) ? from : to) + piece);
  return JSON.parse(text) as Result;
}
