import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import { type Bounds, type Measured, type NamedFiles, type Runner, endedNormally } from '../core/runs';
import { type SourceLine, Trouble } from '../core/trouble';
import { compileFailure } from '../judge/diagnosis/compiler-messages';
import { type Diagnosis, diagnoseCrash, diagnoseSanitized } from '../judge/diagnosis/diagnose';
import { hasThreadCrashed } from '../judge/diagnosis/exceptions';
import { habitsIn } from '../judge/diagnosis/habits';
import { sanitizerFinding } from '../judge/diagnosis/sanitizer';
import { withoutRepeats } from '../judge/diagnosis/traces';
import { StrictRunner } from '../judge/diagnosis/uninitialized';
import { filesNamedIn, throughFiles } from '../judge/named-files';
import { printedText } from '../judge/output';
import type { Program } from '../runner/program';
import type { Build, Workshop } from '../runner/workshop';

export const HELPER_BOUNDS: Bounds = { seconds: 10, megabytes: 2048, outputBytes: 128 << 20 };

/** How a brute force gets its input, if that is not all on its standard input. */
export interface Wiring {
  /** It may use these, or its standard streams. */
  readonly files?: NamedFiles;
  readonly interactor?: { trusting(run: Runner, name: string): Runner };
}

/** A brute force, a checker, an interactor or a generator. Its faults are Trouble, and never the solution's. */
export class Helper {
  readonly name: string;
  readonly run: Runner;
  private sanitized: Promise<StrictRunner | undefined> | undefined;

  private constructor(
    path: string,
    readonly build: Build,
    program: Program,
    private readonly wiring: Wiring,
  ) {
    this.name = basename(path);
    this.run = this.runnerOf(program);
  }

  static async build(workshop: Workshop, path: string, wiring: Wiring = {}): Promise<Helper> {
    const build = await workshop.build(path);
    if (build.program) return new Helper(path, build, build.program, wiring);
    const { notes, location } = compileFailure(build);
    throw new Trouble(`${t('{0} does not compile.', basename(path))} ${notes[0]}`, { location, log: build.log });
  }

  hasCrashed(run: Measured): boolean {
    return !endedNormally(run) || hasThreadCrashed(run.stderr, this.build.language);
  }

  /** Starts building the sanitized copy, if that has not been done. */
  sanitizedCopy(): Promise<StrictRunner | undefined> | undefined {
    return (this.sanitized ??= this.build.sanitize?.().then(
      (copy) => copy && new StrictRunner(this.runnerOf(copy.program), copy),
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

  /** For wrong output. If the program opens files, that is likely why. */
  fault(what: string, input: string, location?: SourceLine): Trouble {
    const [habit] = habitsIn(this.build, process, this.wiring.files !== undefined);
    const named = this.wiring.files ? undefined : filesNamedIn(this.build);
    const why =
      habit?.text ??
      (named && t('It opens {0} and {1}, but must use standard input and output.', named.input, named.output));
    return new Trouble(why ? `${what} ${why}` : what, { location: location ?? habit, input });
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

  private runnerOf({ run }: Program): Runner {
    const { files, interactor } = this.wiring;
    return interactor?.trusting(run, this.name) ?? (files ? throughFiles(run, files, true) : run);
  }
}
