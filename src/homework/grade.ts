// Runs one solution on every test of a fixed set.
import type { Limits } from '../core/limits';
import type { Usage } from '../core/runs';
import type { Subject } from '../judge/check';
import type { Exam, Test } from '../judge/exam';
import { examinationOf } from '../judge/examination';
import { POLICIES } from '../judge/plan';
import type { StageResult } from '../judge/report';
import { worstUsage } from '../judge/run-stage';
import { search } from '../judge/search';
import type { Verdict } from '../judge/verdicts';
import { type WorkshopOptions, withWorkshop } from '../runner/workshop';

export interface Homework extends WorkshopOptions {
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
export async function grade(path: string, homework: Homework, onTest: (index: number) => void): Promise<Grade> {
  const { subject, exam, tests, signal } = homework;
  try {
    return await withWorkshop(homework, async (workshop) => {
      const build = await workshop.build(path, subject.harness);
      if (!build.program) return { verdict: 'compile-error', passed: 0 };
      const examination = examinationOf(exam, build, build.program, homework.limits, { signal });
      const results: StageResult[] = [];
      for (const test of tests) {
        onTest(results.length);
        const stages = [{ ...POLICIES.files, id: 'own' as const, core: () => [test] }];
        results.push(...(await search(examination, { stages, isWhole: false }, 0)).stages);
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
