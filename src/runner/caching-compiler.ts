import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Trouble } from '../core/trouble';
import { cacheFolder, keyOf, sha256 } from './cache-folder';
import { type Compilation, type CompileCommand, type Compiler, invocationOf, runCompiler } from './compiling';
import { digestOfFingerprint, fingerprintOf, hasChangedSince, outsideHeadersOf } from './fingerprint';
import { type Files, filesIn } from './folder-files';
import { keepBuild, restoreBuild } from './kept-builds';
import { PrecompiledHeader } from './precompiled-header';
import { environmentOf } from './processes';
import { buildTreeOf, isOurExecutable } from './scratch';
import { compilerFamily } from './toolchains';
import { isOfRun } from './work-folder';

/** Raised when an entry's layout changes. */
const CACHE_VERSION = 2;
/** These differ from one check to the next. Every other variable is taken to matter. */
const PASSING_VARIABLE = /^(?:_|PWD|OLDPWD|SHLVL|TMPDIR|TMP|TEMP)$/;
const HEADER_FAULT = /\bPCH\b|precompiled header|AST file|\.gch\b|header_\.hpp: /i;
const LINKER_FAULT = /ld returned|linker command failed/;

/** What is made of a fingerprint, while the compiler is at work. */
interface Study {
  readonly header?: PrecompiledHeader;
  readonly digest: string;
  readonly outside: readonly string[];
}

/** Compiles only what it has not compiled before. A failure is never kept. */
export class CachingCompiler implements Compiler {
  readonly family: Compiler['family'];
  readonly folder: string;
  /** The folders where its outputs were first built. */
  readonly origins: Set<string> = new Set();
  private readonly wantedHeaders: Set<PrecompiledHeader> = new Set();

  constructor(
    private readonly command: CompileCommand,
    private readonly signal: AbortSignal,
  ) {
    this.family = compilerFamily(command.language, command.path);
    this.folder = command.folder;
  }

  readonly compile: Compiler['compile'] = async (sources, output, flags) => {
    const { command, folder, signal } = this;
    const run = async (leading: readonly string[] = []): Promise<Compilation> => ({
      ...(await runCompiler(invocationOf(command, sources, output, [...leading, ...flags]), signal)),
      flags,
    });
    const cache = command.isForDebugger ? undefined : cacheFolder();
    if (!cache) return run();
    const startedMs = Date.now();
    const tree = buildTreeOf(folder);
    const inputs = filesIn(tree, isOfRun);
    const words = invocationOf(command, sources, output.replace(folder, ''), flags).command;
    const entry = join(cache, `${this.keyFor(words, inputs)}.build`);
    // With no build that the fingerprint could find, the compiler need not wait for it. A header is guessed, and checked below.
    const mayHaveHeader = PrecompiledHeader.mayServe(command, sources[0]);
    const guess = mayHaveHeader && !existsSync(entry) ? PrecompiledHeader.lastUsed(cache, command, flags) : undefined;
    const early = guess ? runWithHeader(run, guess) : existsSync(entry) || mayHaveHeader ? undefined : run();
    const ended = early?.catch(() => undefined);
    const study = async (): Promise<Study | undefined> => {
      const fingerprint = await fingerprintOf(command, sources, flags, inputs, signal);
      const header = fingerprint && PrecompiledHeader.for(cache, command, sources[0], flags, fingerprint);
      return (
        fingerprint && { header, digest: digestOfFingerprint(fingerprint), outside: outsideHeadersOf(fingerprint) }
      );
    };
    const { header, digest, outside = [] } = (await study().finally(() => ended)) ?? {};
    const atOnce = header?.entry === guess?.entry ? early : undefined;
    if (digest === undefined) return atOnce ?? run();

    // Wanted from now on, since the check may be over before this build is.
    if (header) this.wantedHeaders.add(header);
    const kept = early ? undefined : restoreBuild(entry, digest, tree);
    if (kept) {
      this.origins.add(kept.folder);
      return { succeeded: true, log: kept.log.replaceAll(dirname(kept.folder), dirname(folder)), flags };
    }

    const compilation = await (atOnce ?? (header ? runWithHeader(run, header) : run()));
    const { succeeded, log } = compilation;
    if (header && !succeeded && !LINKER_FAULT.test(log)) this.wantedHeaders.delete(header);
    if (succeeded && !hasChangedSince(outside, startedMs)) {
      const outputs = [...filesIn(tree, isOfRun)].filter(([name, bytes]) => !inputs.get(name)?.equals(bytes));
      keepBuild(entry, { fingerprint: digest, folder, log, outputs: new Map(outputs) });
    }
    return compilation;
  };

  /** For the next check. It is left until this one is over, so as not to slow it. */
  precompileHeaders(): void {
    for (const header of this.wantedHeaders) header.make();
  }

  private keyFor(words: readonly string[], inputs: Files): string {
    const variables = Object.entries(environmentOf(this.command)).filter(([name]) => !PASSING_VARIABLE.test(name));
    const files = [...inputs].flatMap(([name, bytes]) => (isOurExecutable(name) ? [] : [name, sha256(bytes)]));
    return keyOf(CACHE_VERSION, process.platform, process.arch, words, variables.sort(), files);
  }
}

/** A failure that may be the header's is tried again without it. */
async function runWithHeader(
  run: (leading?: readonly string[]) => Promise<Compilation>,
  header: PrecompiledHeader,
): Promise<Compilation> {
  try {
    const compilation = await header.use(run);
    if (compilation && (compilation.succeeded || !HEADER_FAULT.test(compilation.log))) return compilation;
    if (compilation) header.discard();
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    header.discard();
  }
  return run();
}
