import { WordPatterns, forced } from '../word-patterns';
import type { Edit } from './passes';
import { LONG, type Survey } from './survey';

/** Tries each other choice for a word, and then the first characters of its parts at each place. */
export function* simplifyPatterns({ cells }: Survey): Generator<Edit> {
  for (const { at, value, domain } of cells.length > LONG ? [] : cells) {
    if (!(domain instanceof WordPatterns) || typeof value !== 'string') continue;
    const letters = new Set(domain.patterns.flat().flatMap(({ alphabet }) => alphabet.slice(0, 2)));
    const words = new Set(domain.patterns.flatMap((pattern) => [forced(pattern, ''), forced(pattern, value)]));
    for (let place = 0; place < Math.min(value.length, LONG); place++)
      for (const letter of letters) words.add(value.slice(0, place) + letter + value.slice(place + 1));
    for (const word of words)
      if (word !== value && domain.has(word)) yield (cell) => (cell.at === at ? word : cell.value);
  }
}
