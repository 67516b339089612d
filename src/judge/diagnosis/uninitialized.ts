// Shows by runs that the result depends on a local that was given no value.
import { type Bounds, type Measured, type Runner, endedNormally, timeOf } from '../../core/runs';
import { FILLS_FILE, type Local } from '../../runner/locals';
import type { SanitizedCopy } from '../../runner/program-builder';
import { resultOf } from '../output';
import { sanitizerFinding } from './sanitizer';

/** As an integer of any width, the first is large and the second is -1. */
const FILL_BYTES = [0x41, 0xff];
/** A longer run is not worth repeating, since small inputs show such a mistake too. */
const MOST_MS = 300;
/** A program that is merely random gets through this many pairs of runs once in 4 ** 10 times, at most. */
const PAIRS = { first: 10, again: 2 };

type IsRight = (run: Measured) => boolean | Promise<boolean>;
/** Runs with the first `count` locals filled with a byte, and says whether that changes the result. */
type Matters = (count: number) => Promise<boolean>;

/** Runs a sanitized copy. A local that matters is reported on standard error, as the sanitizer's own findings are. */
export class StrictRunner {
  private readonly proven: Set<Local> = new Set();
  /** Set once the program's results are seen to vary by themselves. A difference then shows nothing about a local. */
  private isErratic: boolean = false;

  constructor(
    private readonly runner: Runner,
    private readonly copy: Pick<SanitizedCopy, 'locals' | 'path'>,
  ) {}

  /** Two outputs do not count as different if `isRight` holds for both. */
  async run(input: Uint8Array, bounds: Bounds, signal: AbortSignal, isRight: IsRight = () => false): Promise<Measured> {
    const { locals, path } = this.copy;
    const zeroed = await this.runner(input, bounds, signal);
    if (locals.length === 0 || !endedNormally(zeroed) || timeOf(zeroed) > MOST_MS) return zeroed;

    const shortLimit = { ...bounds, seconds: (MOST_MS + 5 * timeOf(zeroed)) / 1000 };
    for (const byte of FILL_BYTES) {
      const matters: Matters = async (count) => {
        const files = { [FILLS_FILE]: new Uint8Array(locals.length).fill(byte, 0, count) };
        const filled = await this.runner(input, shortLimit, signal, { files });
        // A sum that is never used may overflow too.
        if (!endedNormally(filled)) return sanitizerFinding(filled.stderr)?.kind !== 'overflow';
        if (resultOf(filled) === resultOf(zeroed)) return false;
        return !((await isRight(zeroed)) && (await isRight(filled)));
      };
      const local = await this.culprit(matters);
      if (local)
        return {
          ...zeroed,
          code: 1,
          stderr: `${path}:${local.line}: runtime error: use of uninitialized '${local.name}'\n`,
        };
    }
    return zeroed;
  }

  private async culprit(matters: Matters): Promise<Local | undefined> {
    const { locals } = this.copy;
    if (this.isErratic || !(await matters(locals.length))) return undefined;
    let [harmless, harmful] = [0, locals.length];
    while (harmful - harmless > 1) {
      const middle = (harmless + harmful) >> 1;
      if (await matters(middle)) harmful = middle;
      else harmless = middle;
    }
    const local = locals[harmless];
    for (let pair = 0; pair < (this.proven.has(local) ? PAIRS.again : PAIRS.first); pair++) {
      // The order changes, so that a program that follows the clock cannot keep step.
      for (const count of pair % 2 ? [harmless, harmful] : [harmful, harmless]) {
        const isAsForetold = (await matters(count)) === (count === harmful);
        if ((this.isErratic ||= !isAsForetold)) return undefined;
      }
    }
    this.proven.add(local);
    return local;
  }
}
