import { setTimeout as delay } from 'node:timers/promises';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Span } from '../../core/findings';
import type { Answer } from '../../core/game';
import type { BuiltInProblem } from '../../problems/problem';
import { MAX_TEXT_LENGTH } from '../../problems/pasted/size-limits';
import { type Reading, hasErrors, oversizedText } from '../../problems/read';
import { findProblem } from '../../problems/registry';
import type { ThreadPool } from '../../worker/thread-pool';
import { lengthOf } from '../documents';
import { runTask, solverTask } from '../notifications';
import type { Assignment } from './assignments';

const TYPING_PAUSE_MS = 100;

type Status = 'working' | 'solved' | 'invalid' | 'stopped';

/** What is known about one version of an input document. It fills in as the solver works. */
export class Analysis {
  readonly problem: BuiltInProblem;
  readonly selection: Span | undefined;
  /** The part of the document that is input. */
  readonly span: Span;
  status: Status = 'working';
  /** Until then, `reading` and `keys` are empty. */
  isRead: boolean = false;
  reading: Reading = { cases: [], findings: [], skipped: [] };
  betterFit: BuiltInProblem | undefined;
  /** The content of each case as text, which tells cases apart across edits. */
  keys: readonly string[] = [];
  /** Settles, and never rejects, when the status is no longer `working`. */
  readonly done: Promise<void>;

  private known: Map<string, Answer>;
  private readonly controller: AbortController = new AbortController();

  constructor(
    readonly document: vscode.TextDocument,
    { problem, selection }: Assignment,
    private readonly threads: ThreadPool,
    private readonly onProgress: () => void,
    /** The analysis of the document's last version, whose answers are taken over. */
    previous: Analysis | undefined,
    /** Reads the text, but solves nothing new. */
    private readonly staysStopped: boolean,
  ) {
    this.problem = problem;
    this.selection = selection;
    this.span = selection ?? { start: 0, end: lengthOf(document) };
    this.known = previous?.problem === problem ? previous.known : new Map<string, Answer>();
    const task = solverTask(t('Solving {0} input', problem.name), this.controller);
    this.done = runTask(task, (signal, report) => this.work(previous ? TYPING_PAUSE_MS : 0, signal, report)).then(
      (status = 'stopped') => {
        this.status = status;
        onProgress();
      },
    );
  }

  get wasCancelled(): boolean {
    return this.status !== 'solved' && (this.staysStopped || this.controller.signal.aborted);
  }

  /** Undefined while that case is unsolved. */
  answer(caseIndex: number): Answer | undefined {
    return this.known.get(this.keys[caseIndex]);
  }

  /** Every answer, once the status is `solved`. */
  answers(): Answer[] {
    return this.keys.map((key) => this.known.get(key) ?? null);
  }

  /** The place in the document of a span of the reading. */
  range({ start, end }: Span): vscode.Range {
    return new vscode.Range(
      this.document.positionAt(this.span.start + start),
      this.document.positionAt(this.span.start + end),
    );
  }

  dispose(): void {
    this.controller.abort();
  }

  private async work(pauseMs: number, signal: AbortSignal, report: (message: string) => void): Promise<Status> {
    await delay(pauseMs, undefined, { signal });
    await this.read(signal);
    this.isRead = true;
    if (hasErrors(this.reading)) return 'invalid';
    this.onProgress();
    if (!this.staysStopped) await this.solve(signal, report);
    return this.keys.every((key) => this.known.has(key)) ? 'solved' : 'stopped';
  }

  private async read(signal: AbortSignal): Promise<void> {
    const length = this.span.end - this.span.start;
    if (length > MAX_TEXT_LENGTH) {
      this.reading = oversizedText();
      return;
    }
    const text = this.document.getText(this.range({ start: 0, end: length }));
    const request = { problemId: this.problem.id, text, isExcerpt: this.selection !== undefined };
    const { betterFitId, ...reading } = await this.threads.run('read', request, signal);
    this.reading = reading;
    this.betterFit = findProblem(betterFitId);
    this.keys = reading.cases.map(({ value }) => JSON.stringify(value));
  }

  private async solve(signal: AbortSignal, report: (message: string) => void): Promise<void> {
    const inherited = this.known;
    const known = (this.known = new Map<string, Answer>());
    const unsolved = new Map<string, unknown>();
    this.keys.forEach((key, index) => {
      const answer = inherited.get(key);
      if (answer === undefined) unsolved.set(key, this.reading.cases[index].value);
      else known.set(key, answer);
    });

    const keys = [...unsolved.keys()];
    let solved = 0;
    const request = { problemId: this.problem.id, cases: [...unsolved.values()] };
    await this.threads.run('answer', request, signal, (answers) => {
      for (const answer of answers) known.set(keys[solved++], answer);
      report(t('{0} of {1} cases', solved, keys.length));
      this.onProgress();
    });
  }
}
