import { availableParallelism } from 'node:os';
import { printOutput } from '../problems/output';
import type { Answer } from '../core/game';
import type { Problem } from '../problems/problem';
import type { Measured } from './meter';
import type { Program } from './program';
import { type Verdict, verdictOf } from './verdicts';

/** Past this, runs compete for memory and caches more than they gain. */
export const LANES: number = Math.min(availableParallelism(), 8);

/** The cases of one input file. */
export type Cases = readonly unknown[];
export type FindAnswers = (cases: Cases) => Answer[] | Promise<Answer[]>;

/** One run of the solution on one file, judged. */
export interface Trial {
  readonly cases: Cases;
  readonly answers: readonly Answer[];
  readonly run: Measured;
  readonly verdict: Verdict;
}

/** Runs a solution on cases, always as clean judge input, and judges what it prints. */
export class Referee {
  firstStderr: string | undefined;
  private readonly passed: Set<string> = new Set();

  constructor(
    readonly problem: Problem,
    readonly program: Program,
    private readonly findAnswers: FindAnswers,
    private readonly signal: AbortSignal,
  ) {}

  async try(cases: Cases, signal: AbortSignal = this.signal, patience: number = 1): Promise<Trial> {
    const answers = await this.findAnswers(cases);
    const run = await this.program.run(this.problem.format.print(cases), signal, patience);
    const verdict = verdictOf(run, printOutput(answers), this.program.limits);
    if (run.stderr !== '') this.firstStderr ??= run.stderr;
    if (verdict === 'accepted') for (const testCase of cases) this.passed.add(JSON.stringify(testCase));
    return { cases, answers, run, verdict };
  }

  hasPassed(testCase: unknown): boolean {
    return this.passed.has(JSON.stringify(testCase));
  }

  /** Runs a file that took too long again, on its own, unless the first run leaves no doubt. */
  async retimed(trial: Trial, ranAlone: boolean): Promise<Trial> {
    const { cpuMs, wallMs } = trial.run;
    const isClear = ranAlone && (cpuMs ?? 0) > this.program.limits.seconds * 1200;
    if (trial.verdict !== 'time-limit' || isClear) return trial;
    // A program that got only part of a core was starved. One that used almost none was asleep.
    const coreShare = cpuMs === undefined ? 0.5 : cpuMs / wallMs;
    const wasStarved = coreShare > 0.02 && coreShare < 0.9;
    return this.try(trial.cases, this.signal, wasStarved ? Math.min(8, 1.5 / coreShare) : 1);
  }

  /**
   * Runs files side by side, and returns the first one in order that `isWanted`. No run is left
   * going when it returns. Files that were started but not judged are handed back as `unjudged`.
   */
  async findFirst(
    files: Iterator<Cases>,
    lanes: number,
    isWanted: (trial: Trial) => boolean,
  ): Promise<{ found?: Trial; unjudged: Cases[] }> {
    const rest = new AbortController();
    const cancel = (): void => rest.abort();
    this.signal.throwIfAborted();
    this.signal.addEventListener('abort', cancel);
    const started: { cases: Cases; trial: Promise<Trial> }[] = [];
    try {
      for (;;) {
        while (started.length < lanes) {
          const next = files.next();
          if (next.done) break;
          const trial = this.try(next.value, rest.signal);
          // Its failure is met when its turn comes.
          trial.catch(() => undefined);
          started.push({ cases: next.value, trial });
        }
        const trial = await started.shift()?.trial;
        if (!trial || isWanted(trial)) return { found: trial, unjudged: started.map(({ cases }) => cases) };
      }
    } finally {
      this.signal.removeEventListener('abort', cancel);
      cancel();
      await Promise.allSettled(started.map(({ trial }) => trial));
    }
  }
}
