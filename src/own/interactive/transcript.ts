// What was said in a conversation. It may have millions of turns, so it keeps all bytes, but only the first and last turns.
import { abridged } from '../../core/output-text';
import { type Dialogue, MOST_STALE_EXCHANGES, type Speaker, type Spoken } from '../../core/runs';
import { printedText } from '../../judge/output';
import { edgesOf } from '../../runner/launch';

const [FIRST_LINES, MOST_LINES, MOST_COLUMNS] = [15, 45, 120];
/** Exchanges are remembered up to this number and this length. */
const REMEMBERED = { count: 10_000, bytes: 200 };

/** A stretch of one speaker's bytes. */
interface Utterance {
  readonly by: Speaker;
  readonly start: number;
  end: number;
}

export class Transcript {
  private readonly words: Record<Speaker, Bytes> = { solution: new Bytes(), interactor: new Bytes() };
  private readonly turns: Utterance[] = [];
  private readonly exchanges: Set<string> = new Set();
  private staleInRow: number = 0;

  get lastSpeaker(): Speaker | undefined {
    return this.turns.at(-1)?.by;
  }

  /** Whether the solution has long learned nothing, since it asks what it has asked and hears what it has heard. */
  get isCircling(): boolean {
    return this.staleInRow >= MOST_STALE_EXCHANGES;
  }

  add(by: Speaker, bytes: Uint8Array): void {
    const { turns } = this;
    const words = this.words[by];
    if (by !== this.lastSpeaker) {
      if (by === 'solution') this.noteExchange(turns.slice(-2));
      if (turns.push({ by, start: words.length, end: words.length }) > 2 * MOST_LINES) turns.splice(MOST_LINES, 1);
    }
    words.append(bytes);
    turns[turns.length - 1].end = words.length;
  }

  /** A long dialogue keeps only the lines of its start and its end. */
  dialogue(): Dialogue {
    const all = this.turns.flatMap((turn): Spoken[] =>
      printedText(edgesOf(this.bytesOf(turn)))
        .replace(/\r?\n$/, '')
        .split(/\r?\n/)
        .map((line) => ({ by: turn.by, text: abridged(line, 1, MOST_COLUMNS).text })),
    );
    const lines = all.length > MOST_LINES ? all.toSpliced(FIRST_LINES, all.length - MOST_LINES, { text: '…' }) : all;
    return { lines, said: this.words.solution.between(), heard: this.words.interactor.between() };
  }

  private noteExchange(turns: readonly Utterance[]): void {
    const isShort = turns.every(({ start, end }) => end - start <= REMEMBERED.bytes);
    const exchange = isShort ? turns.map((turn) => this.bytesOf(turn).toString('latin1')).join('\0') : undefined;
    this.staleInRow = exchange !== undefined && this.exchanges.has(exchange) ? this.staleInRow + 1 : 0;
    if (exchange !== undefined && this.exchanges.size < REMEMBERED.count) this.exchanges.add(exchange);
  }

  private bytesOf({ by, start, end }: Utterance): Buffer {
    return this.words[by].between(start, end);
  }
}

/** They are copied, since each chunk from a pipe holds on to far more memory than its bytes. */
class Bytes {
  length: number = 0;
  private buffer: Buffer = Buffer.alloc(0);

  append(bytes: Uint8Array): void {
    const needed = this.length + bytes.length;
    if (needed > this.buffer.length) this.buffer = Buffer.concat([this.between()], 2 * needed);
    this.buffer.set(bytes, this.length);
    this.length = needed;
  }

  between(start: number = 0, end: number = this.length): Buffer {
    return this.buffer.subarray(start, end);
  }
}
