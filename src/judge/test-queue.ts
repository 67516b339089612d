import { type CaseKit, type Stage, type Test, caseCountOf, testOf } from '../core/exam';
import { chunks } from '../core/lists';

/** A stage's tests, made as they are needed: its core, and then more until the time is up. */
export class TestQueue<Case> {
  private readonly more: Iterator<Test<Case>>;
  private readonly core: WeakSet<Test<Case>>;
  private waiting: Test<Case>[];
  private mostCases: number = Infinity;

  constructor(
    stage: Stage<Case>,
    private readonly kit: CaseKit<Case>,
    private readonly hasTime: () => boolean,
  ) {
    this.waiting = [...stage.core];
    this.core = new WeakSet(stage.core);
    this.more = (stage.more ?? [])[Symbol.iterator]();
  }

  isEmpty(): boolean {
    const next = this.waiting.length === 0 ? this.more.next() : undefined;
    if (next && !next.done) this.waiting.push(next.value);
    return this.waiting.length === 0;
  }

  *due(): Generator<Test<Case>> {
    while (!this.isEmpty() && (this.core.has(this.waiting[0]) || this.hasTime())) {
      const [test] = this.waiting.splice(0, 1);
      if (caseCountOf(test) <= this.mostCases) yield test;
      else this.putBack(this.piecesOf(test));
    }
  }

  putBack(tests: readonly Test<Case>[]): void {
    this.waiting = [...tests, ...this.waiting];
  }

  /** From now on, longer files come out in pieces. */
  cutTo(mostCases: number): void {
    this.mostCases = mostCases;
  }

  private piecesOf(test: Test<Case>): Test<Case>[] {
    const pieces = [...chunks(test.cases ?? [], this.mostCases)].map((cases) => testOf(this.kit, test.name, cases));
    if (this.core.has(test)) for (const piece of pieces) this.core.add(piece);
    return pieces;
  }
}
