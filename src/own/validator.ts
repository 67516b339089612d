// The user's validator, which says whether an input is legal. It is called as those of testlib and Kattis are.
import { t } from '@vscode/l10n';
import type { AnyRun } from '../core/runs';
import { ExplainedError } from '../core/errors';
import type { Care } from '../judge/evidence';
import { printedText, rawText } from '../judge/output';
import { type Test, digest } from '../judge/test';
import { HELPER_BOUNDS, type Helper } from './helper';
import { firstWordsOf, rubbishLike } from './testlib';

const LEGAL_CODES: readonly number[] = [0, 42];
const MOST_REMEMBERED = 100_000;

export class Validator {
  /** What is worth saying of the inputs that it did not judge. */
  readonly shortfalls: Set<string> = new Set();
  private readonly rulings: Map<string, boolean> = new Map();
  /** Built on Windows, testlib may insist on either. The first that it accepts is kept. */
  private lineEnds: readonly string[] = process.platform === 'win32' ? ['\n', '\r\n'] : ['\n'];
  /** Longer inputs are not shown to the validator, which has run out of time on one of twice this length. */
  private mostBytes: number = Infinity;
  private vetting: Promise<void> | undefined;

  /** `signal` lasts as long as the check. */
  constructor(
    private readonly helper: Helper,
    private readonly signal: AbortSignal,
  ) {}

  async accepts(input: Uint8Array, care: Care, signal: AbortSignal): Promise<boolean> {
    const key = digest(input);
    const known = input.length > this.mostBytes ? false : this.rulings.get(key);
    if (known !== undefined) return known;
    const run = await this.ask(input, care, signal);
    if (run.stoppedFor) {
      this.mostBytes = Math.min(this.mostBytes, input.length / 2);
      this.shortfalls.add(t('{0} did not finish on some inputs, so those were left out.', this.helper.name));
    }
    if (!run.isWarm && this.rulings.size < MOST_REMEMBERED) this.rulings.set(key, isYes(run));
    if (isYes(run)) await (this.vetting ??= this.tryRubbish(input));
    return isYes(run);
  }

  /** Throws an ExplainedError if it rejects the sample. */
  async holdToSample({ name, input }: Test): Promise<void> {
    const { helper, signal } = this;
    if (await this.accepts(input, 'full', signal)) return;
    const run = await this.ask(input, 'full', signal);
    const what = t('Your validator {0} rejects {1}, so one of them is at fault.', helper.name, name);
    const crash = helper.errorOf(what, run, input);
    const isCrash = crash.details.location !== undefined || run.stoppedFor !== undefined;
    throw isCrash ? crash : new ExplainedError(`${what} ${firstWordsOf(run)}`, crash.details);
  }

  private async tryRubbish(input: Uint8Array): Promise<void> {
    for (const rubbish of [new Uint8Array(), rubbishLike(input, -1), rubbishLike(input, 1)])
      if (!isYes(await this.ask(rubbish, 'full', this.signal))) return;
    throw new ExplainedError(
      t(
        'Your validator {0} accepts anything, even rubbish. To reject an input, it must exit with a status other than 0 and 42.',
        this.helper.name,
      ),
      { input: printedText(input) },
    );
  }

  /** A validator is strict about blanks, which a pasted sample or a generator's `print` may have in excess. */
  private async ask(input: Uint8Array, care: Care, signal: AbortSignal): Promise<AnyRun> {
    const runner = care === 'full' ? this.helper.run : this.helper.runQuickly;
    const lines = rawText(input)
      .trimEnd()
      .split('\n')
      .map((line) => line.trimEnd());
    const runs: AnyRun[] = [];
    for (const lineEnd of this.lineEnds) {
      const text = Buffer.from(lines.join(lineEnd) + lineEnd, 'latin1');
      const run = await runner(text, HELPER_BOUNDS, signal, { goodCodes: LEGAL_CODES });
      if (isYes(run)) {
        this.lineEnds = [lineEnd];
        return run;
      }
      runs.push(run);
    }
    return runs[0];
  }
}

function isYes({ code, signal, stoppedFor }: AnyRun): boolean {
  return !signal && !stoppedFor && LEGAL_CODES.includes(code ?? -1);
}
