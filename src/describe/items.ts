// Lists the things that an input holds, in order, from the prose of the input section.
import { type Chain, chainsIn, namesOf } from './chains';
import { type Formula, apply, formulaOf, isConstant, namesIn, plus, textOf, valueOf } from './formula';
import * as phrases from './phrases';
import type { Sentence } from './sentences';

/** All but the name are hints, which the samples may overrule. */
export interface Item {
  /** As the sentences have it, such as `n` or `a_i`. One that starts with "?" is made up. */
  readonly name: string;
  readonly kind?: 'number' | 'word';
  /** Items of one line share it. */
  readonly line: number;
  /** How many values of it stand on the line. */
  readonly size?: Formula;
  /** How many such lines there are. */
  readonly rows?: Formula;
  /** Of a word. */
  readonly length?: Formula;
  /** Whether it may be a name that is only spoken of. */
  readonly isDoubtful?: boolean;
  readonly countsTests?: boolean;
  /** The sentence that brings it in. */
  readonly sentence?: Sentence;
}

type Groups = Partial<Record<string, string>>;

/** Such as "n integers", waiting for the names that follow it. */
interface Announcement {
  readonly count?: Formula;
  readonly noun: string;
  readonly sentence: Sentence;
  /** Whether it is an item even if no name follows. */
  readonly standsAlone: boolean;
  firstItem: number;
  length?: Formula;
}

const CUE = new RegExp(
  Object.entries(phrases.LAYOUT_CUES)
    .map(([cue, pattern]) => `(?<${cue}Cue>${pattern})`)
    .join('|'),
  'gi',
);
const SHORT_NAME = /^([a-z]\d?|[a-z]{1,5}\d?_i|[a-z]{2,3}\d)$/i;

export function itemsInProse(sentences: readonly Sentence[]): Item[] {
  const bounded = boundedNames(sentences);
  const lister = new Lister(bounded);
  for (const sentence of sentences) if (sentence.role === 'input') lister.read(sentence);
  return withSpareNames(lister.finish(), bounded);
}

class Lister {
  private readonly items: Item[] = [];
  private line: number = 0;
  private rows: Formula | undefined;
  private announced: Announcement | undefined;
  private length: Formula | undefined;
  private lineSentence: Sentence | undefined;

  constructor(private readonly bounded: readonly string[]) {}

  read(sentence: Sentence): void {
    const text = withoutChains(sentence.text, chainsIn(sentence.text));
    let listEnd: number | undefined;
    const goesOn = phrases.SEQUEL.test(text);
    if (goesOn) this.startLine({ lineCue: text });
    let isAboutLine = goesOn || this.items.length === 0;
    for (const { 0: cue, index, groups = {} } of text.matchAll(CUE)) {
      const isDescription = phrases.DESCRIPTION_START.test(
        text.slice(0, index).replace(/^.{0,24}(lines?.{0,12}|行):/i, ''),
      );
      const isListed = listEnd !== undefined && phrases.LIST_JOINT.test(text.slice(listEnd, index));
      if (groups.nameCue) {
        if (this.name(groups, isListed, sentence) && isListed) listEnd = index + cue.length;
      } else if (groups.valuesCue ?? groups.listCue) {
        const isJoined = phrases.JOINT.test(text.slice(0, index));
        const isAside = isDescription && !isJoined && !this.isLineEmpty();
        if (!isAside) this.announce(groups, sentence, isAboutLine, isJoined);
        if (!isAside || this.awaitsNames()) listEnd = index + cue.length;
      } else if (groups.verbCue) {
        if (isAboutLine && this.isLineEmpty()) listEnd = index + cue.length;
      } else if (groups.lengthCue) {
        if (isAboutLine && this.isLineEmpty() && !/^ ?的/.test(text.slice(index + cue.length)))
          this.announce({ noun: 'string' }, sentence, true, false);
        this.setLength(formulaOf(groups.length));
      } else if (
        !isDescription ||
        groups.lineCue ||
        phrases.FOLLOWING.test(text.slice(Math.max(0, index - 16), index + cue.length + 8))
      ) {
        this.startLine(groups);
        [isAboutLine, listEnd] = [true, groups.lineCue ? index + cue.length : undefined];
        this.lineSentence = sentence;
      }
    }
  }

  finish(): Item[] {
    this.settle();
    // The last rows hold something, even if the statement does not say what.
    const { items, rows, lineSentence } = this;
    if (rows && lineSentence && !items.some((item) => item.rows === rows))
      this.add(`?${items.length}`, lineSentence, true);
    return items;
  }

  private isLineEmpty(): boolean {
    return (
      !this.announced?.standsAlone && !this.items.some(({ line, isDoubtful }) => line === this.line && !isDoubtful)
    );
  }

  private awaitsNames(): boolean {
    return this.announced?.standsAlone === true && this.items.length - this.announced.firstItem < this.announcedNames();
  }

  private startLine(groups: Groups): void {
    this.settle();
    this.line++;
    this.length = undefined;
    if (groups.spanCue) this.rows = spanOf(groups.from ?? groups.first, groups.to ?? groups.last);
    else if (groups.rowsCue) this.rows = countOf(groups.rowCount ?? groups.chineseRowCount);
    else if (groups.lineCue) this.rows = undefined;
  }

  private announce(groups: Groups, sentence: Sentence, isAboutLine: boolean, isJoined: boolean): void {
    const count = countOf(groups.count ?? groups.chineseCount);
    const noun = groups.noun ?? groups.chineseNoun ?? '';
    const last = this.items.at(-1);
    const isOpen = this.announced?.firstItem === this.items.length && this.announced.standsAlone;
    const isAfterWord = isOpen
      ? phrases.WORD_NOUN.test(this.announced?.noun ?? '')
      : last?.line === this.line && last.kind === 'word';
    // In "a string s of n letters", the letters are not a further item.
    if (phrases.CHARACTER_NOUN.test(noun) && isAfterWord && !isJoined)
      return this.setLength(count === '1' ? undefined : count);
    const isSharper =
      isOpen &&
      this.announced?.sentence === sentence &&
      (this.announced?.count === undefined || !this.announced.noun) &&
      noun !== '';
    if (isOpen && !isJoined && !isSharper) return;
    if (isSharper) this.announced = undefined;
    this.settle();
    const standsAlone = isSharper || (isAboutLine && (isJoined ? count !== undefined : this.isLineEmpty()));
    this.announced = { count, noun, sentence, standsAlone, firstItem: this.items.length, length: this.length };
  }

  private setLength(length: Formula | undefined): void {
    const last = this.items.at(-1);
    if (this.announced?.firstItem === this.items.length) this.announced.length ??= length;
    else if (last?.line !== this.line) this.length = length;
    else if (last.kind === 'word') this.amend({ length: last.length ?? length });
    else if (!last.kind) this.amend({ size: last.size ?? length });
  }

  /** Whether the word is a name. */
  private name({ name = '', size }: Groups, isListed: boolean, sentence: Sentence): boolean {
    const isBounded = [name, `${name}_i`, name.replace(/\d$/, '_i')].some((one) => this.bounded.includes(one));
    const isShort =
      SHORT_NAME.test(name) &&
      (isListed || size !== undefined || name.endsWith('_i') || (this.awaitsNames() && this.announcedNames() > 1));
    const endsList =
      isListed &&
      this.awaitsNames() &&
      this.items.length > (this.announced?.firstItem ?? 0) &&
      this.announcedNames() > 2 &&
      /^[a-z]{2,4}$/.test(name) &&
      name !== 'and';
    if (!isBounded && !isShort && !endsList) return false;
    const stem = (text: string): string => text.replace(/_i$/, '');
    const isSure = isListed || size !== undefined || this.awaitsNames();
    // "The size of the array a" only speaks of what a later line brings in.
    const spoken = isSure
      ? this.items.findIndex(
          (item) =>
            item.isDoubtful &&
            !item.countsTests &&
            item.line < this.line &&
            stem(item.name) === stem(name) &&
            !this.isSize(item.name),
        )
      : -1;
    if (spoken >= 0 && this.announced) {
      this.items.splice(spoken, 1);
      this.announced.firstItem--;
    }
    const twin = this.items.findLast(
      (item) => item.name === name || (!isListed && stem(item.name) === stem(name) && item.line === this.line),
    );
    if (twin && twin === this.items.at(-1) && size && !twin.size && twin.line === this.line)
      this.amend({ size: formulaOf(size) });
    if (twin && !(isListed && twin.rows && this.rows && twin.line !== this.line && this.announced?.standsAlone))
      return true;
    if (/^[ij]$/.test(name) && !(isListed && this.announced?.standsAlone)) return true;
    this.add(name, sentence, !isSure, formulaOf(size));
    return true;
  }

  private isSize(name: string): boolean {
    const sizes = [this.rows, this.announced?.count, ...this.items.flatMap(({ size, rows }) => [size, rows])];
    return sizes.some((size) => namesIn(size ?? '0').includes(name));
  }

  private announcedNames(): number {
    return valueOf(this.announced?.count ?? '1') || 1;
  }

  private add(name: string, sentence: Sentence, isDoubtful: boolean, size?: Formula): void {
    const { line, rows } = this;
    const { count, noun = '', length, firstItem } = (isDoubtful ? undefined : this.announced) ?? {};
    const many = count !== undefined && !isConstant(count) && firstItem === this.items.length ? count : undefined;
    const countsTests = this.items.length === 0 && phrases.NUMBER_OF_TESTS.test(sentence.text);
    const item = { name, line, rows, sentence, isDoubtful, countsTests };
    const isNumber = noun === 'digits' && this.bounded.includes(name);
    if (phrases.CHARACTER_NOUN.test(noun) && !isNumber)
      this.items.push({ ...item, kind: 'word', length: size ?? many ?? '1' });
    else if (phrases.WORD_NOUN.test(noun))
      this.items.push({ ...item, kind: 'word', length: length ?? size, size: many });
    else
      this.items.push({
        ...item,
        kind: phrases.NUMBER_NOUN.test(noun) ? 'number' : undefined,
        size: size ?? many ?? length,
      });
  }

  /** Ends an announcement. If it promised several values and got one name or none, that is a list. */
  private settle(): void {
    const { announced, items } = this;
    if (announced?.standsAlone && announced.firstItem === items.length)
      this.add(`?${items.length}`, announced.sentence, false);
    const named = items.slice(announced?.firstItem).filter(({ isDoubtful }) => !isDoubtful);
    if (announced && this.announcedNames() > 1 && named.length === 1 && named[0] === items.at(-1) && !named[0].size)
      this.amend(phrases.CHARACTER_NOUN.test(announced.noun) ? { length: announced.count } : { size: announced.count });
    this.announced = undefined;
  }

  private amend(changes: Partial<Item>): void {
    const last = this.items.length - 1;
    this.items[last] = { ...this.items[last], ...changes };
  }
}

function boundedNames(sentences: readonly Sentence[]): string[] {
  const comparisons = sentences
    .filter(({ role }) => role !== 'story')
    .flatMap(({ text }) => chainsIn(text).flatMap((chain) => chain.comparisons));
  const names = comparisons.filter(({ relation }) => relation.startsWith('<')).flatMap(namesOf);
  return [...new Set(names)].filter((name) => !/^([ij]|image|and|the|is|of|\w+_(next|previous))$/.test(name));
}

/** Where the constraints bound just as many unseen names as there are nameless values, they belong together. */
function withSpareNames(items: readonly Item[], bounded: readonly string[]): Item[] {
  const seen = items.flatMap(({ name, length }) => [
    name,
    `${name}_i`,
    name.replace(/_i$/, ''),
    ...namesIn(length ?? '1'),
  ]);
  const spare = bounded.filter((name) => !seen.includes(name));
  const nameless = items.filter(({ name }) => name.startsWith('?'));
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

/** A chain that follows "an integer" directly, as in "an integer 1 <= n <= 9", leaves its names behind. */
function withoutChains(text: string, chains: readonly Chain[]): string {
  return chains
    .reduceRight((rest, { start, end, comparisons }) => {
      const isListed = /(integers?|整数) ?$/.test(text.slice(0, start));
      return (
        rest.slice(0, start) + (isListed ? [...new Set(comparisons.flatMap(namesOf))].join(', ') : '') + rest.slice(end)
      );
    }, text)
    .replace(/\([ ,;]*\)/g, '');
}

function countOf(text: string | undefined): Formula | undefined {
  const number = phrases.NUMBER_WORDS[text?.toLowerCase() ?? ''] as number | undefined;
  return number ? String(number) : (formulaOf(text) ?? formulaOf(text?.replace(/[()]/g, '')));
}

/** The number of lines from one to another, as from 2 to n+1. */
function spanOf(first: string | undefined, last: string | undefined): Formula | undefined {
  const [from, to] = [countOf(first), countOf(last)];
  if (from === undefined || to === undefined) return undefined;
  const difference = plus(apply('-', to, from), 1);
  const names = namesIn(difference);
  const at = (offset: number): ReadonlyMap<string, number> =>
    new Map(names.map((name) => [name, name.charCodeAt(0) * offset]));
  const simple = names.flatMap((name) => [name, plus(name, -1)]);
  return (
    simple.find((one) => [3, 7].every((offset) => valueOf(one, at(offset)) === valueOf(difference, at(offset)))) ??
    formulaOf(textOf(difference))
  );
}
