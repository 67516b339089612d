// Gathers what a statement says of the layout of its input.
import { itemsInLayout } from './layout';
import type { Page } from './page';
import { UNTIL_CLOSED, UNTIL_END } from './phrases';
import { itemsInProse } from './prose';
import type { Outline } from './search';
import { type Sentence, says } from './sentences';
import type { Line } from './shape';

const MOST_ITEMS = 40;
const QUERY =
  /"(\w+|[-+?!])((?: (?:[a-zA-Z]\d?(?:_i)?|val|pos|id)){0,6}) ?"|(?:^|: ?)(\d)((?: [a-zA-Z]\d?(?:_i)?){1,6})(?= ?[:,—(]|$| [^ -~])/g;

export function outlineOf(page: Page, sentences: readonly Sentence[]): Outline {
  const pictured = itemsInLayout(page.sections.input);
  const items = (pictured.length > 0 ? pictured : itemsInProse(sentences)).slice(0, MOST_ITEMS);
  const told = sentences.filter(({ role }) => role === 'input');
  const ending = says(told, UNTIL_CLOSED) ? 'closed' : says(told, UNTIL_END) ? 'open' : undefined;
  return { items, queries: queriesIn(sentences), ending: items[0]?.countsTests ? undefined : ending };
}

function queriesIn(sentences: readonly Sentence[]): Line[] {
  const byOpening = new Map<string, Line>();
  for (const sentence of sentences) {
    for (const match of sentence.text.matchAll(QUERY)) {
      const [opening, names] = [match[1] ?? match[3], match[2] ?? match[4]];
      const slots = (names.match(/\S+/g) ?? []).map((name) => ({ item: { name, line: -1, sentence } }));
      if (!byOpening.has(opening) && (slots.length > 0 || byOpening.size > 0))
        byOpening.set(opening, { opening, slots });
    }
  }
  return byOpening.size > 1 ? [...byOpening.values()] : [];
}
