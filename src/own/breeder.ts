// An endless stream of small inputs: random ones, and changed copies of the samples and of those with rare outputs.
import { t } from '@vscode/l10n';
import { listOf } from '../core/lists';
import { wordsOf } from '../core/output-text';
import type { Random } from '../core/random';
import { Seen } from '../core/seen';
import { randomInput } from '../format/generate/inputs';
import type { Lexicon } from '../format/mutate/lexicon';
import { mutated } from '../format/mutate/mutate';
import type { Tree } from '../format/tree';
import { type Test, digest } from '../judge/test';
import { rawText } from '../judge/output';
import { type FormatModel, packed } from './input-model';

/** Most are small, since most mistakes are, and a brute force is slow. */
const CAPS = [6, 10, 4, 16, 8, 30, 5, 12, 100, 7, 20, 3, 9, 300, 6, 14, 50, 8, 10, 2000];
const CASES_PER_FILE = 5;
const MOST_TOKENS = 300;
const [MOST_KINDS, MOST_PER_KIND] = [200, 8];
/** An output is used only so many files later, when it has come on any number of cores. So a seed fixes the inputs. */
const LAG = 16;

/** What mutations start from. */
export interface Stock {
  /** The cases of the samples and the kept inputs. */
  readonly cases: readonly Tree[];
  readonly lexicon: Lexicon;
}

export class Breeder {
  private readonly seen: Seen = new Seen();
  /** Cases by the kind of their output. Each kind is as likely to be a parent, so the rare ones gain. */
  private readonly parents: Map<string, Tree[]> = new Map();
  private readonly recent: { cases: readonly Tree[]; output?: Uint8Array }[] = [];
  private count: number = 0;

  constructor(
    private readonly model: FormatModel,
    private readonly stock: Stock,
    private readonly random: Random,
  ) {}

  /** Where nothing new was found, they repeat a case. */
  nextTests(): Test<Tree>[] {
    const { model, seen } = this;
    const [isMutated, cap] = [this.count % 3 > 0, CAPS[Math.floor(this.count++ / 3) % CAPS.length]];
    const count = model.hasManyTests && (isMutated || cap <= 30) ? CASES_PER_FILE : 1;
    const made = listOf(count, () => (isMutated ? this.mutant() : this.stranger(cap)) ?? []).flat();
    const fresh = made.filter(({ text }) => seen.add(digest(text)));
    const cases = (fresh.length > 0 ? fresh : made.slice(0, 1)).flatMap(({ tree }) => model.casesOf(tree).slice(0, 1));
    const name = isMutated ? t('A changed copy of an earlier input') : t('Random cases up to size {0}', cap);
    return packed(model, name, cases).map((test) => this.watched(test));
  }

  private stranger(cap: number): ReturnType<typeof mutated> {
    const { format, hasManyTests } = this.model;
    return randomInput({ format, isOneTest: hasManyTests }, cap, this.random);
  }

  private mutant(): ReturnType<typeof mutated> {
    const { model, stock, random } = this;
    const kinds = [...this.parents.values()];
    const anyParent = (): Tree | undefined => {
      const source = random.int(0, 3);
      const cases = source === 0 ? stock.cases : source === 1 || kinds.length === 0 ? [] : random.pick(kinds);
      return cases.length > 0 ? model.treeOf([random.pick(cases)]) : this.stranger(CAPS[0])?.tree;
    };
    const [parent, donor] = [anyParent(), anyParent()];
    const breeding = { format: model.format, lexicon: stock.lexicon, random, mostTokens: MOST_TOKENS };
    return parent && mutated(parent, donor ?? parent, breeding);
  }

  private watched(test: Test<Tree>): Test<Tree> {
    const entry: (typeof this.recent)[number] = { cases: test.cases };
    const old = this.recent.push(entry) > LAG ? this.recent.shift() : undefined;
    if (old?.output) this.learn(old.cases, rawText(old.output));
    const isSmall = test.input.length <= 8 * MOST_TOKENS;
    return isSmall ? { ...test, onRun: ({ stdout }) => (entry.output = stdout) } : test;
  }

  private learn(cases: readonly Tree[], output: string): void {
    const lines = output.trim().split('\n');
    const outputs = cases.length === 1 ? [output] : lines.length === cases.length ? lines : [];
    for (const [index, kind] of outputs.map(kindOf).entries()) {
      const known = this.parents.get(kind) ?? [];
      if (known.length > 0 || this.parents.size < MOST_KINDS)
        this.parents.set(kind, [...known, cases[index]].slice(-MOST_PER_KIND));
    }
  }
}

/** Its first words, with no more of a long one than its length. */
function kindOf(output: string): string {
  const words = wordsOf(output.slice(0, 200).replace(/^\s*case\W*\d+\W*/i, '')).slice(0, 2);
  return words.map((word) => (word.length <= 2 || /^[A-Z]/.test(word) ? word.slice(0, 3) : word.length)).join();
}
