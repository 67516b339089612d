import type { Random } from '../../core/random';
import { withSingleSpaces } from '../spaces';
import { DeadEnd } from '../state';
import { type Pattern, lengthsOf } from '../word-patterns';
import type { Pick } from './scales';

/** A string is made from this many character codes at a time. */
const BATCH = 8192;

/** Some characters, of which the input still needs a number, and has room for a number. */
export interface Tally {
  readonly characters: readonly string[];
  need: number;
  room: number;
}

/** Characters that must appear are spread over all the places that are left, and those that are used up are left out. */
export function tallying(
  alphabet: readonly string[],
  tallies: readonly Tally[],
  places: number,
  random: Random,
): Chooser {
  function freeCharacters(): readonly string[] {
    const held = tallies.filter(({ need, room }) => room <= Math.max(need, 0)).flatMap(({ characters }) => characters);
    return alphabet.filter((character) => !held.includes(character));
  }
  let free = freeCharacters();
  const live = tallies.filter(({ room }) => room > 0);
  return (pickFrom) => {
    let draw = live.some(({ need }) => need > 0) ? random.int(1, places) : 0;
    const due = live.find(({ need }) => need > 0 && ((draw -= need) <= 0 || free.length === 0));
    const letter = pickFrom(due?.characters ?? free);
    places--;
    for (const tally of live) {
      if (!tally.characters.includes(letter)) continue;
      tally.need--;
      if (--tally.room === 0) free = freeCharacters();
    }
    return letter;
  };
}

/** Says which characters the next one is picked from. */
export type Chooser = (pickFrom: (characters: readonly string[]) => string) => string;

/** The length is shared out among the parts by chance. */
export function spellPattern(pattern: Pattern, length: number, pick: Pick, random: Random): string {
  let [fewest, most] = lengthsOf(pattern);
  let word = '';
  for (const { low, high, text, alphabet } of pattern) {
    [fewest, most] = [fewest - low, most - high];
    const left = length - word.length;
    const [from, to] = [Math.max(low, left - most), Math.min(high, left - fewest)];
    const own = from < to ? random.int(from, to) : from;
    word +=
      text ??
      withSingleSpaces(
        spell(own, (pickFrom) => pickFrom(alphabet), pick, random),
        alphabet,
      );
  }
  return word;
}

export function spell(length: number, choose: Chooser, pick: Pick, random: Random): string {
  const turn = { position: 0, length };
  function pickFrom(characters: readonly string[]): string {
    if (characters.length === 0) throw new DeadEnd();
    return characters[Number(pick(random, 0, characters.length - 1, turn))];
  }
  if (length === 1) return choose(pickFrom);
  let [word, codes] = ['', [] as number[]];
  for (; turn.position < length; turn.position++)
    if (codes.push(choose(pickFrom).charCodeAt(0)) === BATCH)
      [word, codes] = [word + String.fromCharCode(...codes), []];
  return word + String.fromCharCode(...codes);
}
