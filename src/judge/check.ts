// The one way in which a solution is checked, from the command line and from the editor alike.
import { t } from '@vscode/l10n';
import type { Harness } from '../core/harness';
import type { Limits } from '../core/limits';
import { ignore, log, logError } from '../core/log';
import { ExplainedError } from '../core/errors';
import { findPyPy } from '../runner/pypy';
import { type Build, type ProgramBuilder, type BuildOptions, withProgramBuilder } from '../runner/program-builder';
import { bugWarnings, compileFailure } from './diagnosis/compiler-messages';
import { habitsIn } from './diagnosis/habits';
import { lackInBuild } from './diagnosis/lacks';
import type { LoadedProblem } from './loaded-problem';
import { type CheckContext, contextOf, fixedLimits } from './context';
import { type Failure, leadingFailure } from './failures';
import { type Investigation, investigate, locate } from './investigate';
import { filesSettingFor } from './named-files';
import { type Part, firstTestOf, planOf } from './plan';
import { type Progress, type Report, type StageResult, apparentVerdictOf, inconclusive } from './report';
import { type Basis, reportOf } from './reporting';
import { type Searched, search } from './search';

const NEEDS_PYPY = /No module named '(__pypy__|pypyjit)/;

/** A problem, before any program of its own is built. */
export interface ProblemLoader {
  readonly id: string;
  readonly harness?: Harness;
  /** `limits` are those that the user has set. */
  prepare(builder: ProgramBuilder, limits?: Partial<Limits>): LoadedProblem | Promise<LoadedProblem>;
}

export interface CheckRequest {
  /** The solution's absolute path. */
  readonly path: string;
  /** Limits that the user has set. */
  readonly limits: Partial<Limits>;
  readonly seed: number;
  readonly budgetSeconds: number;
  readonly part?: Part;
}

export type CheckOptions = BuildOptions & Partial<Pick<CheckContext, 'onProgress' | 'hurry'>>;

/** What is done with a solution once it is built. */
export type Procedure = (context: CheckContext, request: CheckRequest, basis: Basis) => Promise<Report>;

/** Rejects only if cancelled. A failure of ours or of the machine gives an inconclusive report. */
export async function check(
  loader: ProblemLoader,
  request: CheckRequest,
  options: CheckOptions,
  procedure: Procedure = examine,
): Promise<Report> {
  const identity = { problemId: loader.id, seed: request.seed };
  let stages: readonly StageResult[] = [];
  let samples: Progress['samples'];
  let phase: Progress['phase'] | undefined;
  function onProgress(progress: Progress): void {
    if (progress.phase !== phase) log(`${request.path}: ${(phase = progress.phase)}`);
    samples = progress.samples ?? samples;
    if ('stages' in progress) stages = progress.stages;
    options.onProgress?.(progress);
  }

  onProgress({ phase: 'compiling' });
  try {
    return await withProgramBuilder(options, async (builder) => {
      const preparing = Promise.resolve(loader.prepare(builder, request.limits));
      // The solution's own compile error comes first.
      preparing.catch(ignore);
      const build = await builder.build(request.path, loader.harness);
      const bugs = bugWarnings(build.log, build.files);
      if (!build.program) {
        const lack = lackInBuild(build);
        if (lack) throw new ExplainedError(lack, { log: build.log });
        const warnings = [...habitsIn(build, process, true), ...bugs];
        return { ...compileFailure(build), ...identity, stages, warnings, remarks: [] };
      }

      const problem = await preparing;
      // Under a harness, a file's own main is never run.
      const warnings = [...(loader.harness ? [] : habitsIn(build, process, problem.namedFiles !== undefined)), ...bugs];
      const setting = { signal: builder.signal, hurry: options.hurry, onProgress };
      const context = contextOf(problem, build, build.program, request.limits, setting);
      const remarks = problem.limitsRemarks(fixedLimits(problem, request.limits), context.limits);
      const basis = { ...identity, warnings, remarks };
      const report = await procedure(context, request, basis).catch((error: unknown) => {
        if (error instanceof ExplainedError && NEEDS_PYPY.test(error.details.stderr ?? ''))
          return inconclusive(error, basis);
        throw error;
      });
      return withPyPyOffered(report, build, builder);
    });
  } catch (error) {
    options.signal.throwIfAborted();
    logError(error);
    // The stage that was running has no result.
    return { ...inconclusive(error, identity), stages: stages.filter(({ isComplete }) => isComplete), samples };
  }
}

/** Search, investigate, report. If the answer behind a failure is taken back meanwhile, the search starts again. */
export async function examine(context: CheckContext, request: CheckRequest, basis: Basis): Promise<Report> {
  const deadline = Date.now() + request.budgetSeconds * 1000;
  for (;;) {
    const plan = planOf(context.problem, request.seed, context.build, request.part);
    const searched = await search(context, plan, (deadline - Date.now()) / 1000);
    const setting = searched.hasPrinted ? undefined : await filesSettingFor(context, () => firstTestOf(plan));
    if (setting) return usesFiles(setting, basis);
    const found = leadingFailure(searched.failures);
    const report = found ? await followUp(context, searched, found, basis) : reportOf(basis, context, searched);
    if (report) return report;
  }
}

/** Undefined if the failure does not hold. */
async function followUp(
  context: CheckContext,
  searched: Searched,
  found: Failure,
  basis: Basis,
): Promise<Report | undefined> {
  const { problem, referee, onProgress } = context;
  const announce = (phase: 'shrinking' | 'timing' | 'locating', { fault, test }: Failure, report?: Report): void =>
    onProgress({ phase, stages: searched.stages, fault, isSuspected: test.legality !== 'sure', report });

  const seen = await investigate(context, searched, found, (phase, failure) => {
    const early: Investigation = { failure, shrinking: 'not-tried' };
    // What the sanitized copy prints is not the solution's output.
    announce(phase, failure, failure.stage.isSanitized ? undefined : reportOf(basis, context, searched, early));
  });
  if (!seen) return undefined;

  async function finished(investigation: Investigation): Promise<Report> {
    const report = reportOf(basis, context, searched, investigation);
    return (await problem.annotate?.(report, investigation, referee)) ?? report;
  }
  const report = await finished(seen);
  const diagnosis = await locate(context, seen, () => announce('locating', seen.failure, report));
  return diagnosis ? finished({ ...seen, diagnosis }) : report;
}

/** The runs that were made are left out of it, since they were not made as the program expects. */
function usesFiles(setting: string, basis: Basis): Report {
  const message = t(
    'The program uses files, and not standard input and output. If the judge wants that, add "{0}" to the format. If not, take out the lines that open them.',
    setting,
  );
  return inconclusive(new ExplainedError(message, { settings: [setting] }), basis);
}

async function withPyPyOffered(report: Report, { language, isPyPy }: Build, builder: ProgramBuilder): Promise<Report> {
  const wantsIt = apparentVerdictOf(report) === 'time-limit' || NEEDS_PYPY.test(report.stderr ?? '');
  const pypy = language === 'python' && !isPyPy && wantsIt ? await findPyPy(builder) : undefined;
  if (!pypy) return report;
  const remark = t(
    'If you submit to PyPy, check with it: give {0} as "compiler" under "python" in the setting blocksJudge.toolchains, or with --toolchains.',
    pypy,
  );
  return { ...report, pypy, remarks: [remark, ...report.remarks] };
}
