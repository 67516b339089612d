// Foresees how large an input will be, from a few rounds of each list.
import { seededRandom } from '../../core/random';
import { Budget, WORK } from '../budget';
import { type Int, add, divide, multiply, subtract } from '../integers';
import type { Loop } from '../loop';
import type { Either, Field, Format, List } from '../syntax';
import { InputGenerator, type Miss } from './generate';
import type { Recipe } from './recipe';

const SKETCH_WORK = 400_000;
const [MOST_ROUNDS, MOST_LETTERS] = [16, 256];

export interface Sketch {
  readonly tokenCount: number;
  readonly work: number;
  readonly largestCount: number;
}

interface SketchMark {
  readonly tokenCount: number;
  readonly work: number;
  readonly totals: readonly Int[];
}

export function sketch(format: Format, recipe: Recipe, seed: number): Sketch | Miss {
  const sketcher = new Sketcher(format, recipe, seededRandom(seed), new Budget(SKETCH_WORK));
  const outcome = sketcher.attempt();
  const { tokenCount, work, counts } = sketcher;
  return 'missedAt' in outcome ? outcome : { tokenCount, work, largestCount: counts.largestCount.value };
}

/** Its totals are only estimates, so it holds nothing to them. Its tree is of no use. */
class Sketcher extends InputGenerator {
  private skippedWork: number = 0;
  private wordLength: number = 0;
  private choices: number = 0;
  protected override lettersOf: (length: number) => number = (length) => {
    this.wordLength = Math.min(length, Number.MAX_SAFE_INTEGER);
    return Math.min(length, MOST_LETTERS);
  };

  get work(): number {
    return this.budget.spent + this.skippedWork;
  }

  protected override rounds(list: List, loop: Loop): void {
    const stride = Math.ceil(loop.length / Math.max(1, MOST_ROUNDS >> (loop.depth - 1)));
    for (; loop.position < loop.length; loop.position += stride) {
      const mark = this.mark();
      this.round(list);
      this.magnifySince(mark, Math.min(stride, loop.length - loop.position), 1);
    }
  }

  protected override field(field: Field): void {
    if (!field.alphabet) return super.field(field);
    const mark = this.mark();
    const word = this.value(field);
    const { wordLength } = this;
    this.state.record(
      field,
      word,
      field.size ? this.loop.position : 0,
      wordLength > MOST_LETTERS ? wordLength : undefined,
    );
    // A sum has taken the whole length already.
    const totals = [...mark.totals];
    for (const { kind, slot } of field.totals) if (kind === 'sum') totals[slot] = this.state.totals[slot];
    this.magnifySince({ ...mark, totals }, wordLength, Math.min(wordLength, MOST_LETTERS));
  }

  /** By turns, so that chance does not make one sketch larger than another. */
  protected override choose({ lines }: Either): number {
    return this.choices++ % lines.length;
  }

  protected override prepareEdges(_: unknown, edgeCount: number): void {
    this.skippedWork += WORK.edge * edgeCount;
  }

  protected override require(): void {}

  protected override looksLikeClosing(): boolean {
    return false;
  }

  private mark(): SketchMark {
    return { tokenCount: this.tokenCount, work: this.work, totals: [...this.state.totals] };
  }

  /** Lets what has been made since the mark, which is `part`, stand for `whole`. */
  private magnifySince({ tokenCount, work, totals }: SketchMark, whole: number, part: number): void {
    const { state } = this;
    this.skippedWork += (this.work - work) * (whole / part - 1);
    totals.forEach((before, slot) => {
      state.totals[slot] = add(before, divide(multiply(subtract(state.totals[slot], before), whole), part));
    });
    this.count(Math.ceil((this.tokenCount - tokenCount) * (whole / part - 1)));
  }
}
