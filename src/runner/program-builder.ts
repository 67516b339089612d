import { t } from '@vscode/l10n';
import { dirname, extname, join } from 'node:path';
import which from 'which';
import type { Harness } from '../core/harness';
import { type Limits, withChosen } from '../core/limits';
import { ignore, logFallback } from '../core/log';
import { ExplainedError } from '../core/errors';
import { CachingCompiler } from './caching-compiler';
import { filled, writeSupportFiles } from './compiling';
import { type CopiedSolution, copyImports, copySolution } from './copying';
import { type DebugBuild, buildForDebugger } from './debug-build';
import { type Tool, findSharedTool, findTool } from './find-program';
import type { Local } from './locals';
import { LEAST_STACK_MEGABYTES, buildMeter } from './meter';
import type { Invocation } from './processes';
import { type Traits, Program } from './program';
import { isPyPy } from './pypy';
import { type Thoroughness, SANITIZER_ENV, buildSanitized } from './sanitizers';
import { assertRoom, inWords, makeBuildFolder, makeScratchFolder, removeScratchFolder } from './scratch';
import { type ReadSource, type SourceFile, readText } from './sources';
import { compileUnderAnyStandard } from './standards';
import {
  type Toolchains,
  builtInLanguageOf,
  compilerOf,
  languageOf,
  usualCompileArgs,
  withAllowances,
} from './toolchains';
import { withUserPaths } from './user-paths';
import { javaServer, pythonServer } from './warm-servers';

/** Headers are precompiled once a check is over or has lasted this long, so that they do not slow its samples. */
const PRECOMPILE_AFTER_MS = 5000;

export interface BuildOptions {
  readonly toolchains: Toolchains;
  readonly readSource: ReadSource;
  readonly signal: AbortSignal;
}

export interface SanitizedCopy {
  readonly program: Program;
  readonly thoroughness: Thoroughness;
  /** The local variables that a run can fill with a chosen byte. They stand in the user's file `path`. */
  readonly locals: readonly Local[];
  readonly path: string;
}

export interface Build {
  /** Undefined for a ready executable. */
  readonly language?: string;
  /** Whether it is Python, and is run by PyPy. */
  readonly isPyPy?: boolean;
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

/** Lends a place to build and run programs, and leaves nothing behind. Errors of the machine come out as an ExplainedError. */
export async function withProgramBuilder<Result>(
  options: BuildOptions,
  use: (builder: ProgramBuilder) => Promise<Result>,
): Promise<Result> {
  let folder: string | undefined;
  let builder: ProgramBuilder | undefined;
  try {
    folder = makeScratchFolder();
    assertRoom(folder);
    builder = new ProgramBuilder(folder, options);
    return await use(builder);
  } catch (error) {
    options.signal.throwIfAborted();
    throw inWords(error, folder);
  } finally {
    await builder?.close();
    if (folder) await removeScratchFolder(folder);
  }
}

export class ProgramBuilder {
  private readonly closing: AbortController = new AbortController();
  readonly readSource: ReadSource;
  /** Aborts when the check is cancelled or over. */
  readonly signal: AbortSignal;
  private readonly meterPath: Promise<string | undefined>;
  private readonly programs: Program[] = [];
  private readonly compilers: CachingCompiler[] = [];
  private readonly tools: Map<string, Promise<Tool | undefined>> = new Map();
  /** Builds that may still be going when the check ends. */
  private readonly jobs: Promise<unknown>[] = [];
  private readonly precompiling: NodeJS.Timeout = setTimeout(
    () => this.precompileHeaders(),
    PRECOMPILE_AFTER_MS,
  ).unref();

  constructor(
    private readonly root: string,
    private readonly options: BuildOptions,
  ) {
    this.readSource = options.readSource;
    this.signal = AbortSignal.any([options.signal, this.closing.signal]);
    this.meterPath = this.track(this.makeMeter());
  }

  /** Builds a file from its current text. */
  build(path: string, harness?: Harness): Promise<Build> {
    const language = languageOf(path, this.options.toolchains);
    return this.track(language === undefined ? this.adopt(path) : this.compile(path, language, harness));
  }

  /** Builds a source so that it reads `stdin` by itself, whoever starts it. */
  async buildToDebug(path: string, harness: Harness | undefined, stdin: Uint8Array): Promise<DebugBuild> {
    const language = languageOf(path, this.options.toolchains);
    if (language === undefined) throw new ExplainedError(t('No toolchain handles "{0}" files.', extname(path)));
    const layout = await this.layOut(path, language, harness, true);
    return buildForDebugger(layout, stdin, (name) => this.lookFor(name, layout.tool?.path));
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled(this.jobs);
    await Promise.all(this.programs.map((program) => program.dispose()));
    clearTimeout(this.precompiling);
    this.precompileHeaders();
  }

  /** Looks for each tool once, since that may take starting it. */
  async lookFor(names: string | undefined, sibling?: string): Promise<Tool | undefined> {
    const key = JSON.stringify([names, sibling]);
    if (!this.tools.has(key)) this.tools.set(key, findTool(names, this.root, this.options.signal, sibling));
    return this.tools.get(key);
  }

  /** Cancel starts no new compiler. */
  private precompileHeaders(): void {
    if (!this.options.signal.aborted) for (const compiler of this.compilers) compiler.precompileHeaders();
  }

  /** It is quick, and is left to finish: on Windows a compiler that is stopped may hold on to the folder. */
  private async makeMeter(): Promise<string | undefined> {
    const { toolchains, signal } = this.options;
    const compilerFor = (language: string): Promise<Tool | undefined> => this.lookFor(compilerOf(toolchains[language]));
    const path = await makeBuildFolder(this.root)
      .then((folder) => buildMeter(folder, compilerFor, signal))
      .catch(ignore);
    if (!path) logFallback('There is no meter, so runs are timed by the clock, and their memory is not measured.');
    return path;
  }

  private async adopt(path: string): Promise<Build> {
    // This says so if the file is gone, and lets an editor see when it changes.
    await readText(path, this.options.readSource);
    if (!(await which(path, { nothrow: true }))) {
      throw new ExplainedError(
        t(
          'No toolchain handles "{0}" files, and this one is not executable. Add one to the setting blocksJudge.toolchains, or with --toolchains.',
          extname(path),
        ),
      );
    }
    const program = await this.programOf({ command: [path], folder: await makeBuildFolder(this.root) }, []);
    return { files: [], log: '', program, limitsFor: withChosen };
  }

  /** Copies a solution and the files that it uses into a build folder. */
  private async layOut(
    path: string,
    language: string,
    harness: Harness | undefined,
    isForDebugger: boolean,
  ): Promise<CopiedSolution> {
    const toolchain = this.options.toolchains[language];
    const folder = await makeBuildFolder(this.root);
    writeSupportFiles(folder);
    const copying = { language: builtInLanguageOf(path) ?? language, folder, read: this.readSource };
    const wrap = harness && ((text: string) => harness(language, text));
    const { solution, launcher, mainClass } = await copySolution(path, copying, wrap);

    const placeholders = { userFolder: dirname(path), mainClass };
    const compilerName = compilerOf(toolchain);
    // The flag -s would strip a build of its lines.
    const [usualCompilerName, ...args] = (toolchain.compile ?? []).filter((word) => !isForDebugger || word !== '-s');
    const tool = compilerName === undefined ? undefined : await this.find(compilerName, language);
    const env = { ...tool?.env, ...toolchain.env };
    const command = {
      ...placeholders,
      language,
      args,
      usualArgs: usualCompileArgs(language),
      folder,
      env,
      isForDebugger,
    };
    const compiler = tool && new CachingCompiler({ ...command, path: tool.path }, this.signal);
    const files = [solution, ...(await copyImports(solution, copying, compiler))];
    const executable = join(folder, 'solution_.exe');
    return {
      language: copying.language,
      folder,
      files,
      launcher,
      executable,
      env,
      tool,
      compiler,
      compile: async (flags) =>
        compiler && compileUnderAnyStandard(compiler, solution, executable, toolchain.retryFlags, flags),
      command: async () => {
        const words = filled(toolchain.run, placeholders, [launcher], executable);
        const [runnerName] = toolchain.run;
        if (tool && runnerName === usualCompilerName) words[0] = tool.path;
        else if (!runnerName.includes('{')) words[0] = (await this.find(runnerName, language, tool?.path)).path;
        return words;
      },
    };
  }

  private async compile(path: string, language: string, harness?: Harness): Promise<Build> {
    const layout = await this.layOut(path, language, harness, false);
    const { folder, files, env, tool, compiler } = layout;
    if (compiler) this.compilers.push(compiler);
    const compilation = await layout.compile();
    const build: Build = {
      language,
      files,
      log: withUserPaths(compilation?.log ?? '', [folder], files),
      limitsFor: (limits, chosen) => withChosen(withAllowances(limits, this.options.toolchains[language]), chosen),
    };
    if (compilation?.succeeded === false) return build;

    const command = await layout.command();
    const origins = compiler?.origins;
    const plain = { command, folder, env };
    const program = await this.programOf(plain, files, {
      origins,
      warmServer: this.warmServerOf(layout.language, plain, tool),
    });
    if (layout.language === 'python') return { ...build, program, isPyPy: await isPyPy(command[0]) };
    if (compiler?.family !== 'gcc') return { ...build, program };

    const sanitize = async (): Promise<SanitizedCopy | undefined> => {
      const output = 'sanitized_.exe';
      const harnessed = harness && ((text: string): string => harness(language, text).text);
      const built = await buildSanitized(compiler, compilation?.flags ?? [], files, output, this.signal, harnessed);
      const invocation = { command: [join(folder, output)], folder, env: { ...env, ...SANITIZER_ENV } };
      // On a larger stack, a recursion without end would run out of time before its line is named.
      const traits = { origins, mostStackMegabytes: LEAST_STACK_MEGABYTES };
      return built && { ...built, path, program: await this.programOf(invocation, files, traits) };
    };
    return { ...build, program, sanitize: () => this.track(sanitize()) };
  }

  private warmServerOf(language: string, invocation: Invocation, compiler: Tool | undefined): Traits['warmServer'] {
    if (language === 'python') return () => this.track(pythonServer(invocation, this.root));
    if (language === 'java' && compiler)
      return () => this.track(javaServer(invocation, compiler, this.root, this.signal));
    return undefined;
  }

  private async find(names: string, language: string, sibling?: string): Promise<Tool> {
    return (await this.lookFor(names, sibling)) ?? Promise.reject(missingTool(names, language));
  }

  private async programOf(invocation: Invocation, files: readonly SourceFile[], traits?: Traits): Promise<Program> {
    const program = new Program(invocation, await this.meterPath, files, traits);
    this.programs.push(program);
    return program;
  }

  private track<Result>(job: Promise<Result>): Promise<Result> {
    this.jobs.push(job);
    return job;
  }
}

function missingTool(names: string, language: string): ExplainedError {
  const sharedCompiler = findSharedTool(names);
  if (sharedCompiler) {
    const message = t(
      '{0} was found, but not run, since other users of this computer may be able to change it. If you trust it, choose it as the compiler, or add its folder to the PATH.',
      sharedCompiler,
    );
    return new ExplainedError(message, { missingLanguage: language, sharedCompiler });
  }
  const message = t(
    'Could not find {0}. Install it, or give its path as "compiler" under "{1}" in the setting blocksJudge.toolchains, or with --toolchains.',
    names.replaceAll('|', ' / '),
    language,
  );
  return new ExplainedError(message, { missingLanguage: language });
}
