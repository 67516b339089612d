import { mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { t } from '@vscode/l10n';
import which from 'which';
import type { Limits } from '../core/limits';
import { findProgram } from './find-program';
import { buildMeter } from './meter';
import { type Exit, launch } from './processes';
import { Program } from './program';
import allInOneHeader from './resources/stdc++.h';
import { makeScratchFolder, removeScratchFolder } from './scratch';
import { type ReadSource, type Sources, copySources } from './sources';
import { SetupError, type Toolchain, type Toolchains, languageOf } from './toolchains';

const COMPILE_TIMEOUT_MS = 120_000;

export interface BuildRequest {
  /** An absolute path. */
  readonly path: string;
  readonly readSource: ReadSource;
  readonly toolchains: Toolchains;
  /** Limits that the user has set. No allowance is added to them. */
  readonly limits: Partial<Limits>;
  readonly signal: AbortSignal;
}

export class CompileError extends Error {
  constructor(
    /** What the compiler printed, with the user's paths in place of the build's. */
    readonly log: string,
  ) {
    super(log);
  }
}

/** Builds the solution afresh, lends it to `use`, and removes the build. Throws CompileError. */
export async function withProgram<Result>(
  request: BuildRequest,
  judgeLimits: Limits,
  use: (program: Program) => Promise<Result>,
): Promise<Result> {
  const { path, toolchains, signal } = request;
  if (!(await stat(path)).isFile()) throw new SetupError(t('{0} is not a file.', path));
  const language = languageOf(path, toolchains);
  const toolchain = language === undefined ? undefined : toolchains[language];
  const limits = {
    seconds:
      request.limits.seconds ?? judgeLimits.seconds * (toolchain?.timeFactor ?? 1) + (toolchain?.extraSeconds ?? 0),
    megabytes: request.limits.megabytes ?? judgeLimits.megabytes + (toolchain?.extraMegabytes ?? 0),
  };

  const folder = makeScratchFolder();
  const meter = buildMeter(folder, toolchains, signal).catch(() => undefined);
  try {
    const built = language === undefined ? await readyExecutable(path) : await compile(request, language, folder);
    const program = new Program({ ...built, folder, env: toolchain?.env, meterPath: await meter, limits });
    return await use(program).finally(() => program.dispose());
  } finally {
    await meter;
    removeScratchFolder(folder);
  }
}

async function readyExecutable(path: string): Promise<{ command: string[]; source: string }> {
  if (await which(path, { nothrow: true })) return { command: [path], source: '' };
  throw new SetupError(
    t(
      'No toolchain handles "{0}" files, and this one is not executable. Add one to the setting blocksJudge.toolchains, or with --toolchains.',
      extname(path),
    ),
  );
}

async function compile(
  { path, readSource, toolchains, signal }: BuildRequest,
  language: string,
  folder: string,
): Promise<{ command: string[]; source: string }> {
  const toolchain: Toolchain = toolchains[language];
  const sources = await copySources(path, folder, readSource);
  await mkdir(join(folder, 'include/bits'), { recursive: true });
  await mkdir(join(folder, 'classes'));
  await writeFile(join(folder, 'include/bits/stdc++.h'), allInOneHeader);

  const values: Record<string, string> = {
    source: sources.entry,
    output: join(folder, 'solution_.exe'),
    folder: dirname(path),
    class: sources.mainClass,
  };
  const fill = (word: string): string =>
    word.replace(/{(source|output|folder|class)}/g, (_, name: string) => values[name]);
  async function resolve([program, ...args]: readonly string[], sibling?: string): Promise<string[]> {
    const found = program.includes('{') ? fill(program) : await findProgram(program, folder, signal, sibling);
    if (found) return [found, ...args.map(fill)];
    throw new SetupError(
      t(
        'Could not find {0}. Install it, or give its path under "{1}" in the setting blocksJudge.toolchains, or with --toolchains.',
        program.replaceAll('|', ' / '),
        language,
      ),
    );
  }

  const compiler = toolchain.compile?.length ? await resolve(toolchain.compile) : undefined;
  if (compiler) {
    const attempt = (flags: string[]): Promise<Exit> =>
      launch({
        command: [...compiler, ...flags],
        folder,
        env: toolchain.env,
        timeoutMs: COMPILE_TIMEOUT_MS,
        maxOutputBytes: 1 << 20,
        signal,
      });
    const first = await attempt([]);
    if (first.stoppedFor === 'time')
      throw new SetupError(t('The compiler did not finish in {0} s.', COMPILE_TIMEOUT_MS / 1000));
    let succeeded = first.code === 0;
    for (const flag of toolchain.retryFlags ?? []) succeeded ||= (await attempt([flag])).code === 0;
    if (!succeeded) throw new CompileError(withUserPaths(first.stdout + first.stderr, folder, sources));
  }
  const isSameTool = compiler && toolchain.compile?.[0] === toolchain.run[0];
  const command = isSameTool
    ? [compiler[0], ...toolchain.run.slice(1).map(fill)]
    : await resolve(toolchain.run, compiler?.[0]);
  return { command, source: sources.text };
}

function withUserPaths(log: string, folder: string, { originals }: Sources): string {
  return log
    .replaceAll(join(folder, '/'), '')
    .replace(/(?<=^|[ "])(?:\.[\\/])?([^\s:"\\/]+)(?=[:"])/gm, (whole, name: string) => originals.get(name) ?? whole);
}
