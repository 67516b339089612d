// All that the steps of one check share: the built solution, the loaded problem and the limits.
import type { Limits } from '../core/limits';
import { ignore } from '../core/log';
import type { Runnable } from '../core/runs';
import type { Thoroughness } from '../runner/sanitizers';
import type { Build } from '../runner/program-builder';
import { StrictRunner } from './diagnosis/uninitialized';
import type { LoadedProblem } from './loaded-problem';
import { Referee } from './referee';
import type { Progress } from './report';
import { judging, sanitizing, timing } from './judging';

const SANITIZED_SECONDS = 3;

export interface CheckContext {
  readonly problem: LoadedProblem;
  readonly build: Build;
  readonly limits: Limits;
  readonly referee: Referee;
  /** Runs the solution without asking for answers. */
  readonly timer: Referee;
  /** For C and C++. The first call starts the build. Gives undefined if the compiler has no checks. */
  readonly sanitized?: () => Promise<{ referee: Referee; thoroughness: Thoroughness } | undefined>;
  readonly signal: AbortSignal;
  /** Ends the stages that would go on for as long as the budget lasts. */
  readonly hurry?: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
}

/** No allowance is added to the limits that the user has `chosen`. */
export function contextOf(
  problem: LoadedProblem,
  build: Build,
  program: Runnable,
  chosen: Partial<Limits>,
  {
    signal,
    hurry,
    onProgress = () => undefined,
  }: Pick<CheckContext, 'signal'> & Partial<Pick<CheckContext, 'hurry' | 'onProgress'>>,
): CheckContext {
  const limits = build.limitsFor(problem.usualLimits, fixedLimits(problem, chosen));
  const wired = (runnable: Runnable): Runnable => problem.wiring?.(runnable) ?? runnable;
  async function buildSanitized(): ReturnType<NonNullable<CheckContext['sanitized']>> {
    // A copy that cannot be built only means that less is looked for.
    const copy = await build.sanitize?.().catch(ignore);
    const strict = copy && sanitizing(problem.oracle, new StrictRunner(wired(copy.program).run, copy), limits);
    return strict && { referee: new Referee(strict, SANITIZED_SECONDS, signal), thoroughness: copy.thoroughness };
  }
  const solution = wired(program);
  let sanitized: ReturnType<typeof buildSanitized> | undefined;
  return {
    problem,
    build,
    limits,
    referee: new Referee(judging(problem.oracle, solution, limits, build.language), limits.seconds, signal),
    timer: new Referee(timing(solution, limits, build.language), limits.seconds, signal),
    sanitized: build.sanitize && (() => (sanitized ??= buildSanitized())),
    signal,
    hurry,
    onProgress,
  };
}

export function fixedLimits({ statedLimits }: LoadedProblem, chosen: Partial<Limits>): Partial<Limits> {
  return { seconds: chosen.seconds ?? statedLimits.seconds, megabytes: chosen.megabytes ?? statedLimits.megabytes };
}
