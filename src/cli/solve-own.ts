import { resolve } from 'node:path';
import { encode } from '../core/decode';
import { ExplainedError } from '../core/errors';
import { tryInput } from '../format/read';
import { FormatError } from '../format/syntax';
import { printTree } from '../format/print';
import { printedText } from '../judge/output';
import { describesInput, loadFormat } from '../own/load-format';
import { solveWithBruteForce } from '../own/solve';
import { readSaved } from '../runner/sources';
import { ownProblemOf } from '../setup/identify';
import { buildOptions } from './environment';
import { InputError, readInputText } from './input';
import type { SolveFlags } from './solve';

const MOST_MEGABYTES = 128;

/** Answers an input with the brute force of the problem whose format is at `formatPath`. */
export async function solveOwn(file: string | undefined, formatPath: string, options: SolveFlags): Promise<void> {
  if (options.moves) throw new ExplainedError('Only the built-in games have moves.');
  const format = await loadFormat(resolve(formatPath), readSaved);
  const { name, text } = await readInputText(file, MOST_MEGABYTES);
  const reading = describesInput(format) ? tryInput(format, text) : undefined;
  if (reading instanceof FormatError)
    throw new InputError(`${name}:${reading.at.line}:${reading.at.column}: error: ${reading.message}`);
  if (reading?.oddBreak)
    console.error(
      `${name}:${reading.oddBreak.line}:${reading.oddBreak.column}: warning: The line breaks differ from the format's from here on.`,
    );

  const building = await buildOptions(options.toolchains);
  const { files } = ownProblemOf(resolve(formatPath), building.toolchains);
  const input = encode(reading ? printTree(format, reading.tree) : text);
  const output = await solveWithBruteForce(files, input, building).catch((error: unknown) => {
    const place = error instanceof ExplainedError ? error.details.location : undefined;
    throw place ? new InputError(`${place.file}:${place.line}: error: ${(error as Error).message}`) : error;
  });
  process.stdout.write(
    options.json ? `${JSON.stringify({ problem: formatPath, output: printedText(output) })}\n` : output,
  );
}
