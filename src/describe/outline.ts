// Gathers what a statement says of the layout of its input.
import type { Picture } from './layout';
import { QUERY_LINE, UNTIL_CLOSED, UNTIL_END } from './phrases/layout';
import { everywhere } from './phrases/phrase';
import { itemsInProse } from './prose';
import type { Outline } from './search';
import { type Sentence, says } from './sentences';
import type { ShapeLine } from './shape';

const MOST_ITEMS = 40;
const QUERY = everywhere(QUERY_LINE);

export function outlineOf(picture: Picture, sentences: readonly Sentence[]): Outline {
  const items = (picture.items.length > 0 ? picture.items : itemsInProse(sentences)).slice(0, MOST_ITEMS);
  const told = sentences.filter(({ role }) => role === 'input');
  const ending = says(told, UNTIL_CLOSED) ? 'closed' : says(told, UNTIL_END) ? 'open' : undefined;
  const queries = picture.queries.length > 0 ? picture.queries : queriesIn(sentences);
  return { items, queries, ending: items[0]?.countsTests ? undefined : ending };
}

function queriesIn(sentences: readonly Sentence[]): ShapeLine[] {
  const byOpening = new Map<string, ShapeLine>();
  for (const sentence of sentences.filter(({ role }) => role !== 'aside' && role !== 'comment')) {
    for (const match of sentence.text.matchAll(QUERY)) {
      const [opening, names] = [match[1] ?? match[3], match[2] ?? match[4]];
      const slots = (names.match(/\S+/g) ?? []).map((name) => ({ item: { name, line: -1, sentence } }));
      // A quoted word alone is a query only among others.
      const [first] = byOpening.values();
      if (!byOpening.has(opening) && (slots.length > 0 || first?.slots[0].item.sentence?.role === sentence.role))
        byOpening.set(opening, { opening, slots });
    }
  }
  return byOpening.size > 1 ? [...byOpening.values()] : [];
}
