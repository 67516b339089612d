import { t } from '@vscode/l10n';
import type { InputModel, Measure } from '../core/cases';
import { isFromDoubtfulFormat } from '../core/doubts';
import { wordsOf } from '../core/output-text';
import { type AnyRun, type Measured, timeOf } from '../core/runs';
import type { Tree } from '../format/tree';
import type { Care } from '../judge/evidence';
import type { KnownAnswer } from '../judge/oracle';
import { isBlank, rawText } from '../judge/output';
import { type Test, digest, measuresOf } from '../judge/test';
import { HELPER_BOUNDS, type Helper, NOT_LEGAL } from './helper';
import { type Extent, Reach } from './reach';
import { Walls } from './walls';

const USUAL_SECONDS = 1.5;
/** Enough for it to refuse an input that it could never answer. */
const REFUSING_SECONDS = 0.4;
/** An illegal input can make it hang. A small one that may be illegal gets so many times its longest answer so far. */
const DOUBTFUL_PATIENCE = 10;
/** A brute force has small tables and a small stack. Past these, a crash only means that the input is too large. */
const SURELY_HELD = { bytes: 400, value: 100 };
const [LONGEST_CACHED_ANSWER, ENTRY_BYTES, MOST_CACHED_BYTES] = [64 << 10, 400, 64 << 20];

export interface Question extends Pick<Test, 'input' | 'legality' | 'needsAnswer'> {
  readonly measures: readonly Measure[];
}

/** Asks the user's brute force, once for each input, and learns which inputs are too much for it. */
export class BruteForce {
  /** What is worth saying of the inputs that it did not answer. */
  readonly shortfalls: Set<string> = new Set();
  private readonly answers: Map<string, KnownAnswer> = new Map();
  private readonly reach: Reach = new Reach();
  private readonly walls: Walls = new Walls();
  /** The sizes up to which it has given answers that are not empty. */
  private readonly spoken: Reach = new Reach();
  private mayRefuse: boolean;
  /** The problem's limit, until it has broken that and so shown that it is no accepted solution. */
  private seconds: number;
  private slowestMs: number = 0;
  private cachedBytes: number = 0;

  constructor(
    readonly helper: Helper,
    timeLimit: number = 0,
  ) {
    this.seconds = Math.max(USUAL_SECONDS, timeLimit);
    this.mayRefuse = helper.build.files.some(({ text }) => /\b43\b/.test(text));
  }

  /** Whether it has never printed a word. */
  get isSilent(): boolean {
    return !this.spoken.holds(new Map());
  }

  async answer(question: Question, care: Care, signal: AbortSignal): Promise<KnownAnswer> {
    const { input, measures, needsAnswer = false } = question;
    const key = digest(input);
    const isHidden = !needsAnswer && this.walls.hide(measures);
    const known = this.answers.get(key);
    if (known && !(known === 'unknown' && needsAnswer)) return isHidden && known !== 'illegal' ? 'unknown' : known;
    const isWorthAsking = needsAnswer || (!isHidden && this.reach.isWorthAsking(extentOf(measures)));
    if (!isWorthAsking && !this.mayRefuse) return 'unknown';

    const bounds = { ...HELPER_BOUNDS, seconds: isWorthAsking ? this.secondsFor(question) : REFUSING_SECONDS };
    const run = await (care === 'full' ? this.helper.run : this.helper.runQuickly)(input, bounds, signal, {
      goodCodes: [0, NOT_LEGAL],
    });
    if (run.code === NOT_LEGAL) {
      this.mayRefuse = true;
      return this.cached(key, 'illegal');
    }
    if (this.helper.hasCrashed(run)) return this.cached(key, await this.failed(question, run, isWorthAsking, signal));
    if (isHidden) return 'unknown';
    this.noteAnswer(measures, run);
    return run.isWarm || run.stdout.length > LONGEST_CACHED_ANSWER ? run.stdout : this.cached(key, run.stdout);
  }

  /** A brute force that gives up on what is too large for it often just prints nothing. */
  mayHaveGivenUp(question: Question, answer: Uint8Array): boolean {
    return isBlank(answer) && !this.spoken.holds(extentOf(question.measures));
  }

  /** Runs it again, even if its answer to this input is known. */
  run(input: Uint8Array, signal: AbortSignal): Promise<Measured> {
    return this.helper.run(input, { ...HELPER_BOUNDS, seconds: this.seconds }, signal);
  }

  private secondsFor(question: Question): number {
    if (!isFromDoubtfulFormat(question.legality) || !isSmall(question)) return this.seconds;
    return Math.min(this.seconds, REFUSING_SECONDS + (DOUBTFUL_PATIENCE * this.slowestMs) / 1000);
  }

  private noteAnswer(measures: readonly Measure[], run: AnyRun): void {
    this.slowestMs = Math.max(this.slowestMs, timeOf(run));
    this.reach.noteAnswer(extentOf(measures));
    this.walls.noteAnswer(measures);
    if (run.dialogue ?? !isBlank(run.stdout)) this.spoken.noteAnswer(extentOf(measures));
  }

  /** What a crash or a stop means. Throws an ExplainedError if the input is legal, and must have been within its powers. */
  private async failed(
    question: Question,
    run: AnyRun,
    wasWorthAsking: boolean,
    signal: AbortSignal,
  ): Promise<KnownAnswer> {
    const mayBeIllegal = isFromDoubtfulFormat(question.legality);
    const isNotForSize = question.needsAnswer === true || (isSmall(question) && !run.stoppedFor);
    if (isNotForSize) return mayBeIllegal ? 'illegal' : this.blame(question.input, run, signal);

    const { measures } = question;
    if (wasWorthAsking) this.reach.noteFailure(extentOf(measures));
    if (wasWorthAsking && run.stoppedFor === 'time') {
      this.walls.noteTimeout(measures);
      this.seconds = USUAL_SECONDS;
    }
    // A large input that is merely too much for it must still try the solution's speed.
    if (mayBeIllegal && (isSmall(question) || !run.stoppedFor)) return 'illegal';
    if (!run.stoppedFor) this.shortfalls.add(t('{0} crashed on large input.', this.helper.name));
    return 'unknown';
  }

  private cached(key: string, answer: KnownAnswer): KnownAnswer {
    if ((this.cachedBytes += answer.length + ENTRY_BYTES) > MOST_CACHED_BYTES) {
      this.answers.clear();
      this.cachedBytes = 0;
    }
    this.answers.set(key, answer);
    return answer;
  }

  private async blame(input: Uint8Array, run: AnyRun, signal: AbortSignal): Promise<never> {
    const { helper, seconds } = this;
    if (run.stoppedFor)
      throw helper.errorOf(
        t('Your brute force {0} did not answer this input in {1} s.', helper.name, seconds),
        run,
        input,
      );
    const what = t('Your brute force {0} crashed, so the solution cannot be judged.', helper.name);
    throw helper.errorOf(what, run, input, await helper.diagnose(input, true, signal));
  }
}

function isSmall(question: Question): boolean {
  return (
    question.input.length <= SURELY_HELD.bytes && question.measures.every(({ value }) => value <= SURELY_HELD.value)
  );
}

export function questionOn(test: Test<Tree>, model: Pick<InputModel<Tree>, 'measure'>): Question {
  const measures = measuresOf(test, model);
  return { ...test, measures: measures.length > 0 ? measures : measuresOfText(test.input) };
}

/** For an input that no format reads. */
function measuresOfText(input: Uint8Array): Measure[] {
  const words = wordsOf(rawText(input));
  const largest = words.reduce((most, word) => Math.max(most, Math.abs(Number(word)) || word.length), 0);
  return [
    { name: 'words', value: words.length, isCount: true },
    { name: 'largest', value: largest, isCount: false },
  ];
}

/** With their places, since two lines of a format may use the same name. */
function extentOf(measures: readonly Measure[]): Extent {
  return new Map(
    measures.map(({ name, value }, index) => [`${index} ${name}`, Math.min(Number(value), Number.MAX_VALUE)]),
  );
}
