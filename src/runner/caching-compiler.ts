// Kept builds and precompiled headers only save time. Whatever goes wrong with them ends in a plain compilation.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { log, logFallback, unlessCancelled } from '../core/log';
import { cacheFolder, keyOf, recall, remember, sha256 } from './cache-folder';
import {
  type Compilation,
  type CompileCommand,
  type Compiler,
  HELP_SECONDS,
  invocationOf,
  runCompiler,
} from './compiling';
import { digestOfFingerprint, fingerprintOf, hasChangedSince, outsideHeadersOf } from './fingerprint';
import { type Files, filesIn } from './folder-files';
import { keepBuild, restoreBuild } from './kept-builds';
import { PrecompiledHeader } from './precompiled-header';
import { environmentOf } from './processes';
import { buildTreeOf, isOurExecutable } from './scratch';
import { compilerFamily } from './toolchains';
import { isOfRun } from './work-folder';

/** Raised when an entry's layout changes. */
const CACHE_VERSION = 3;
/** These differ from one check to the next. Every other variable is taken to matter. */
const PASSING_VARIABLE = /^(?:_|PWD|OLDPWD|SHLVL|TMPDIR|TMP|TEMP)$/;

interface CompileJob {
  readonly sources: readonly string[];
  readonly output: string;
  readonly flags: readonly string[];
  readonly seconds?: number;
}

/** What a job depends on outside its folder. */
interface Dependencies {
  readonly digest: string;
  readonly headers: readonly string[];
  /** A precompiled header that may stand in for the first of the headers. */
  readonly precompiled?: PrecompiledHeader;
}

/** Compiles only what it has not compiled before. A failure is never kept. */
export class CachingCompiler implements Compiler {
  readonly family: Compiler['family'];
  /** The folders where its outputs were first built. */
  readonly origins: Set<string> = new Set();
  private readonly wantedHeaders: Set<PrecompiledHeader> = new Set();

  constructor(
    readonly command: CompileCommand,
    private readonly signal: AbortSignal,
  ) {
    this.family = compilerFamily(command.language, command.path);
  }

  readonly compile: Compiler['compile'] = (sources, output, flags, seconds) => {
    const cache = this.command.isForDebugger ? undefined : cacheFolder();
    const job = { sources, output, flags, seconds };
    return cache ? this.compileThrough(cache, job) : this.run(job);
  };

  /** Starts making the precompiled headers that this check had use for, so that later checks have them. */
  precompileHeaders(): void {
    for (const header of this.wantedHeaders) header.make();
  }

  private async compileThrough(cache: string, job: CompileJob): Promise<Compilation> {
    const { command } = this;
    const { folder } = command;
    const [tree, startedMs] = [buildTreeOf(folder), Date.now()];
    const inputs = filesIn(tree, isOfRun);
    const entry = join(cache, `${this.keyFor(job, inputs)}.build`);

    // In C, finding the dependencies costs a third of a build, and most sources are edited before they come again.
    // So one is kept only when it is built for the second time.
    if (command.language === 'c' && !command.isOurs && !recall(['built', entry])) {
      remember(['built', entry], 'once');
      return this.run(job);
    }

    // With no kept build to find, the compiler need not wait for the dependencies. Its header is guessed, and checked below.
    const mayHaveHeader = PrecompiledHeader.mayServe(command, job.sources[0]);
    const guess = mayHaveHeader ? PrecompiledHeader.lastUsed(cache, command, job.flags) : undefined;
    const early = !existsSync(entry) && (guess || !mayHaveHeader) ? this.runWith(guess, job) : undefined;
    const [studied] = await Promise.allSettled([this.dependenciesOf(cache, job, inputs), early]);
    const dependencies = studied.status === 'fulfilled' ? studied.value : unlessCancelled(this.signal)(studied.reason);
    const { digest, headers = [], precompiled } = dependencies ?? {};

    // It is wanted from now on, since the check may be over before this build is.
    if (precompiled) this.wantedHeaders.add(precompiled);
    const kept = digest && existsSync(entry) && !early ? restoreBuild(entry, digest, tree) : undefined;
    if (kept) {
      log(`Using the kept build of ${job.sources.join(' ')}: ${entry}`);
      this.origins.add(kept.folder);
      return { succeeded: true, log: kept.log.replaceAll(dirname(kept.folder), dirname(folder)), flags: job.flags };
    }

    const compilation = await (early && precompiled?.entry === guess?.entry ? early : this.runWith(precompiled, job));
    if (precompiled && !compilation.succeeded) this.wantedHeaders.delete(precompiled);
    if (digest && compilation.succeeded && !hasChangedSince(headers, startedMs)) {
      const outputs = new Map([...filesIn(tree, isOfRun)].filter(([name, bytes]) => !inputs.get(name)?.equals(bytes)));
      keepBuild(entry, { fingerprint: digest, folder, log: compilation.log, outputs }, tree);
    }
    return compilation;
  }

  /** Undefined if they cannot all be known. */
  private async dependenciesOf(cache: string, job: CompileJob, inputs: Files): Promise<Dependencies | undefined> {
    const { command, signal } = this;
    const { sources, flags } = job;
    const fingerprint = await fingerprintOf(command, sources, flags, inputs, signal);
    if (!fingerprint)
      return void log(`The build of ${sources.join(' ')} is not kept, since it may read files that we do not see.`);
    return {
      digest: digestOfFingerprint(fingerprint),
      headers: outsideHeadersOf(fingerprint),
      precompiled: PrecompiledHeader.for(cache, command, sources[0], flags, fingerprint),
    };
  }

  /** Any failure may be the header's, in words that depend on the compiler and the user's language. */
  private async runWith(header: PrecompiledHeader | undefined, job: CompileJob): Promise<Compilation> {
    const helped = await header
      ?.use((leading) => this.run({ ...job, seconds: HELP_SECONDS }, leading))
      .catch((error: unknown) => unlessCancelled(this.signal)(error) ?? ({ succeeded: false } as const));
    if (helped?.succeeded) return helped;
    if (helped) logFallback('It did not compile with the precompiled header, so it is compiled without.');
    const plain = await this.run(job);
    if (helped && plain.succeeded) header?.discard();
    return plain;
  }

  private async run(
    { sources, output, flags, seconds }: CompileJob,
    leading: readonly string[] = [],
  ): Promise<Compilation> {
    const invocation = invocationOf(this.command, sources, output, [...leading, ...flags]);
    return { ...(await runCompiler(invocation, this.signal, seconds)), flags };
  }

  private keyFor({ sources, output, flags }: CompileJob, inputs: Files): string {
    const words = invocationOf(this.command, sources, output.replace(this.command.folder, ''), flags).command;
    const variables = Object.entries(environmentOf(this.command)).filter(([name]) => !PASSING_VARIABLE.test(name));
    const files = [...inputs].flatMap(([name, bytes]) => (isOurExecutable(name) ? [] : [name, sha256(bytes)]));
    return keyOf(CACHE_VERSION, process.platform, process.arch, words, variables.sort(), files);
  }
}
