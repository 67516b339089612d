// The one way in which a solution is checked, from the command line and from the editor alike.
import type { Harness } from '../core/harness';
import type { Limits } from '../core/limits';
import { type Workshop, type WorkshopOptions, withWorkshop } from '../runner/workshop';
import { bugWarnings, compileFailure } from './diagnosis/compiler-messages';
import { habitsIn } from './diagnosis/habits';
import type { Exam } from './exam';
import { type Examination, examinationOf, fixedLimits } from './examination';
import { type Investigation, investigate, locate } from './investigate';
import { type Part, planOf } from './plan';
import { type Progress, type Report, type StageResult, inconclusive } from './report';
import { type Basis, reportOf } from './reporting';
import { search } from './search';

/** A problem, before any program of its own is built. */
export interface Subject {
  readonly id: string;
  readonly harness?: Harness;
  prepare(workshop: Workshop): Exam | Promise<Exam>;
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

export interface CheckOptions extends WorkshopOptions {
  readonly onProgress?: (progress: Progress) => void;
}

/** What is done with a solution once it is built. */
export type Procedure = (examination: Examination, request: CheckRequest, basis: Basis) => Promise<Report>;

/** Rejects only if cancelled. Trouble of ours or of the machine gives an inconclusive report. */
export async function check(
  subject: Subject,
  request: CheckRequest,
  options: CheckOptions,
  procedure: Procedure = examine,
): Promise<Report> {
  const identity = { problemId: subject.id, seed: request.seed };
  let stages: readonly StageResult[] = [];
  function onProgress(progress: Progress): void {
    if ('stages' in progress) stages = progress.stages;
    options.onProgress?.(progress);
  }

  onProgress({ phase: 'compiling' });
  try {
    return await withWorkshop(options, async (workshop) => {
      const preparing = Promise.resolve(subject.prepare(workshop));
      // The solution's own compile error comes first.
      preparing.catch(() => undefined);
      const build = await workshop.build(request.path, subject.harness);
      // Under a harness, a file's own main is never run.
      const habits = build.program && subject.harness ? [] : habitsIn(build, process);
      const warnings = [...habits, ...bugWarnings(build.log, build.files)];
      if (!build.program) return { ...compileFailure(build), ...identity, stages, warnings, remarks: [] };

      const exam = await preparing;
      const remarks = exam.limitsRemarks(fixedLimits(exam, request.limits));
      const examination = examinationOf(exam, build, build.program, request.limits, { ...options, onProgress });
      return procedure(examination, request, { ...identity, warnings, remarks });
    });
  } catch (error) {
    options.signal.throwIfAborted();
    // The stage that was running has no result.
    return { ...inconclusive(error, identity), stages: stages.filter(({ isComplete }) => isComplete) };
  }
}

/** Search, investigate, report. */
export async function examine(examination: Examination, request: CheckRequest, basis: Basis): Promise<Report> {
  const { seed, budgetSeconds, part } = request;
  const { exam, referee, onProgress } = examination;
  void examination.sanitized?.();
  const searched = await search(examination, planOf(exam, seed, part), budgetSeconds);
  const seen = await investigate(examination, searched);
  if (!seen) return reportOf(basis, examination, searched);

  async function finished(investigation: Investigation): Promise<Report> {
    const report = reportOf(basis, examination, searched, investigation);
    return (await exam.annotate?.(report, investigation, referee)) ?? report;
  }
  const report = await finished(seen);
  const diagnosis = await locate(examination, seen, () =>
    onProgress({ phase: 'locating', stages: searched.stages, report }),
  );
  return diagnosis ? finished({ ...seen, diagnosis }) : report;
}
