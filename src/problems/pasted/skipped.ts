import type { Span } from '../../core/findings';
import type { Line } from './lines';

export type SkippedKind = 'heading' | 'output' | 'remark' | 'label';

/** Text that was not read as input. It is always shown to the user. */
export interface Skipped extends Span {
  readonly kind: SkippedKind;
}

/** More than an editor could draw. */
export const MOST_SKIPPED = 20_000;

/** Collects the text around the numbers. Neighboring lines of one kind make one stretch. */
export class SkippedText {
  readonly stretches: Skipped[] = [];
  private isAfterData: boolean = true;

  add({ kind, start, end, numbers }: Line): void {
    const { stretches } = this;
    if (stretches.length >= MOST_SKIPPED) return;
    if (numbers) {
      if (numbers.start > start) stretches.push({ kind: 'label', start, end: numbers.start });
      if (numbers.end < end) stretches.push({ kind: 'remark', start: numbers.end, end });
    } else {
      const shown = kind === 'heading' || kind === 'output' ? kind : 'remark';
      const continued = !this.isAfterData && stretches.at(-1)?.kind === shown ? stretches.pop() : undefined;
      stretches.push({ kind: shown, start: continued?.start ?? start, end });
    }
    this.isAfterData = numbers !== undefined;
  }
}
