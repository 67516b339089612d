// Runs one solution on every test of a fixed set.
import type { Exam, Test } from '../core/exam';
import type { Limits } from '../core/limits';
import type { Usage } from '../core/runs';
import { type Subject, runnerOf } from '../judge/check';
import { Referee } from '../judge/referee';
import type { StageResult } from '../judge/report';
import { runStage, worstUsage } from '../judge/run-stage';
import { judging } from '../judge/trial';
import type { Verdict } from '../judge/verdicts';
import { type WorkshopOptions, withWorkshop } from '../runner/workshop';

export interface Assignment extends WorkshopOptions {
  readonly subject: Subject;
  readonly exam: Exam;
  readonly tests: readonly Test[];
  /** Limits that the teacher has set. No allowance is added to them. */
  readonly limits: Partial<Limits>;
}

export interface Grade extends Usage {
  /** That of the first test that failed. */
  readonly verdict: Verdict;
  readonly passed: number;
  /** The name of that test, or why there is no verdict. */
  readonly detail?: string;
}

/** Rejects only if cancelled. */
export async function grade(path: string, assignment: Assignment, onTest: (index: number) => void): Promise<Grade> {
  const { subject, exam, tests, signal } = assignment;
  try {
    return await withWorkshop(assignment, async (workshop) => {
      const build = await workshop.build(path, subject.harness);
      if (!build.program) return { verdict: 'compile-error', passed: 0 };
      const limits = build.limitsFor(exam.limits, assignment.limits);
      const attempt = judging(exam, runnerOf(build, build.program), limits, build.language);
      const referee = new Referee(attempt, limits.seconds, signal);
      const results: StageResult[] = [];
      for (const test of tests) {
        onTest(results.length);
        const stage = { id: 'own', core: [test] } as const;
        results.push((await runStage(referee, exam.cases, stage, () => true)).result);
      }
      const failed = results.findIndex(({ fault }) => fault);
      return {
        verdict: results[failed]?.fault ?? 'accepted',
        passed: results.filter(({ fault }) => !fault).length,
        detail: tests[failed]?.name,
        ...worstUsage(results),
      };
    });
  } catch (error) {
    signal.throwIfAborted();
    return { verdict: 'inconclusive', passed: 0, detail: (error as Error).message };
  }
}
