// Lists the items of an input section that is written in sentences.
import { comparisonsIn, namesOf } from './chains';
import { cuesIn } from './cues';
import { namesIn, valueOf } from './formula';
import { type Item, isNameless, stemOf } from './items';
import { Lister } from './lister';
import type { Sentence } from './sentences';

export function itemsInProse(sentences: readonly Sentence[]): Item[] {
  const bounded = boundedNames(sentences);
  const lister = new Lister(bounded);
  for (const sentence of sentences) if (sentence.role === 'input') lister.read(cuesIn(sentence.text), sentence);
  return withSpareNames(lister.finish(), bounded);
}

function boundedNames(sentences: readonly Sentence[]): string[] {
  const comparisons = sentences.filter(({ role }) => role === 'input' || role === 'rule').flatMap(comparisonsIn);
  const names = comparisons.filter(({ relation }) => relation.startsWith('<')).flatMap(namesOf);
  return [...new Set(names)].filter((name) => !/^([ij]|image|and|the|is|of|\w+_(next|previous))$/.test(name));
}

/** Where the constraints bound just as many unseen names as there are nameless values, they belong together. */
function withSpareNames(items: readonly Item[], bounded: readonly string[]): Item[] {
  const seen = items.flatMap(({ name, length }) => [name, `${name}_i`, stemOf(name), ...namesIn(length)]);
  const spare = bounded.filter((name) => !seen.includes(name));
  const nameless = items.filter(isNameless);
  if (nameless.length !== 1) return [...items];
  return items.flatMap((item) => {
    if (item !== nameless[0]) return item;
    if (spare.length === 1)
      return item.kind === 'word' && !item.length ? { ...item, length: spare[0] } : { ...item, name: spare[0] };
    return spare.length === valueOf(item.size ?? '1')
      ? spare.map((name) => ({ ...item, name, size: undefined }))
      : item;
  });
}
