import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import { type Bounds, type Measured, endedNormally } from '../core/runs';
import { Trouble } from '../core/trouble';
import { compileFailure } from '../judge/diagnosis/compiler-messages';
import { type Diagnosis, diagnoseCrash, diagnoseSanitized } from '../judge/diagnosis/diagnose';
import { hasThreadCrashed } from '../judge/diagnosis/exceptions';
import { sanitizerFinding } from '../judge/diagnosis/sanitizer';
import { withoutRepeats } from '../judge/diagnosis/traces';
import { printedText } from '../judge/output';
import type { Program } from '../runner/program';
import type { Build, Workshop } from '../runner/workshop';

export const HELPER_BOUNDS: Bounds = { seconds: 10, megabytes: 2048, outputBytes: 128 << 20 };

/** A brute force, a checker or a generator. Its faults are Trouble, and never the solution's. */
export class Helper {
  readonly name: string;
  private sanitized: Promise<Program | undefined> | undefined;

  private constructor(
    path: string,
    readonly build: Build,
    readonly program: Program,
  ) {
    this.name = basename(path);
  }

  static async build(workshop: Workshop, path: string): Promise<Helper> {
    const build = await workshop.build(path);
    if (build.program) return new Helper(path, build, build.program);
    const { notes, location } = compileFailure(build);
    throw new Trouble(`${t('{0} does not compile.', basename(path))} ${notes[0]}`, { location, log: build.log });
  }

  hasCrashed(run: Measured): boolean {
    return !endedNormally(run) || hasThreadCrashed(run.stderr, this.build.language);
  }

  /** Starts building the sanitized copy, if that has not been done. */
  sanitizedCopy(): Promise<Program | undefined> | undefined {
    return (this.sanitized ??= this.build.sanitize?.().then(
      (copy) => copy?.program,
      () => undefined,
    ));
  }

  /** What the sanitized copy finds. Unless the program has crashed, only what is certain counts. */
  async diagnose(input: Uint8Array, hasCrashed: boolean, signal: AbortSignal): Promise<Diagnosis | undefined> {
    const run = await (await this.sanitizedCopy())?.run(input, HELPER_BOUNDS, signal);
    return run && (hasCrashed || sanitizerFinding(run.stderr)?.isCertain)
      ? diagnoseSanitized(run, this.build.files)
      : undefined;
  }

  /** `what` says what happened, and the diagnosis why. */
  trouble(
    what: string,
    run: Measured,
    input?: Uint8Array,
    diagnosis: Diagnosis = diagnoseCrash(run, this.build),
  ): Trouble {
    const why = run.stoppedFor ? t('It was stopped for using too much time, memory or output.') : diagnosis.sentence;
    return new Trouble(`${what} ${why}`, {
      location: diagnosis.location,
      input: input && printedText(input),
      stderr: withoutRepeats(run.stderr),
    });
  }
}
