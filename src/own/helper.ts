import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import { lineAt } from '../core/code';
import type { Harness } from '../core/harness';
import { ignore } from '../core/log';
import {
  type AnyRun,
  type Bounds,
  type Measured,
  type NamedFiles,
  type Runnable,
  type Runner,
  endedNormally,
} from '../core/runs';
import { type SourceLine, ExplainedError } from '../core/errors';
import { compileFailure } from '../judge/diagnosis/compiler-messages';
import { type Diagnosis, diagnoseCrash, diagnoseSanitized } from '../judge/diagnosis/diagnose';
import { hasThreadCrashed } from '../judge/diagnosis/exceptions';
import { habitsIn } from '../judge/diagnosis/habits';
import { sanitizerFinding } from '../judge/diagnosis/sanitizer';
import { withoutRepeats } from '../judge/diagnosis/traces';
import { StrictRunner } from '../judge/diagnosis/uninitialized';
import { filesUsedBy, throughFiles } from '../judge/named-files';
import { printedText } from '../judge/output';
import { readText } from '../runner/sources';
import type { Build, ProgramBuilder } from '../runner/program-builder';

export const HELPER_BOUNDS: Bounds = { seconds: 10, megabytes: 2048, outputBytes: 128 << 20 };

/** The exit status by which a brute force or a generator says that the input is not legal. */
export const NOT_LEGAL = 43;

/** Until the user has deleted this line, a helper that we have started is not for their problem. */
export const DRAFT_COMMENT = /^[ \t]*(?:#|\/\/) DRAFT:/m;

/** How a brute force gets its input, if that is not all on its standard input. */
export interface Wiring {
  /** The brute force may use these files, or its standard streams. */
  readonly files?: NamedFiles;
  readonly interactor?: { trusting(program: Runnable, name: string): Runnable };
}

/** A brute force, a checker, an interactor, a generator or a validator. Its faults are thrown as ExplainedError, and are never the solution's. */
export class Helper implements Runnable {
  readonly name: string;
  readonly run: Runner;
  readonly runQuickly: Runner<AnyRun>;
  private sanitized: Promise<StrictRunner | undefined> | undefined;
  /** A failure is audited when it is found, and again once shrinking is over, often on the same input. */
  private lastStrictRun: { input: Uint8Array; run?: Measured } | undefined;

  private constructor(
    path: string,
    readonly build: Build,
    program: Runnable,
    private readonly wiring: Wiring,
  ) {
    this.name = basename(path);
    ({ run: this.run, runQuickly: this.runQuickly } = this.wired(program));
  }

  static async build(builder: ProgramBuilder, path: string, wiring: Wiring = {}, harness?: Harness): Promise<Helper> {
    const text = await readText(path, builder.readSource);
    const draftAt = text.search(DRAFT_COMMENT);
    if (draftAt >= 0)
      throw new ExplainedError(
        t('{0} is still a draft. Make it fit this problem, and delete its DRAFT line.', basename(path)),
        {
          location: { file: path, line: lineAt(text, draftAt) },
        },
      );
    const build = await builder.build(path, harness);
    if (build.program) return new Helper(path, build, build.program, wiring);
    const { notes, location } = compileFailure(build);
    throw new ExplainedError(`${t('{0} does not compile.', basename(path))} ${notes[0]}`, { location, log: build.log });
  }

  hasCrashed(run: AnyRun): boolean {
    return !endedNormally(run) || hasThreadCrashed(run.stderr, this.build.language);
  }

  /** Starts building the sanitized copy, if that has not been done. */
  sanitizedCopy(): Promise<StrictRunner | undefined> | undefined {
    return (this.sanitized ??= this.build
      .sanitize?.()
      .then((copy) => copy && new StrictRunner(this.wired(copy.program).run, copy), ignore));
  }

  /** What the sanitized copy finds. Unless the program has crashed, only what is certain counts. */
  async diagnose(input: Uint8Array, hasCrashed: boolean, signal: AbortSignal): Promise<Diagnosis | undefined> {
    const known = this.lastStrictRun?.input === input ? this.lastStrictRun.run : undefined;
    const run = known ?? (await (await this.sanitizedCopy())?.run(input, HELPER_BOUNDS, signal));
    this.lastStrictRun = { input, run };
    return run && (hasCrashed || sanitizerFinding(run.stderr)?.isCertain)
      ? diagnoseSanitized(run, this.build.files)
      : undefined;
  }

  /** The error for a wrong output of the helper's. If it opens files, the error says so, since that is the likely cause. */
  async fault(
    what: string,
    input: Uint8Array,
    location: SourceLine | undefined,
    signal: AbortSignal,
  ): Promise<ExplainedError> {
    const [habit] = habitsIn(this.build, process, this.wiring.files !== undefined);
    const used = habit || this.wiring.files ? undefined : await filesUsedBy(this.build, input, signal);
    const why =
      habit?.text ??
      (used && t('It opens {0} and {1}, but must use standard input and output.', used.input, used.output));
    return new ExplainedError(why ? `${what} ${why}` : what, {
      location: location ?? habit,
      input: printedText(input),
    });
  }

  /** `what` says what happened, and the diagnosis why. */
  errorOf(
    what: string,
    run: AnyRun,
    input?: Uint8Array,
    diagnosis: Diagnosis = diagnoseCrash(run, this.build),
  ): ExplainedError {
    const why = run.stoppedFor ? t('It was stopped for using too much time, memory or output.') : diagnosis.sentence;
    return new ExplainedError(`${what} ${why}`, {
      location: diagnosis.location,
      input: input && printedText(input),
      stderr: withoutRepeats(run.stderr),
    });
  }

  private wired(program: Runnable): Runnable {
    const { files, interactor } = this.wiring;
    return interactor?.trusting(program, this.name) ?? (files ? throughFiles(program, files, true) : program);
  }
}
