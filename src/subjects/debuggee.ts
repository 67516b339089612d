// A solution and one input, made ready for a debugger.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { encode } from '../core/decode';
import type { SourceLine } from '../core/trouble';
import { printedText } from '../judge/output';
import { loadFormat } from '../own/load-format';
import { readInputFile } from '../own/test-files';
import type { DebugLaunch } from '../runner/debug-build';
import { builtInLanguageOf } from '../runner/toolchains';
import { type Workshop, type WorkshopOptions, withWorkshop } from '../runner/workshop';
import { firstLineOf } from './first-line';
import type { ProblemRef } from './identify';
import { subjectOf } from './subject';

export type DebugInput = { readonly text: string } | { readonly path: string };

export interface DebugRequest {
  readonly path: string;
  readonly problem: ProblemRef;
  readonly input: DebugInput;
  /** That of the latest check. */
  readonly failingInput?: string;
}

export interface Debuggee extends DebugLaunch {
  readonly firstLine?: SourceLine;
  readonly isOnFailingInput: boolean;
  /** Where it must write, if not to standard output. */
  readonly outputFile?: string;
}

/** Its files last until the signal aborts. */
export function lendDebuggee(request: DebugRequest, options: WorkshopOptions): Promise<Debuggee> {
  return new Promise((resolve, reject) => {
    withWorkshop(options, async (workshop) => {
      resolve(await prepare(request, workshop));
      if (!options.signal.aborted) await once(options.signal, 'abort');
    }).catch(reject);
  });
}

async function prepare({ path, problem, input, failingInput }: DebugRequest, workshop: Workshop): Promise<Debuggee> {
  const { readSource } = workshop;
  const { harness } = subjectOf(problem);
  const format = problem.files?.format;
  const named = format === undefined ? undefined : (await loadFormat(format, readSource)).files;
  // The one place that chooses what the solution reads.
  const bytes = 'text' in input ? encode(input.text) : await readInputFile(input.path, readSource);

  const { launch, files } = await workshop.buildToDebug(path, harness, named ? new Uint8Array() : bytes);
  if (named) await writeFile(join(launch.folder, named.input), bytes);
  const language = builtInLanguageOf(path) ?? '';
  return {
    ...launch,
    firstLine: firstLineOf(files, language, harness?.(language, files[0].text).entry),
    isOnFailingInput: printedText(bytes) === failingInput,
    outputFile: named && join(launch.folder, named.output),
  };
}
