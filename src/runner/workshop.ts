import { dirname, extname, join } from 'node:path';
import { t } from '@vscode/l10n';
import which from 'which';
import type { Harness } from '../core/harness';
import { type Limits, withChosen } from '../core/limits';
import { Trouble } from '../core/trouble';
import { type Compiler, compileWithRetries, runCompiler, writeSupportFiles } from './compiling';
import { copyImports, copySolution } from './copying';
import { type Tool, findTool } from './find-program';
import { buildMeter } from './meter';
import type { Invocation } from './processes';
import { Program } from './program';
import { type Coverage, SANITIZER_ENV, buildSanitized } from './sanitizers';
import { assertRoom, inWords, makeBuildFolder, makeScratchFolder, removeScratchFolder } from './scratch';
import { type ReadSource, type SourceFile, readText } from './sources';
import {
  type Toolchains,
  builtInLanguageOf,
  compilerFamily,
  compilerOf,
  languageOf,
  withAllowances,
} from './toolchains';
import { withUserPaths } from './user-paths';

export interface WorkshopOptions {
  readonly toolchains: Toolchains;
  readonly readSource: ReadSource;
  readonly signal: AbortSignal;
}

type SanitizedCopy = { program: Program; coverage: Coverage };

export interface Build {
  /** Undefined for a ready executable. */
  readonly language?: string;
  readonly files: readonly SourceFile[];
  /** What the compiler printed, with the user's paths. */
  readonly log: string;
  /** Undefined if it did not compile. */
  readonly program?: Program;
  /** For C and C++: builds a copy that stops at undefined behavior. Undefined if the compiler cannot. */
  readonly sanitize?: () => Promise<SanitizedCopy | undefined>;
  /** A judge's limits with the language's allowances, except for those that the user has chosen. */
  limitsFor(limits: Limits, chosen?: Partial<Limits>): Limits;
}

/** Lends a place to build and run programs, and leaves nothing behind. Errors of the machine come out as Trouble. */
export async function withWorkshop<Result>(
  options: WorkshopOptions,
  use: (workshop: Workshop) => Promise<Result>,
): Promise<Result> {
  let folder: string | undefined;
  let workshop: Workshop | undefined;
  try {
    folder = makeScratchFolder();
    assertRoom(folder);
    workshop = new Workshop(folder, options);
    return await use(workshop);
  } catch (error) {
    options.signal.throwIfAborted();
    throw inWords(error, folder);
  } finally {
    await workshop?.close();
    if (folder) await removeScratchFolder(folder);
  }
}

export class Workshop {
  private readonly closing: AbortController = new AbortController();
  readonly readSource: ReadSource;
  /** Aborts when the check is cancelled or over. */
  readonly signal: AbortSignal;
  private readonly meterPath: Promise<string | undefined>;
  private readonly programs: Program[] = [];
  /** Builds that may still be going when the check ends. */
  private readonly jobs: Promise<unknown>[] = [];

  constructor(
    private readonly root: string,
    private readonly options: WorkshopOptions,
  ) {
    this.readSource = options.readSource;
    this.signal = AbortSignal.any([options.signal, this.closing.signal]);
    // It is quick, and is left to finish: on Windows a compiler that is stopped may hold on to the folder.
    this.meterPath = this.track(
      makeBuildFolder(root)
        .then((folder) => buildMeter(folder, options.toolchains, options.signal))
        .catch(() => undefined),
    );
  }

  /** Builds a file afresh, from its current text. */
  build(path: string, harness?: Harness): Promise<Build> {
    const language = languageOf(path, this.options.toolchains);
    return this.track(language === undefined ? this.adopt(path) : this.compile(path, language, harness));
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled(this.jobs);
    await Promise.all(this.programs.map((program) => program.dispose()));
  }

  private async adopt(path: string): Promise<Build> {
    // This says so if the file is gone, and lets an editor see when it changes.
    await readText(path, this.options.readSource);
    if (!(await which(path, { nothrow: true }))) {
      throw new Trouble(
        t(
          'No toolchain handles "{0}" files, and this one is not executable. Add one to the setting blocksJudge.toolchains, or with --toolchains.',
          extname(path),
        ),
      );
    }
    const program = await this.programOf({ command: [path], folder: await makeBuildFolder(this.root) }, []);
    return { files: [], log: '', program, limitsFor: withChosen };
  }

  private async compile(path: string, language: string, harness?: Harness): Promise<Build> {
    const { signal, readSource: read } = this;
    const toolchain = this.options.toolchains[language];
    const folder = await makeBuildFolder(this.root);
    await writeSupportFiles(folder);
    const wrap = harness && ((text: string) => harness(language, text));
    const copying = { language: builtInLanguageOf(path) ?? language, folder, read };
    const { solution, launcher, mainClass } = await copySolution(path, copying, wrap);

    function fill(words: readonly string[], sources: readonly string[], output: string): string[] {
      const values: Record<string, string> = { source: sources[0], output, folder: dirname(path), class: mainClass };
      const filled = (word: string): string => word.replace(/{(\w+)}/g, (whole, name: string) => values[name] ?? whole);
      return words.flatMap((word) => (word === '{source}' ? sources : filled(word)));
    }
    const find = async (names: string, sibling?: string): Promise<Tool> =>
      (await findTool(names, folder, signal, sibling)) ?? Promise.reject(missingTool(names, language));

    const compilerName = compilerOf(toolchain);
    const [usualCompilerName, ...compileArgs] = toolchain.compile ?? [];
    const tool = compilerName === undefined ? undefined : await find(compilerName);
    const env = { ...tool?.env, ...toolchain.env };
    const compiler: Compiler | undefined = tool && {
      family: compilerFamily(language, tool.path),
      folder,
      compile: (sources, output, flags) =>
        runCompiler({ command: [tool.path, ...fill(compileArgs, sources, output)], folder, env }, flags, signal),
    };
    const files = [solution, ...(await copyImports(solution, copying, compiler))];
    const executable = join(folder, 'solution_.exe');
    const compilation =
      compiler && (await compileWithRetries(compiler, solution.name, executable, toolchain.retryFlags));
    const build: Build = {
      language,
      files,
      log: withUserPaths(compilation?.log ?? '', [folder], files),
      limitsFor: (limits, chosen) => withChosen(withAllowances(limits, toolchain), chosen),
    };
    if (compilation?.succeeded === false) return build;

    const command = fill(toolchain.run, [launcher], executable);
    const [runnerName] = toolchain.run;
    if (tool && runnerName === usualCompilerName) command[0] = tool.path;
    else if (!runnerName.includes('{')) command[0] = (await find(runnerName, tool?.path)).path;
    const program = await this.programOf({ command, folder, env }, files);
    if (compiler?.family !== 'gcc') return { ...build, program };

    const sanitize = async (): Promise<SanitizedCopy | undefined> => {
      const output = join(folder, 'sanitized_.exe');
      const coverage = await buildSanitized(compiler, compilation?.flags ?? [], solution.name, output);
      const invocation = { command: [output], folder, env: { ...env, ...SANITIZER_ENV } };
      return coverage && { coverage, program: await this.programOf(invocation, files) };
    };
    return { ...build, program, sanitize: () => this.track(sanitize()) };
  }

  private async programOf(invocation: Invocation, files: readonly SourceFile[]): Promise<Program> {
    const program = new Program(invocation, await this.meterPath, files);
    this.programs.push(program);
    return program;
  }

  private track<Result>(job: Promise<Result>): Promise<Result> {
    this.jobs.push(job);
    return job;
  }
}

function missingTool(names: string, language: string): Trouble {
  const message = t(
    'Could not find {0}. Install it, or give its path as "compiler" under "{1}" in the setting blocksJudge.toolchains, or with --toolchains.',
    names.replaceAll('|', ' / '),
    language,
  );
  return new Trouble(message, { missingLanguage: language });
}
