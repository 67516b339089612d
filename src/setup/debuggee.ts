// A solution and one input, made ready for a debugger.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { encode } from '../core/decode';
import type { SourceLine } from '../core/errors';
import type { ProblemLoader } from '../judge/check';
import { contextOf } from '../judge/context';
import { printedText } from '../judge/output';
import { loadFormat } from '../own/load-format';
import { readInputFile } from '../own/test-files';
import type { DebugLaunch } from '../runner/debug-build';
import { builtInLanguageOf } from '../runner/toolchains';
import { type ProgramBuilder, type BuildOptions, withProgramBuilder } from '../runner/program-builder';
import { firstLineOf } from './first-line';
import type { ProblemRef } from './identify';
import { loaderOf } from './loader';

export type DebugInput = { readonly text: string } | { readonly path: string };

export interface DebugRequest {
  readonly path: string;
  readonly problem: ProblemRef;
  readonly input: DebugInput;
  /** The input on which the latest check has failed. */
  readonly failingInput?: string;
}

export interface Debuggee extends DebugLaunch {
  readonly firstLine?: SourceLine;
  readonly isOnFailingInput: boolean;
  /** Where it must write, if not to standard output. */
  readonly outputFile?: string;
}

/** Its files last until the signal aborts. */
export function lendDebuggee(request: DebugRequest, options: BuildOptions): Promise<Debuggee> {
  return new Promise((resolve, reject) => {
    withProgramBuilder(options, async (builder) => {
      resolve(await prepare(request, builder));
      if (!options.signal.aborted) await once(options.signal, 'abort');
    }).catch(reject);
  });
}

async function prepare(
  { path, problem, input, failingInput }: DebugRequest,
  builder: ProgramBuilder,
): Promise<Debuggee> {
  const { readSource } = builder;
  const loader = loaderOf(problem);
  const { harness } = loader;
  const { format, helpers } = problem.files ?? {};
  const isInteractive = Boolean(helpers?.interactor.length);
  const named = format === undefined || isInteractive ? undefined : (await loadFormat(format, readSource)).files;
  const bytes = 'text' in input ? encode(input.text) : await readInputFile(input.path, readSource);
  const stdin = isInteractive ? await repliesTo(path, bytes, loader, builder) : named ? undefined : bytes;

  const { launch, files } = await builder.buildToDebug(path, harness, stdin ?? new Uint8Array());
  if (named) await writeFile(join(launch.folder, named.input), bytes);
  const language = builtInLanguageOf(path) ?? '';
  return {
    ...launch,
    firstLine: firstLineOf(files, language, harness?.(language, files[0].text).entry),
    isOnFailingInput: printedText(bytes) === failingInput,
    outputFile: named && join(launch.folder, named.output),
  };
}

/** What the interactor says to the solution. It could not wait for one that stands at a breakpoint. */
async function repliesTo(
  path: string,
  input: Uint8Array,
  loader: ProblemLoader,
  builder: ProgramBuilder,
): Promise<Uint8Array | undefined> {
  const [loaded, build] = await Promise.all([loader.prepare(builder), builder.build(path)]);
  const { timer } = build.program ? contextOf(loaded, build, build.program, {}, builder) : {};
  return (await timer?.try({ name: '', input, legality: 'sure', cases: [] }))?.run.dialogue?.heard;
}
