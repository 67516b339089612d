// Reading bits/stdc++.h is three quarters of a contest program's compile time.
import {
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { withoutComments } from '../core/code';
import { ifPossible } from '../core/log';
import { finishInBackground } from './background';
import { keyOf, markUsed, recall, remember, remove, sha256, trim } from './cache-folder';
import { type CompileCommand, invocationOf, writeSupportFiles } from './compiling';
import { type Fingerprint, headersIn } from './fingerprint';

const HEADER = 'header_.hpp';
/** GCC and clang both take this in the header's place. */
const PRECOMPILED = `${HEADER}.gch`;
const MOST_AT_ONCE = 2;
const MOST_MAKING_MS = 30_000;
/** One that could not be made or used is not tried again at every check. */
const RETRY_MS = 600_000;

/** Only then does it mean the same when read ahead of the source: a macro or a pragma before it would count. */
const STARTS_WITH_INCLUDE = /^\s*#[ \t]*include[ \t]*["<]bits\/stdc\+\+\.h[">]/;
/** The source still includes it, so it must be one that can be read twice: the library's, or ours. */
const KNOWN_HEADER = /\n# 1 "(?:.*\bc\+\+[\\/].*|include[\\/]+)bits[\\/]+stdc\+\+\.h" 1/;
const OUR_FILE = /^(?:\.[\\/])?(?:(?:assertions|locals)_\.h|include[\\/]bits[\\/]stdc\+\+\.h)$/;

/** The header as one compiler sees it under one set of flags. Its entry in the cache is the folder where it is made. */
export class PrecompiledHeader {
  /** The files that the flags include ahead of the source, by their names. */
  private readonly forced: ReadonlyMap<string, Buffer>;

  private constructor(
    readonly entry: string,
    private readonly command: CompileCommand,
    private readonly flags: readonly string[],
  ) {
    const names = flags.filter((_, index) => flags[index - 1] === '-include');
    this.forced = new Map(names.map((name) => [name, readFileSync(join(command.folder, name))]));
  }

  static mayServe({ folder }: CompileCommand, source: string): boolean {
    return STARTS_WITH_INCLUDE.test(withoutComments(readFileSync(join(folder, source), 'latin1')));
  }

  /** Undefined unless it is certain to leave the meaning of `source` as it is. */
  static for(
    cache: string,
    command: CompileCommand,
    source: string,
    flags: readonly string[],
    { compiler, preprocessed = '' }: Fingerprint,
  ): PrecompiledHeader | undefined {
    const start = preprocessed.search(KNOWN_HEADER);
    if (start < 0 || !PrecompiledHeader.mayServe(command, source)) return undefined;
    const end = preprocessed.indexOf(`"${source}" 2`, start);
    // All up to the header's end, but for the source's name and blank lines, so that solutions share it.
    const before = preprocessed.slice(0, start).split('\n');
    const prelude = [
      ...before.filter((line) => line.trim() !== '' && !line.includes(`"${source}"`)),
      preprocessed.slice(start, preprocessed.lastIndexOf('\n', end)),
    ].join('\n');
    if (end < 0 || !headersIn(prelude).every((path) => isAbsolute(path) || OUR_FILE.test(path))) return undefined;
    const key = keyOf(compiler, sha256(prelude));
    remember(topicOf(command, flags), key);
    return new PrecompiledHeader(join(cache, `${key}.header`), command, flags);
  }

  /** The one that last served this command. It may be out of date, which only `for` can tell. */
  static lastUsed(cache: string, command: CompileCommand, flags: readonly string[]): PrecompiledHeader | undefined {
    const key = recall(topicOf(command, flags));
    return key && /^\w+$/.test(key) ? new PrecompiledHeader(join(cache, `${key}.header`), command, flags) : undefined;
  }

  /** Calls `compile` with the flags that bring the header in. Undefined if it is not ready. */
  async use<Result>(compile: (flags: readonly string[]) => Promise<Result>): Promise<Result | undefined> {
    const [header, link] = [HEADER, PRECOMPILED].map((name) => join(this.command.folder, name));
    if (!this.isReady()) return undefined;
    markUsed(this.entry);
    try {
      writeFileSync(header, this.text());
      // A link spares MinGW the cache's path, which may not be ASCII.
      for (const makeLink of [linkSync, symlinkSync])
        if (!existsSync(link)) ifPossible(() => makeLink(join(this.entry, PRECOMPILED), link));
      return existsSync(link) ? await compile(['-include', HEADER]) : undefined;
    } finally {
      [header, link].forEach(remove);
    }
  }

  discard(): void {
    remove(join(this.entry, PRECOMPILED));
  }

  /** Starts making it, unless it is there, was tried lately, or must wait for others. */
  make(): void {
    const { entry } = this;
    const cache = dirname(entry);
    ifPossible(() => {
      if (this.isReady() || isUnfinished(entry, RETRY_MS)) return;
      const entries = readdirSync(cache).filter((name) => name.endsWith('.header'));
      if (entries.filter((name) => isUnfinished(join(cache, name), MOST_MAKING_MS)).length >= MOST_AT_ONCE) return;
      if (existsSync(entry)) remove(entry);
      // This throws for all but the first of several checks.
      mkdirSync(entry);
      writeSupportFiles(entry);
      for (const [name, bytes] of this.forced) writeFileSync(join(entry, name), bytes);
      writeFileSync(join(entry, HEADER), this.text());
      const flags = this.flags.filter((flag) => flag !== '-include' && !this.forced.has(flag));
      const invocation = invocationOf({ ...this.command, folder: entry }, [HEADER], 'draft', [...flags, '-c']);
      finishInBackground(invocation, 'draft', PRECOMPILED, MOST_MAKING_MS);
      trim(cache);
    });
  }

  private text(): string {
    return [...[...this.forced.keys()].map((name) => `"${name}"`), '<bits/stdc++.h>']
      .map((name) => `#include ${name}\n`)
      .join('');
  }

  private isReady(): boolean {
    const path = join(this.entry, PRECOMPILED);
    const isWhole = (): boolean => statSync(path).size === Number(readFileSync(`${path}.size`, 'utf8'));
    return existsSync(path) && ifPossible(isWhole) === true;
  }
}

function topicOf({ path, args }: CompileCommand, flags: readonly string[]): unknown[] {
  return ['last header', path, args, flags];
}

function isUnfinished(entry: string, withinMs: number): boolean {
  const status = statSync(entry, { throwIfNoEntry: false });
  return status !== undefined && Date.now() - status.mtimeMs < withinMs && !existsSync(join(entry, PRECOMPILED));
}
