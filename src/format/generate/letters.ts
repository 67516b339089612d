import type { Random } from '../../core/random';
import { withSingleSpaces } from '../spaces';
import { DeadEnd } from '../state';
import { type Pattern, lengthsOf } from '../word-patterns';
import type { Pick, Turn } from './scales';

/** A string is made from this many character codes at a time. */
const BATCH = 8192;

/** Some characters, of which the input still needs a number, and has room for a number. */
export interface LetterQuota {
  readonly characters: readonly string[];
  need: number;
  room: number;
}

/** Characters that must appear are spread over all the places that are left, and those that are used up are left out. */
export class LetterQuotas {
  private free: readonly string[];
  private readonly live: readonly LetterQuota[];

  constructor(
    private readonly alphabet: readonly string[],
    private readonly all: readonly LetterQuota[],
    private places: number,
  ) {
    this.free = this.freeCharacters();
    this.live = all.filter(({ room }) => room > 0);
  }

  /** The characters that the next one is picked from. */
  options(random: Random): readonly string[] {
    const { live, free } = this;
    let draw = live.some(({ need }) => need > 0) ? random.int(1, this.places) : 0;
    return live.find(({ need }) => need > 0 && ((draw -= need) <= 0 || free.length === 0))?.characters ?? free;
  }

  take(letter: string): void {
    this.places--;
    for (const tally of this.live) {
      if (!tally.characters.includes(letter)) continue;
      tally.need--;
      if (--tally.room === 0) this.free = this.freeCharacters();
    }
  }

  private freeCharacters(): readonly string[] {
    const held = this.all.filter(({ need, room }) => room <= Math.max(need, 0)).flatMap(({ characters }) => characters);
    return this.alphabet.filter((character) => !held.includes(character));
  }
}

/** The length is shared out among the parts by chance. */
export function spellPattern(pattern: Pattern, length: number, pick: Pick, random: Random): string {
  let [fewest, most] = lengthsOf(pattern);
  let word = '';
  for (const { low, high, text, alphabet } of pattern) {
    [fewest, most] = [fewest - low, most - high];
    const left = length - word.length;
    const [from, to] = [Math.max(low, left - most), Math.min(high, left - fewest)];
    const own = from < to ? random.int(from, to) : from;
    word += text ?? withSingleSpaces(spell(own, alphabet, pick, random), alphabet);
  }
  return word;
}

export function spell(length: number, source: readonly string[] | LetterQuotas, pick: Pick, random: Random): string {
  const turn = { position: 0, length };
  if (length === 1) return letterAt(turn, source, pick, random);
  let [word, codes] = ['', [] as number[]];
  for (; turn.position < length; turn.position++)
    if (codes.push(letterAt(turn, source, pick, random).charCodeAt(0)) === BATCH)
      [word, codes] = [word + String.fromCharCode(...codes), []];
  return word + String.fromCharCode(...codes);
}

function letterAt(turn: Turn, source: readonly string[] | LetterQuotas, pick: Pick, random: Random): string {
  const characters = source instanceof LetterQuotas ? source.options(random) : source;
  if (characters.length === 0) throw new DeadEnd();
  const letter = characters[Number(pick(random, 0, characters.length - 1, turn))];
  if (source instanceof LetterQuotas) source.take(letter);
  return letter;
}
