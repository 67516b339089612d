import { chunks } from '../core/lists';
import type { NamedFile } from '../core/game';
import type { Cases } from './referee';

/** A stage's files, made as they are needed. Files can be put back, and cut shorter. */
export class FileQueue {
  /** Files with more cases than this come out in pieces. */
  mostCases: number = Infinity;
  private readonly source: Iterator<NamedFile>;
  private readonly names: WeakMap<Cases, string> = new WeakMap();
  private waiting: Cases[] = [];

  constructor(files: Iterable<NamedFile>) {
    this.source = files[Symbol.iterator]();
  }

  isEmpty(): boolean {
    const next = this.waiting.length === 0 ? this.source.next() : undefined;
    if (next && !next.done) {
      this.names.set(next.value.cases, next.value.name);
      this.waiting.push(next.value.cases);
    }
    return this.waiting.length === 0;
  }

  *takeWhile(mayGoOn: () => boolean): Generator<Cases> {
    while (!this.isEmpty() && mayGoOn()) {
      const [file] = this.waiting.splice(0, 1);
      if (file.length <= this.mostCases) {
        yield file;
        continue;
      }
      const pieces = [...chunks(file, this.mostCases)];
      for (const piece of pieces) this.names.set(piece, this.nameOf(file));
      this.putBack(pieces);
    }
  }

  putBack(files: readonly Cases[]): void {
    this.waiting = [...files, ...this.waiting];
  }

  nameOf(file: Cases): string {
    return this.names.get(file) ?? '';
  }
}
