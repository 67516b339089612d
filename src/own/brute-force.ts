import { t } from '@vscode/l10n';
import type { Expectation } from '../core/exam';
import { wordsOf } from '../core/output-text';
import { HELPER_BOUNDS, type Helper } from './helper';

const NOT_LEGAL = 43;
const USUAL_SECONDS = 1.5;
/** Enough for it to refuse an input that it could never answer. */
const REFUSING_SECONDS = 0.4;
/** A brute force has small tables and a small stack. Past this many tokens, a crash only means that the input is too large. */
const MOST_TOKENS_TO_HOLD = 100;

/** What a brute force's cost may depend on. */
interface Load {
  readonly tokens: number;
  readonly longestToken: number;
}

/** Asks the user's brute force, and learns which inputs are too much for it. */
export class BruteForce {
  hasRefused: boolean = false;
  hasCrashedOnLarge: boolean = false;
  private readonly tooMuch: Load[] = [];
  private readonly mayRefuse: boolean;

  constructor(readonly helper: Helper) {
    this.mayRefuse = helper.build.files.some(({ text }) => /\b43\b/.test(text));
  }

  get hasGivenUp(): boolean {
    return this.tooMuch.length > 0;
  }

  /** False if it has failed on an input that was no larger. */
  isLikelyToAnswer(input: string): boolean {
    if (!this.hasGivenUp) return true;
    const { tokens, longestToken } = loadOf(input);
    return !this.tooMuch.some((load) => tokens >= 0.8 * load.tokens && longestToken >= load.longestToken - 1);
  }

  async answer(input: string, signal: AbortSignal, patientSeconds?: number): Promise<Expectation> {
    const { helper } = this;
    const isWorthAsking = patientSeconds !== undefined || this.isLikelyToAnswer(input);
    if (!isWorthAsking && !this.mayRefuse && !this.hasRefused) return 'unknown';
    const seconds = patientSeconds ?? (isWorthAsking ? USUAL_SECONDS : REFUSING_SECONDS);
    const run = await helper.run(input, { ...HELPER_BOUNDS, seconds }, signal);
    if (!helper.hasCrashed(run)) return { output: run.stdout };
    if (run.code === NOT_LEGAL) {
      this.hasRefused = true;
      return 'illegal';
    }
    const load = loadOf(input);
    if (!run.stoppedFor && (load.tokens <= MOST_TOKENS_TO_HOLD || patientSeconds !== undefined)) {
      const what = t('Your brute force {0} crashed, so the solution cannot be judged.', helper.name);
      throw helper.trouble(what, run, input, await helper.diagnose(input, true, signal));
    }
    this.hasCrashedOnLarge ||= !run.stoppedFor;
    if (isWorthAsking) this.tooMuch.push(load);
    return 'unknown';
  }

  /** Throws Trouble if its answer to this input rests on undefined behavior. */
  async vouch(input: string, signal: AbortSignal): Promise<void> {
    const { helper } = this;
    const diagnosis = await helper.diagnose(input, false, signal);
    if (!diagnosis) return;
    const what = t(
      'The solution differs from your brute force, but {0} has undefined behavior on that input.',
      helper.name,
    );
    throw helper.trouble(
      what,
      { code: 1, signal: null, stdout: '', stderr: diagnosis.report ?? '', wallMs: 0 },
      input,
      diagnosis,
    );
  }
}

function loadOf(input: string): Load {
  const words = wordsOf(input);
  return { tokens: words.length, longestToken: words.reduce((longest, word) => Math.max(longest, word.length), 0) };
}
