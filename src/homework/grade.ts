// Runs one solution on every test of a fixed set.
import type { Limits } from '../core/limits';
import { logError } from '../core/log';
import type { Usage } from '../core/runs';
import type { Subject } from '../judge/check';
import type { Exam } from '../judge/exam';
import type { Test } from '../judge/test';
import { Trouble, troubleFrom } from '../core/trouble';
import { lackInBuild } from '../judge/diagnosis/lacks';
import { answerDoubtOf } from '../judge/evidence';
import { examinationOf } from '../judge/examination';
import { leadingFailure } from '../judge/failures';
import { filesSettingFor } from '../judge/named-files';
import { POLICIES } from '../judge/plan';
import { worstUsage } from '../judge/run-stage';
import { type Searched, search } from '../judge/search';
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
      const lack = build.program ? undefined : lackInBuild(build);
      if (lack) throw new Trouble(lack);
      if (!build.program) return { verdict: 'compile-error', passed: 0 };
      const examination = examinationOf(exam, build, build.program, homework.limits, { signal });
      const results: Searched[] = [];
      for (const test of tests) {
        onTest(results.length);
        const stages = [{ ...POLICIES.files, id: 'own' as const, core: () => [test] }];
        results.push(await search(examination, { stages, extent: 'part' }, 0));
      }
      const failures = results.flatMap((searched) => leadingFailure(searched.failures) ?? []);
      const undecided = failures.find((failure) => answerDoubtOf(failure)?.kind === 'many-answers');
      if (undecided)
        throw new Trouble(`${undecided.test.name} may have another right answer, and only a checker can tell`);
      // Here we are the judge, and without a setting we compare strictly.
      const first = failures.at(0);
      const setting =
        first &&
        (answerDoubtOf(first)?.settings?.[0] ??
          (await filesSettingFor(examination, () => Promise.resolve(first.test))));
      return {
        verdict: first?.fault ?? 'accepted',
        passed: tests.length - failures.length,
        detail: setting
          ? `${first.test.name}; it needs the setting "${setting}" in the format that --problem names`
          : first?.test.name,
        ...worstUsage(results.flatMap(({ stages }) => stages)),
      };
    });
  } catch (error) {
    signal.throwIfAborted();
    logError(error);
    return { verdict: 'inconclusive', passed: 0, detail: troubleFrom(error).message };
  }
}
