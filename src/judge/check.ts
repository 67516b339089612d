// The one way in which a solution is run, from the command line and from the editor alike.
import type { Exam } from '../core/exam';
import type { Harness } from '../core/harness';
import type { Runner } from '../core/runs';
import { Trouble, type TroubleDetails } from '../core/trouble';
import type { Program } from '../runner/program';
import type { ReadSource } from '../runner/sources';
import { toolchainsWith } from '../runner/toolchains';
import { type Build, type Workshop, withWorkshop } from '../runner/workshop';
import type { Candidate } from './candidate';
import { bugWarnings, compileFailure } from './diagnosis/compiler-messages';
import { habitsIn } from './diagnosis/habits';
import { Examination, type ExaminationRequest } from './examination';
import type { Inconclusive, Report, StageResult } from './report';

/** A problem, before any program of its own is built. */
export interface Subject {
  readonly id: string;
  readonly harness?: Harness;
  prepare(workshop: Workshop): Promise<Exam>;
}

export interface CheckRequest extends ExaminationRequest {
  /** An absolute path. */
  readonly path: string;
  readonly subject: Subject;
  readonly readSource: ReadSource;
  /** The user's changes to the table of toolchains, not yet validated. */
  readonly toolchains?: unknown;
}

/** Rejects only if cancelled. Trouble of ours or of the machine gives an inconclusive report. */
export async function check(request: CheckRequest): Promise<Report> {
  const { path, subject, readSource, seed, signal } = request;
  let examination: Examination<unknown> | undefined;
  request.onProgress?.({ phase: 'compiling' });
  try {
    return await withWorkshop(
      { toolchains: toolchainsWith(request.toolchains), readSource, signal },
      async (workshop) => {
        const preparing = subject.prepare(workshop);
        // The solution's own compile error comes first.
        preparing.catch(() => undefined);
        const build = await workshop.build(path, subject.harness);
        const { program } = build;
        // Under a harness, a file's own main is never run.
        const habits = program && subject.harness ? [] : habitsIn(build, process);
        const warnings = [...habits, ...bugWarnings(build.log, build.files)];
        if (!program)
          return { ...compileFailure(build), problemId: subject.id, seed, stages: [], warnings, remarks: [] };

        const sanitized = build.sanitize && request.shrinks ? sanitizedOf(build) : undefined;
        const exam = await preparing;
        const limits = build.limitsFor(exam.limits, request.limits);
        examination = new Examination(
          exam,
          { ...build, run: runnerOf(build, program), limits, sanitized },
          warnings,
          request,
        );
        return examination.run();
      },
    );
  } catch (error) {
    signal.throwIfAborted();
    return inconclusive(error, subject.id, seed, examination?.stages);
  }
}

export function inconclusive(
  error: unknown,
  problemId: string,
  seed: number,
  stages: readonly StageResult[] = [],
): Inconclusive {
  const { location, log, stderr, input, missingLanguage }: TroubleDetails =
    error instanceof Trouble ? error.details : {};
  const counterexample =
    input === undefined
      ? undefined
      : { input, actual: '', caseCount: 1, hasWrongValue: false, isShrunk: false, proof: [] };
  const notes = [error instanceof Error ? error.message : String(error)];
  // The stage that was running has no result, and those before it prove nothing now.
  const finished = stages.filter(({ isComplete }) => isComplete);
  return {
    verdict: 'inconclusive',
    problemId,
    seed,
    stages: finished,
    notes,
    location,
    compilerLog: log,
    stderr: stderr || undefined,
    counterexample,
    missingLanguage,
    warnings: [],
    remarks: [],
  };
}

export function runnerOf(build: Build, program: Program): Runner {
  return async (input, bounds, signal) => {
    const run = await program.run(input, bounds, signal);
    return run.stderr === '' ? run : { ...run, stderr: build.withUserPaths(run.stderr) };
  };
}

/** Never rejects: a copy that cannot be built only means that less is looked for. */
export async function sanitizedOf(build: Build): NonNullable<Candidate['sanitized']> {
  const copy = await build.sanitize?.().catch(() => undefined);
  return copy && { run: runnerOf(build, copy.program), coverage: copy.coverage };
}
