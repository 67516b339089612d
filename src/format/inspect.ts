// What an editor shows about a format, as plain data. Nothing of the user's is run for it.
import { seededRandom } from '../core/random';
import { assertFeasible, randomInput } from './generate/inputs';
import { parseFormat } from './parse';
import { tryInput } from './read';
import { type LineFix, FormatError, type Position } from './syntax';

export interface Mistake extends Position {
  readonly message: string;
  readonly fix?: LineFix;
}

export interface Inspection {
  readonly fault?: Mistake;
  /** For each input. Missing if the format has a fault, or describes no input. */
  readonly inputs?: readonly { readonly fault?: Mistake; readonly oddBreak?: Position }[];
  /** A small generated input. */
  readonly example?: string;
}

/** With a seed, it also generates. */
export function inspectFormat(request: { text: string; inputs: readonly string[]; seed?: number }): Inspection {
  const { text, inputs, seed } = request;
  try {
    const format = parseFormat(text);
    if (format.root.statements.length === 0) return {};
    if (seed !== undefined) assertFeasible(format);
    const readings = inputs.map((input) => tryInput(format, input));
    return {
      inputs: readings.map((reading) =>
        reading instanceof FormatError ? { fault: faultOf(reading) } : { oddBreak: reading.oddBreak },
      ),
      example: seed === undefined ? undefined : randomInput({ format }, 4, seededRandom(seed), ['small'])?.text,
    };
  } catch (error) {
    if (error instanceof FormatError) return { fault: faultOf(error) };
    throw error;
  }
}

function faultOf({ at: { line, column }, message, fix }: FormatError): Mistake {
  return { line, column, message, ...(fix && { fix }) };
}
