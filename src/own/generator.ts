import { t } from '@vscode/l10n';
import type { Random } from '../core/random';
import type { AnyRun, Runner } from '../core/runs';
import { Trouble } from '../core/trouble';
import { tryInput } from '../format/read';
import { FormatError } from '../format/syntax';
import type { Tree } from '../format/tree';
import { type Test, digest } from '../judge/test';
import { printedText } from '../judge/output';
import type { FormatKit } from './case-kit';
import { type Helper, HELPER_BOUNDS } from './helper';
import { withPlainLineEnds } from './test-files';

const FIRST_SEEDS = 10;
/** One that is seeded by the clock may change its input once in the meantime. */
const FEWEST_INPUTS = 3;

/** The user's own generator. */
export class UserGenerator {
  constructor(
    private readonly helper: Helper,
    private readonly kit: FormatKit | undefined,
    private readonly signal: AbortSignal,
    private readonly timeLimit: number,
  ) {}

  async *firstTests(): AsyncGenerator<Test<Tree>> {
    const inputs = new Set<string>();
    for (let seed = 1; seed <= FIRST_SEEDS; seed++) {
      const test = await this.testFor(seed);
      inputs.add(digest(test.input));
      if (seed === FIRST_SEEDS && inputs.size < FEWEST_INPUTS)
        throw new Trouble(
          t(
            'Your generator {0} keeps giving the same input, whatever the seed. It must seed its random numbers with its argument.',
            this.helper.name,
          ),
          { input: printedText(test.input) },
        );
      yield test;
    }
  }

  anyTest(random: Random): Promise<Test<Tree>> {
    const seed = random.int(FIRST_SEEDS + 1, 2 ** 31 - 1);
    // It is blamed only for what it does in a fresh process.
    return this.testFor(seed, this.helper.runQuickly).catch(() => this.testFor(seed));
  }

  async shortfalls(): Promise<string[]> {
    const [first, second] = await Promise.all([this.testFor(1), this.testFor(1)]);
    return digest(first.input) === digest(second.input)
      ? []
      : [
          t(
            '{0} gives different inputs for the same seed, so this check cannot be repeated exactly.',
            this.helper.name,
          ),
        ];
  }

  private async testFor(seed: number, runner: Runner<AnyRun> = this.helper.run): Promise<Test<Tree>> {
    const { helper, kit } = this;
    const name = `${helper.name} ${seed}`;
    const bounds = { ...HELPER_BOUNDS, seconds: Math.max(HELPER_BOUNDS.seconds, this.timeLimit) };
    const run = await runner(new Uint8Array(), bounds, this.signal, { args: [String(seed)] });
    if (helper.hasCrashed(run)) throw helper.trouble(t('Your generator failed when run as "{0}".', name), run);
    const input = withPlainLineEnds(run.stdout);
    const text = printedText(input);
    if (text.trim() === '') throw new Trouble(t('Your generator printed nothing when run as "{0}".', name));
    const reading = kit && tryInput(kit.format, text);
    const test = { name, input, legality: 'sure', isFromGenerator: true, cases: [] } as const;
    if (!reading) return test;
    if (!(reading instanceof FormatError)) return { ...test, cases: kit.casesOf(reading.tree) };
    // A format that is in doubt is as likely to be wrong as the generator is.
    if (kit.legality !== 'sure') return test;
    throw new Trouble(
      t('The input from "{0}" breaks the format, on its line {1}. {2}', name, reading.at.line, reading.message),
      { input: text },
    );
  }
}
