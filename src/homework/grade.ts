// Runs one solution on every test of a fixed set.
import type { Limits } from '../core/limits';
import { logError } from '../core/log';
import type { Usage } from '../core/runs';
import { ExplainedError, explainedError } from '../core/errors';
import type { ProblemLoader } from '../judge/check';
import { lackInBuild } from '../judge/diagnosis/lacks';
import { answerDoubtOf } from '../judge/evidence';
import type { LoadedProblem } from '../judge/loaded-problem';
import { type CheckContext, contextOf } from '../judge/context';
import { leadingFailure } from '../judge/failures';
import { filesSettingFor } from '../judge/named-files';
import { isTooLongToTime, worstUsage } from '../judge/run-stage';
import { type Test, piecesOf } from '../judge/test';
import { type Trial, hasFailed } from '../judge/trial';
import type { Verdict } from '../judge/verdicts';
import { type BuildOptions, withProgramBuilder } from '../runner/program-builder';

export interface Homework extends BuildOptions {
  readonly loader: ProblemLoader;
  readonly problem: LoadedProblem;
  readonly tests: readonly Test[];
  /** Limits that the teacher has set. No allowance is added to them. */
  readonly limits: Partial<Limits>;
}

export interface Grade extends Usage {
  /** The verdict on the first test that failed. */
  readonly verdict: Verdict;
  readonly passed: number;
  /** The name of that test, or why there is no verdict. */
  readonly detail?: string;
}

/** Rejects only if cancelled. */
export async function grade(path: string, homework: Homework, onTest: (index: number) => void): Promise<Grade> {
  const { loader, problem, tests, signal } = homework;
  try {
    return await withProgramBuilder(homework, async (builder) => {
      const build = await builder.build(path, loader.harness);
      const lack = build.program ? undefined : lackInBuild(build);
      if (lack) throw new ExplainedError(lack);
      if (!build.program) return { verdict: 'compile-error', passed: 0 };
      const context = contextOf(problem, build, build.program, homework.limits, { signal });
      const trialsByTest: Trial[][] = [];
      for (const [index, test] of tests.entries()) {
        onTest(index);
        trialsByTest.push(await trialsOn(context, test));
      }
      return gradeOf(context, trialsByTest);
    });
  } catch (error) {
    signal.throwIfAborted();
    logError(error);
    return { verdict: 'inconclusive', passed: 0, detail: explainedError(error).message };
  }
}

/** One trial, unless the test holds more cases than the limits are meant for and has to be run in pieces. */
async function trialsOn({ problem, referee }: CheckContext, test: Test): Promise<Trial[]> {
  const fairly = async (each: Test): Promise<Trial> => referee.retimed(await referee.try(each), referee.alone);
  const whole = await fairly(test);
  if (!isTooLongToTime(whole, problem.model)) return [whole];
  const trials: Trial[] = [];
  for (const piece of piecesOf(problem.model, test, problem.model.perFile.timed)) {
    trials.push(await fairly(piece));
    if (trials.some(hasFailed)) break;
  }
  return trials;
}

async function gradeOf(context: CheckContext, trialsByTest: readonly Trial[][]): Promise<Grade> {
  const failures = trialsByTest.flatMap((trials) => leadingFailure(trials.filter(hasFailed)) ?? []);
  const undecided = failures.find((failure) => answerDoubtOf(failure)?.kind === 'many-answers');
  if (undecided)
    throw new ExplainedError(`${undecided.test.name} may have another right answer, and only a checker can tell`);
  // Here we are the judge, and without a setting we compare strictly.
  const first = failures.at(0);
  const setting =
    first &&
    (answerDoubtOf(first)?.settings?.[0] ?? (await filesSettingFor(context, () => Promise.resolve(first.test))));
  return {
    verdict: first?.fault ?? 'accepted',
    passed: trialsByTest.length - failures.length,
    detail: setting
      ? `${first.test.name}; it needs the setting "${setting}" in the format that --problem names`
      : first?.test.name,
    ...worstUsage(trialsByTest.flat().map(({ run }) => run)),
  };
}
