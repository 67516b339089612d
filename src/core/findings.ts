/** Offsets into the text, with the end excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/**
 * - `error`: no answer is given.
 * - `limit`: solved, but outside the statement's limits.
 * - `warning`: solved, but probably not what was meant.
 * - `note`: solved, but a judge's scanf would not read it.
 */
export type FindingKind = 'error' | 'limit' | 'warning' | 'note';

export interface Finding extends Span {
  readonly kind: FindingKind;
  readonly message: string;
  readonly fix?: Fix;
}

export interface Edit extends Span {
  readonly text: string;
}

export interface Fix {
  readonly title: string;
  /** In the order of the text, and not overlapping. */
  readonly edits: readonly Edit[];
}

export function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

export function edited(text: string, edits: readonly Edit[]): string {
  const pieces = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text);
  return pieces.join('') + text.slice(edits.at(-1)?.end ?? 0);
}

const MOST_OF_A_KIND = 100;

/** Collects what a reader has to say, up to a number that a person could use. */
export class Findings {
  readonly all: Finding[] = [];
  private readonly counts: Record<FindingKind, number> = { error: 0, limit: 0, warning: 0, note: 0 };

  add(kind: FindingKind, { start, end }: Span, message: string, fix?: Fix): void {
    if (this.counts[kind]++ < MOST_OF_A_KIND) this.all.push({ kind, start, end, message, fix });
  }

  has(kind: FindingKind): boolean {
    return this.counts[kind] > 0;
  }

  isFull(kind: FindingKind): boolean {
    return this.counts[kind] >= MOST_OF_A_KIND;
  }
}
