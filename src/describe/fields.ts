// Names each slot of a shape, and notes what the samples have in it.

import { KEYWORDS } from '../format/names';
import { comparisonsIn } from './chains';
import { type Formula, isName, namesIn, replaced, valueOf } from './formula';
import { type Item, isNameless, stemOf } from './items';
import { DIGITS } from './phrases/values';
import type { Sentence } from './sentences';
import {
  type SamplePlace,
  type ShapeLine,
  NUMBER,
  type ShapePart,
  type InputShape,
  type Slot,
  visitSample,
} from './shape';

export interface DraftField extends Slot {
  /** Its name in the format. Fields of different blocks may share one. */
  readonly name: string;
  readonly line: ShapeLine;
  readonly part: ShapePart;
  readonly isWord: boolean;
  /** A number that is bounded by its length, and so is a word of digits. */
  readonly isNumeral: boolean;
  /** Whether it comes many times in one test. */
  readonly isMany: boolean;
  readonly tokens: readonly string[];
  /** The single values that its bounds may use. */
  readonly visible: readonly DraftField[];
  /** The earlier number, if any, that is its length in every sample. */
  readonly lengthInSamples?: string;
}

const SPARE_SIZES: readonly string[] = [...'nmqr'];
const SPARE_NAMES: readonly string[] = [...'abcdefghkxyz'];

export function fieldsOf(
  shape: InputShape,
  samples: readonly SamplePlace[],
  sentences: readonly Sentence[],
): DraftField[] {
  const told = sentences.filter(({ role }) => role === 'input' || role === 'rule');
  const seen = sightingsOf(shape, samples);
  const slots = shape.parts.flatMap(({ lines }) => lines.flatMap((line) => line.slots));
  const sizes = [...shape.parts.map(({ count }) => count), ...slots.map(({ size }) => size)].flatMap(namesIn);
  const fields: DraftField[] = [];
  const isLikelySize = (name: string): boolean => sizes.length > 0 && !shape.tests && /^\?0\.[01]$/.test(name);
  const spareName = (name: string): string => {
    const spare =
      name === shape.tests?.count ? ['t'] : sizes.includes(name) || isLikelySize(name) ? SPARE_SIZES : SPARE_NAMES;
    const taken = [...fields.map((field) => field.name), ...slots.map(({ item }) => stemOf(item.name))];
    return spare.find((one) => !taken.includes(one)) ?? `v${fields.length}`;
  };

  for (const part of shape.parts) {
    for (const line of part.lines) {
      for (const slot of line.slots) {
        const { item, size } = slot;
        const inScope = fields.filter((field) => !field.part.count || field.line === line);
        const visible = inScope.filter((field) => !field.size);
        let name = isNameless(item) ? spareName(item.name) : stemOf(item.name);
        while (KEYWORDS.includes(name) || inScope.some((field) => field.name === name)) name += '_';
        const { tokens = [], lengths = [] } = seen.get(slot) ?? {};
        const lengthInSamples = visible.findLast((field) => lengths.includes(field.item.name))?.name;
        const looksLikeWord = tokens.some((token) => !NUMBER.test(token) || /^0\d/.test(token));
        const isRowOfDigits = lengthInSamples !== undefined && tokens.some(({ length }) => length > 2);
        const highest = highestOf(item, told);
        const isLong =
          highest === undefined
            ? hasDigitsTold(item, told) || tokens.some(({ length }) => length > 19)
            : highest === Infinity;
        const isNumeral =
          item.kind !== 'word' &&
          !looksLikeWord &&
          (isLong || (item.kind === 'number' && isRowOfDigits && highest === undefined));
        const isWord =
          isNumeral || item.kind === 'word' || looksLikeWord || (!item.kind && isRowOfDigits && highest === undefined);
        const isMany = size !== undefined || part.count !== undefined;
        fields.push({ item, size, name, line, part, isWord, isNumeral, isMany, tokens, visible, lengthInSamples });
      }
    }
  }
  return fields;
}

/** The least upper bound that is stated of it in signs. NaN if that is no plain number, and Infinity beyond 10^308. */
function highestOf({ name }: Item, sentences: readonly Sentence[]): number | undefined {
  const bounds = sentences
    .flatMap(comparisonsIn)
    .filter(({ left, relation }) => isName(left) && stemOf(left) === stemOf(name) && relation.startsWith('<'));
  return bounds.length > 0 ? Math.min(...bounds.map(({ right }) => valueOf(right))) : undefined;
}

/** Whether its own sentence, or one that is about it, speaks of its digits. */
function hasDigitsTold({ name, sentence, line }: Item, sentences: readonly Sentence[]): boolean {
  const isAbout = new RegExp(`(^|number |integer |of )${isNameless({ name, line }) ? '\\0' : name}\\b(?! digits)`);
  const isOwn = (one: Sentence): boolean => one === sentence && !/number of digits|位数/.test(one.text);
  return sentences.some(
    (one) => DIGITS.test(one.text) && !/number of digits/.test(one.text) && (isOwn(one) || isAbout.test(one.text)),
  );
}

/** What a field's range bounds: its value, or the length of a word. */
export function measureOf({ name, isWord }: DraftField): string {
  return isWord ? `len(${name})` : name;
}

/** The fields that a statement means by a name: `t_i` may be t1 and t2, and `a` may be `a_i`. */
export function fieldsNamed(name: string, fields: readonly DraftField[]): DraftField[] {
  const stem = stemOf(name);
  const tests: ((own: string) => boolean)[] = [
    (own) => own === name,
    (own) => stem !== name && own.replace(/\d+(_i)?$/, '') === stem && /\d/.test(own),
    (own) => stemOf(own) === stem,
    (own) => own === name.replace('_', '') || `${stemOf(own)}i` === name || own === `${name}i`,
    (own) => name.length === 1 && own.toLowerCase() === name.toLowerCase(),
  ];
  return tests.map((test) => fields.filter(({ item }) => test(item.name))).find(({ length }) => length > 0) ?? [];
}

/** A size, with the names that the format has. */
export function renamed(size: Formula, fields: readonly DraftField[]): Formula {
  return replaced(size, (part) => (isName(part) ? fields.find(({ item }) => item.name === part)?.name : undefined));
}

function sightingsOf(
  shape: InputShape,
  samples: readonly SamplePlace[],
): Map<Slot, { tokens: string[]; lengths: string[] }> {
  const seen = new Map<Slot, { tokens: string[]; lengths: string[] }>();
  for (const sample of samples) {
    visitSample(shape, sample, (slot, tokens, values) => {
      const sighting = seen.get(slot) ?? { tokens: [], lengths: [...values.keys()] };
      for (const token of tokens) sighting.tokens.push(token);
      sighting.lengths = sighting.lengths.filter((name) => tokens.every(({ length }) => length === values.get(name)));
      seen.set(slot, sighting);
    });
  }
  return seen;
}
