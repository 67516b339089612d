import { t } from '@vscode/l10n';
import type { Measure } from '../core/cases';
import { wordsOf } from '../core/output-text';
import type { Measured } from '../core/runs';
import { type Answer, digest } from '../judge/exam';
import { isBlank, rawText } from '../judge/output';
import { HELPER_BOUNDS, type Helper } from './helper';
import { type Extent, Reach } from './reach';

const NOT_LEGAL = 43;
const USUAL_SECONDS = 1.5;
/** Enough for it to refuse an input that it could never answer. */
const REFUSING_SECONDS = 0.4;
/** A brute force has small tables and a small stack. Past these, a crash only means that the input is too large. */
const SURELY_HELD = { bytes: 400, value: 100 };
const [LONGEST_CACHED_ANSWER, ENTRY_BYTES, MOST_CACHED_BYTES] = [64 << 10, 400, 64 << 20];

/** Asks the user's brute force, once for each input, and learns which inputs are too much for it. */
export class BruteForce {
  /** What it did not answer, in sentences. */
  readonly shortfalls: Set<string> = new Set();
  /** Whether it has never printed a word. */
  isSilent: boolean = true;
  private readonly answers: Map<string, Answer> = new Map();
  private readonly due: Set<string> = new Set();
  private readonly reach: Reach = new Reach();
  /** How far its answers go that are not empty. */
  private readonly spoken: Reach = new Reach();
  private mayRefuse: boolean;
  /** The problem's limit, until it has broken that and so shown that it is no accepted solution. */
  private seconds: number;
  private cachedBytes: number = 0;

  constructor(
    readonly helper: Helper,
    timeLimit: number = 0,
  ) {
    this.seconds = Math.max(USUAL_SECONDS, timeLimit);
    this.mayRefuse = helper.build.files.some(({ text }) => /\b43\b/.test(text));
  }

  /** From now on, it is Trouble if this input is too much for it. */
  insistOn(input: Uint8Array): void {
    const key = digest(input);
    this.due.add(key);
    if (this.answers.get(key) === 'unknown') this.answers.delete(key);
  }

  /** Without `measures` from a format, the text of the input is measured. */
  async answer(
    input: Uint8Array,
    measures: readonly Measure[],
    signal: AbortSignal,
    isRough?: boolean,
  ): Promise<Answer> {
    const { helper, reach } = this;
    const key = digest(input);
    const known = this.answers.get(key);
    if (known) return known;
    const [extent, isDue] = [extentOf(input, measures), this.due.has(key)];
    const isWorthAsking = isDue || reach.isWorthAsking(extent);
    if (!isWorthAsking && !this.mayRefuse) return 'unknown';

    const seconds = isWorthAsking ? this.seconds : REFUSING_SECONDS;
    const run = await helper.run(input, { ...HELPER_BOUNDS, seconds }, signal, { mayBeWarm: isRough });
    if (!helper.hasCrashed(run)) {
      reach.noteAnswer(extent);
      if (run.dialogue ?? !isBlank(run.stdout)) {
        this.isSilent = false;
        this.spoken.noteAnswer(extent);
      }
      if (!run.isWarm && run.stdout.length <= LONGEST_CACHED_ANSWER) this.cache(key, run.stdout);
      return run.stdout;
    }
    if (run.code === NOT_LEGAL) {
      this.mayRefuse = true;
      return this.without(key, 'illegal', t('Your brute force called some inputs illegal, and those were left out.'));
    }
    const isSmall = input.length <= SURELY_HELD.bytes && Math.max(...extent.values()) <= SURELY_HELD.value;
    if (isDue || (isSmall && !run.stoppedFor)) await this.blame(input, run, signal);
    if (isWorthAsking) reach.noteFailure(extent);
    if (isWorthAsking && run.stoppedFor === 'time') this.seconds = USUAL_SECONDS;
    const shortfall = run.stoppedFor
      ? t('Some inputs were too much for your brute force, so their answers are not known.')
      : t('{0} crashed on large input.', helper.name);
    return this.without(key, 'unknown', shortfall);
  }

  /** A brute force that gives up on what is too large for it often just prints nothing. */
  mayHaveGivenUp(input: Uint8Array, measures: readonly Measure[], answer: Uint8Array): boolean {
    return isBlank(answer) && !this.spoken.holds(extentOf(input, measures));
  }

  /** Asks afresh. */
  run(input: Uint8Array, signal: AbortSignal): Promise<Measured> {
    return this.helper.run(input, { ...HELPER_BOUNDS, seconds: this.seconds }, signal);
  }

  private cache(key: string, answer: Answer): void {
    if ((this.cachedBytes += answer.length + ENTRY_BYTES) > MOST_CACHED_BYTES) {
      this.answers.clear();
      this.cachedBytes = 0;
    }
    this.answers.set(key, answer);
  }

  private without(key: string, answer: Answer, shortfall: string): Answer {
    this.cache(key, answer);
    this.shortfalls.add(shortfall);
    return answer;
  }

  private async blame(input: Uint8Array, run: Measured, signal: AbortSignal): Promise<never> {
    const { helper, seconds } = this;
    if (run.stoppedFor)
      throw helper.trouble(
        t('Your brute force {0} did not answer this input in {1} s.', helper.name, seconds),
        run,
        input,
      );
    const what = t('Your brute force {0} crashed, so the solution cannot be judged.', helper.name);
    throw helper.trouble(what, run, input, await helper.diagnose(input, true, signal));
  }
}

function extentOf(input: Uint8Array, measures: readonly Measure[]): Extent {
  const finite = (value: number | bigint): number => Math.min(Number(value), Number.MAX_VALUE);
  // Two lines of a format may use the same name.
  if (measures.length > 0) return new Map(measures.map(({ value }, index) => [String(index), finite(value)]));
  const words = wordsOf(rawText(input));
  const largest = words.reduce((most, word) => Math.max(most, Math.abs(Number(word)) || word.length), 0);
  return new Map(Object.entries({ words: words.length, largest: finite(largest) }));
}
