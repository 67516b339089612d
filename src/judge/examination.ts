import { setTimeout as delay } from 'node:timers/promises';
import { t } from '@vscode/l10n';
import { type Exam, STAGE_IDS, type Stage, type StageId, caseCountOf, testOf } from '../core/exam';
import type { Limits } from '../core/limits';
import { endedNormally } from '../core/runs';
import { Trouble } from '../core/trouble';
import type { Candidate, Sanitized } from './candidate';
import { type Diagnosis, diagnoseCrash, diagnoseSanitized } from './diagnosis/diagnose';
import { withoutRepeats } from './diagnosis/traces';
import { explain } from './explain';
import { type Investigation, investigate, singleOut } from './investigate';
import { Referee } from './referee';
import {
  type Counterexample,
  type Message,
  type Progress,
  type Report,
  type StageResult,
  hasRun,
  totalOf,
} from './report';
import { leadingFailure, worstUsage } from './run-stage';
import { type Failure, type Findings, search, searchSanitized, testsToSanitize } from './search';
import { digest } from './shrink';
import { type Trial, hasAnswered, judging, sanitizing } from './trial';
import { verdictName } from './verdicts';

const MOST_EXTRA_OUTPUT = 64 * 1024;
const SANITIZED_SECONDS = 3;
/** How long a known failure waits for the sanitized copy to be built. A crash says little without its line. */
const GRACE_MS = { crash: 10_000, other: 1000 };

export interface ExaminationRequest<Case = unknown> {
  readonly subject: { readonly id: string };
  /** Limits that the user has set. No allowance is added to them. */
  readonly limits?: Partial<Limits>;
  readonly seed: number;
  readonly budgetSeconds: number;
  /** The user's own files, to run along with the problem's stages. */
  readonly userStages?: readonly Stage<Case>[];
  /** The stages to keep to. With this, the solution cannot be accepted as a whole. */
  readonly only?: readonly StageId[];
  /** Without shrinking, a crash is only narrowed down to its case. */
  readonly shrinks: boolean;
  readonly signal: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  readonly onTrial?: (trial: Trial<Case>) => void;
}

/** One solution against one problem: search, investigate, explain. */
export class Examination<Case> {
  stages: readonly StageResult[] = [];
  private readonly referee: Referee<Case>;
  /** What the sanitized copy did not look for. It matters only if nothing else is found. */
  private uncovered: string[] = [];
  private readonly passed: Set<string> = new Set();
  private hasKeptMemoryLimit: boolean = false;

  constructor(
    private readonly exam: Exam<Case>,
    private readonly candidate: Candidate,
    private readonly warnings: readonly Message[],
    private readonly request: ExaminationRequest<Case>,
  ) {
    const { run, limits, language } = candidate;
    this.referee = new Referee(judging(exam, run, limits, language), limits.seconds, request.signal, (trial) =>
      this.observe(trial),
    );
  }

  /** Rejects if cancelled, or with Trouble. */
  async run(): Promise<Report> {
    const { exam, request } = this;
    const deadline = Date.now() + request.budgetSeconds * 1000;
    const run = async (stages: Stage<Case>[], soFar: Findings<Case>): Promise<Findings<Case>> => {
      const findings = await search(this.referee, exam, stages, soFar, deadline, (running) => this.announce(running));
      this.stages = findings.stages;
      return findings;
    };
    // The sanitized copy comes before the heavy tests, which take what is left of the budget.
    const plan = this.plan().filter(({ id }) => this.isWanted(id));
    const light = await run(
      plan.filter(({ id }) => id !== 'extremes'),
      { stages: [], failures: [] },
    );
    const undefinedBehavior =
      this.isWanted('sanitized') && light.failures.length === 0 && (await this.lookForUndefinedBehavior());
    if (undefinedBehavior) return undefinedBehavior;
    const { failures } = await run(
      plan.filter(({ id }) => id === 'extremes'),
      { ...light, stages: this.stages },
    );
    const failure = leadingFailure(failures);
    return failure ? this.reportFailure(failure, failures.at(-1)) : this.reportPass();
  }

  /** Made afresh each time, since a stage's tests can be gone through only once. */
  private plan(): Stage<Case>[] {
    const { userStages = [], seed } = this.request;
    const { given } = this.exam;
    if (given) return [{ id: 'own', core: [given] }];
    return [...userStages, ...this.exam.stages(seed)].sort((a, b) => STAGE_IDS.indexOf(a.id) - STAGE_IDS.indexOf(b.id));
  }

  private isWanted(id: StageId): boolean {
    return this.request.only?.includes(id) ?? true;
  }

  private observe(trial: Trial<Case>): void {
    const { fault, run, test, expected } = trial;
    if (endedNormally(run) && (run.peakKb ?? 0) <= this.candidate.limits.megabytes * 1024)
      this.hasKeptMemoryLimit = true;
    if (!fault && expected !== undefined && this.stages.at(-1)?.id === 'small')
      for (const testCase of test.cases ?? []) this.passed.add(digest(this.exam.cases.print([testCase])));
    this.request.onTrial?.(trial);
  }

  private announce(stages: readonly StageResult[]): void {
    this.stages = stages;
    this.request.onProgress?.({ phase: 'running', stages });
  }

  private async lookForUndefinedBehavior(): Promise<Report | undefined> {
    const { stages } = this;
    if (!this.candidate.sanitized) return undefined;
    this.announce([...stages, { id: 'sanitized', correct: 0, unverified: 0, isComplete: false }]);
    const sanitized = await this.candidate.sanitized;
    const referee = sanitized && this.sanitizedReferee(sanitized);
    const tests = testsToSanitize(this.plan());
    const outcome = referee && (await searchSanitized(referee, tests, (result) => this.announce([...stages, result])));
    const hasWorked = outcome && outcome.unfinished < tests.length;
    this.stages = hasWorked ? [...stages, outcome.result] : stages;
    this.uncovered = uncoveredBy(hasWorked ? sanitized : undefined, outcome?.unfinished);
    if (!referee || !outcome?.failure) return undefined;

    const seen = await this.investigate(referee, outcome.failure, () => false);
    // The verdict says that the answer is right, so the real build has to show that.
    const real = await this.referee.try(seen.failure.test);
    if (!hasAnswered(real)) return this.reportFailure({ ...real, stage: 'sanitized' });
    const diagnosis = diagnoseSanitized(seen.failure.run, this.candidate.files);
    const failure = { ...seen.failure, expected: real.expected, run: { ...real.run, stderr: diagnosis?.report ?? '' } };
    return this.reportOf({ ...seen, failure }, diagnosis);
  }

  private async reportFailure(found: Failure<Case>, last?: Failure<Case>): Promise<Report> {
    const { candidate, request } = this;
    const seen = await this.investigate(this.referee, found, (testCase) =>
      this.passed.has(digest(this.exam.cases.print([testCase]))),
    );
    const { fault, run, test } = seen.failure;
    if (fault === 'wrong-answer') await this.exam.oracle.vouch?.(test, request.signal);
    const crash = fault === 'runtime-error' ? diagnoseCrash(run, candidate) : undefined;
    const other = last === found ? undefined : last;
    const report = { ...(await this.reportOf(seen, crash, other)), hint: await this.hintOn(seen.failure) };
    if (!candidate.sanitized || (fault !== 'wrong-answer' && fault !== 'runtime-error')) return report;

    request.onProgress?.({ phase: 'locating', stages: this.stages, report });
    const grace = delay(crash ? GRACE_MS.crash : GRACE_MS.other, undefined, { ref: false });
    const sanitized = await Promise.race([candidate.sanitized, grace]);
    const trial = sanitized && (await this.sanitizedReferee(sanitized).try(test));
    const diagnosis = trial && (trial.fault || crash) ? diagnoseSanitized(trial.run, candidate.files) : undefined;
    return diagnosis ? this.reportOf(seen, diagnosis, other) : report;
  }

  private async investigate(
    referee: Referee<Case>,
    found: Failure<Case>,
    hasPassed: (testCase: Case) => boolean,
  ): Promise<Investigation<Case>> {
    const { stages, request, exam } = this;
    if (!request.shrinks) {
      const isCrash = found.fault === 'runtime-error' || found.fault === 'output-limit';
      return { failure: isCrash ? await singleOut(referee, exam.cases, found) : found, shrinking: 'not-tried' };
    }
    const onPhase = (phase: 'shrinking' | 'timing'): void =>
      found.fault && request.onProgress?.({ phase, stages, fault: found.fault });
    return investigate({ referee, kit: exam.cases, knowsAnswers: exam.knowsAnswers, hasPassed, onPhase }, found);
  }

  private async hintOn({ test, run, mismatch }: Failure<Case>): Promise<string | undefined> {
    const { exam, referee, request } = this;
    if (!request.shrinks || mismatch?.kind !== 'value' || !test.cases) return undefined;
    return exam.oracle.hint?.(test.cases, run.stdout, async (cases) => {
      const probed = await referee.try(testOf(exam.cases, '', cases));
      return endedNormally(probed.run) ? probed.run.stdout : undefined;
    });
  }

  private sanitizedReferee({ run }: Sanitized): Referee<Case> {
    return new Referee(sanitizing(this.exam, run, this.candidate.limits), SANITIZED_SECONDS, this.request.signal);
  }

  private reportPass(): Report {
    const isWhole = !this.exam.given && !this.request.only;
    const hasCompared = totalOf(this.stages, 'correct') > 0;
    const lack = isWhole
      ? t('No answer was compared, so the solution may still be wrong.')
      : t('Only a whole check can accept the solution.');
    const isAccepted = isWhole && hasCompared;
    const shared = { ...this.common(this.referee.firstStderr), notes: isAccepted ? [] : [lack] };
    if (isWhole && !this.stages.some(hasRun))
      throw new Trouble(t('No input could be run: your brute force called them all illegal.'));
    return { ...shared, remarks: [...shared.remarks, ...this.uncovered], verdict: 'accepted', isWhole: isAccepted };
  }

  private async reportOf(seen: Investigation<Case>, diagnosis?: Diagnosis, other?: Failure<Case>): Promise<Report> {
    const { fault = 'wrong-answer', test, run } = seen.failure;
    const notes = explain(seen, {
      limits: this.candidate.limits,
      correct: totalOf(this.stages, 'correct'),
      isAlwaysTooLarge: !this.hasKeptMemoryLimit && !run.stoppedFor,
      other,
      diagnosis,
    });
    const isLegal = !test.isIllegal && (!test.cases || this.exam.cases.isLegal(test.cases));
    const shared = {
      ...this.common(run.stderr),
      location: diagnosis?.location,
      counterexample: await this.counterexampleOf(seen, isLegal),
    };
    if (isLegal) return { ...shared, verdict: fault, notes };
    const reason = t(
      "This input gives {0}, but it breaks the judge's limits, so it does not show that the solution is wrong.",
      verdictName(fault),
    );
    return { ...shared, verdict: 'inconclusive', notes: [reason, ...notes] };
  }

  private async counterexampleOf(
    { failure, shrinking }: Investigation<Case>,
    isLegal: boolean,
  ): Promise<Counterexample> {
    const { test, run, expected, stage, mismatch } = failure;
    const { exam } = this;
    const { input, cases = [] } = test;
    const caseIndex = mismatch?.wrongCase ?? (cases.length === 1 ? 0 : undefined);
    const canProve = isLegal && mismatch?.kind === 'value' && caseIndex !== undefined;
    const mostOutput = (expected?.length ?? 0) + MOST_EXTRA_OUTPUT;
    return {
      stage,
      input,
      expected,
      actual: run.stdout.length > mostOutput ? `${run.stdout.slice(0, mostOutput)}…` : run.stdout,
      caseCount: caseCountOf(test),
      hasWrongValue: mismatch?.kind === 'value',
      isShrunk: shrinking === 'finished',
      replay:
        exam.replayKey && caseIndex !== undefined
          ? { caseIndex, caseKey: exam.replayKey(cases[caseIndex]) }
          : undefined,
      proof: (canProve && (await exam.oracle.prove?.(cases[caseIndex], this.request.signal))) || [],
    };
  }

  private common(stderr: string | undefined): Omit<Report, 'verdict' | 'notes'> {
    const { stages, warnings, exam, request } = this;
    const hasOwnLimits = request.limits?.seconds !== undefined && request.limits.megabytes !== undefined;
    const remarks = [...(exam.remarks?.() ?? []), ...(exam.limitsRemark && !hasOwnLimits ? [exam.limitsRemark] : [])];
    const { limits } = this.candidate;
    const shownStderr = stderr ? withoutRepeats(stderr) : undefined;
    return {
      problemId: request.subject.id,
      seed: this.request.seed,
      stages,
      limits,
      warnings,
      remarks,
      stderr: shownStderr,
      ...worstUsage(stages),
    };
  }
}

/** Says what the sanitized copy did not look for. */
function uncoveredBy(sanitized: Sanitized | undefined, unfinished: number = 0): string[] {
  if (!sanitized)
    return [t("Undefined behavior was not looked for, since this compiler's checks for it do not work here.")];
  const byCoverage = {
    all: [],
    'arrays-and-overflow': [
      t(
        'This compiler has no sanitizer libraries. Array indexes and signed overflow were checked, but not pointers or allocated memory.',
      ),
    ],
    overflow: [
      t(
        'This compiler has no sanitizer libraries. Signed overflow was checked, but not indexes, pointers or allocated memory.',
      ),
    ],
  };
  const skipped = unfinished > 0 ? [t('The search for undefined behavior did not finish on some inputs.')] : [];
  return [...byCoverage[sanitized.coverage], ...skipped];
}
