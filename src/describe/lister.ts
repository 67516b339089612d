// Follows the cues of the input section, and lists the items that they bring in.
import type { Cue } from './cues';
import { type Formula, isConstant, namesIn, valueOf } from './formula';
import { type Item, stemOf } from './items';
import { CHARACTER_NOUN, NUMBER_NOUN, NUMBER_OF_TESTS, WORD_NOUN } from './phrases/layout';
import type { Sentence } from './sentences';

type CueOf<Kind> = Extract<Cue, { kind: Kind }>;

/** Such as "n integers", waiting for the names that follow it. */
interface Announcement {
  readonly count?: Formula;
  readonly noun: string;
  readonly sentence: Sentence;
  /** Whether it is an item even if no name follows. */
  readonly standsAlone: boolean;
  /** How many items have come since. */
  items: number;
  length?: Formula;
}

const SHORT_NAME = /^([a-z]\d?|[a-z]{1,5}\d?_i|[a-z]{2,3}\d)$/i;

export class Lister {
  private readonly items: Item[] = [];
  private line: number = 0;
  private rows: { readonly count?: Formula; readonly sentence?: Sentence } = {};
  private announced: Announcement | undefined;
  /** A length that was stated before the noun that it belongs to, and waits for that. */
  private length: Formula | undefined;

  /** A word that the constraints bound is a name, however it looks. */
  constructor(private readonly bounded: readonly string[]) {}

  read(cues: readonly Cue[], sentence: Sentence): void {
    let isAboutLine = this.items.length === 0;
    let isInList = false;
    for (const cue of cues) {
      isInList &&= cue.isAdjacent;
      switch (cue.kind) {
        case 'line':
          this.startLine(cue, sentence);
          [isAboutLine, isInList] = [true, !cue.rows && !cue.keepsRows];
          break;
        case 'verb':
          isInList = isAboutLine && this.isLineEmpty();
          break;
        case 'values': {
          const isAside = cue.isInDescription && !cue.isJoined && !this.isLineEmpty();
          if (!isAside) this.announce(cue, sentence, isAboutLine);
          isInList = !isAside || this.awaitedNames() > 0;
          break;
        }
        case 'length':
          if (isAboutLine && this.isLineEmpty() && !cue.isBeforeNoun)
            this.announce({ noun: 'string', isJoined: false }, sentence, true);
          this.setLength(cue.length);
          isInList = false;
          break;
        case 'word':
          if (this.isName(cue, isInList)) this.name(cue, isInList, sentence);
          else isInList = false;
      }
    }
  }

  finish(): Item[] {
    this.settle();
    // The last rows hold something, even if the statement does not say what.
    const { count, sentence } = this.rows;
    if (count && sentence && !this.items.some(({ rows }) => rows === count))
      this.add(this.madeUpName(), sentence, true);
    return this.items;
  }

  private startLine({ rows, keepsRows }: CueOf<'line'>, sentence: Sentence): void {
    this.settle();
    this.line++;
    this.length = undefined;
    if (!keepsRows) this.rows = { count: rows, sentence };
  }

  private announce(
    cue: Pick<CueOf<'values'>, 'count' | 'noun' | 'isJoined'>,
    sentence: Sentence,
    isAboutLine: boolean,
  ): void {
    const { count, noun, isJoined } = cue;
    const open = this.announced?.standsAlone && this.announced.items === 0 ? this.announced : undefined;
    const isAfterWord = open ? WORD_NOUN.test(open.noun) : this.lastOfLine()?.kind === 'word';
    // In "a string s of n letters", the letters are not a further item.
    if (CHARACTER_NOUN.test(noun) && isAfterWord && !isJoined) return this.setLength(count === '1' ? undefined : count);
    // In "an array of n integers", the second phrase stands for the first.
    const isSharper = open?.sentence === sentence && (!open.count || !open.noun) && noun !== '';
    if (open && !isJoined && !isSharper) return;
    if (!isSharper) this.settle();
    const standsAlone = isSharper || (isAboutLine && (isJoined ? count !== undefined : this.isLineEmpty()));
    this.announced = { count, noun, sentence, standsAlone, items: 0, length: this.length };
  }

  private setLength(length: Formula | undefined): void {
    const last = this.lastOfLine();
    if (this.announced?.items === 0) this.announced.length ??= length;
    else if (!last) this.length = length;
    else if (last.kind === 'word') this.amend({ length: last.length ?? length });
    else if (!last.kind) this.amend({ size: last.size ?? length });
  }

  private isName({ name, size }: CueOf<'word'>, isListed: boolean): boolean {
    if ([name, `${name}_i`, name.replace(/\d$/, '_i')].some((one) => this.bounded.includes(one))) return true;
    const isAwaited = this.awaitedNames() > 0 && this.announcedNames() > 1;
    if (SHORT_NAME.test(name)) return isListed || isAwaited || size !== undefined || name.endsWith('_i');
    // Such as the nl in "integers n, k, nl, np".
    if (
      isListed &&
      this.items.at(-1)?.line === this.line &&
      /^(?!a[nst]|b[ey]|i[fnst]|[dnst]o|o[fnr]|up|we|he)[a-z]{2}$/.test(name)
    )
      return true;
    // Such as the last of "three integers n, m, type".
    return isListed && isAwaited && (this.announced?.items ?? 0) > 1 && /^[a-z]{2,4}$/.test(name);
  }

  private name({ name, size }: CueOf<'word'>, isListed: boolean, sentence: Sentence): void {
    const isSure = isListed || size !== undefined || this.awaitedNames() > 0;
    const isDeclared = isListed && this.announced?.standsAlone === true;
    if (isSure) this.forgetMention(name);
    const isTwin = (item: Item): boolean =>
      item.name === name || (!isListed && item.line === this.line && stemOf(item.name) === stemOf(name));
    const twin = this.items.findLast(isTwin);
    if (twin && twin === this.lastOfLine()) this.amend({ size: twin.size ?? size });
    // Edges and queries may both be called a and b.
    const isReused = isDeclared && twin?.rows !== undefined && this.rows.count !== undefined && twin.line !== this.line;
    const isIndex = /^[ij]$/.test(name) && !isDeclared;
    if ((!twin || isReused) && !isIndex) this.add(name, sentence, !isSure, size);
  }

  /** "The size of the array a" only spoke of what a later line brings in. */
  private forgetMention(name: string): void {
    const sizes = [this.rows.count, this.announced?.count, ...this.items.flatMap(({ size, rows }) => [size, rows])];
    const needed = sizes.flatMap(namesIn);
    const isMention = (item: Item): boolean =>
      item.isDoubtful === true && !item.countsTests && !needed.includes(item.name);
    const at = this.items.findIndex(
      (item) => isMention(item) && item.line < this.line && stemOf(item.name) === stemOf(name),
    );
    if (at >= 0 && this.announced) this.items.splice(at, 1);
  }

  private add(name: string, sentence: Sentence, isDoubtful: boolean, size?: Formula): void {
    const { count, noun = '', length, items } = (isDoubtful ? undefined : this.announced) ?? {};
    const many = count !== undefined && !isConstant(count) && items === 0 ? count : undefined;
    const areCharacters = CHARACTER_NOUN.test(noun) && !(noun === 'digits' && this.bounded.includes(name));
    const hints: Partial<Item> = areCharacters
      ? { kind: 'word', length: size ?? many ?? '1' }
      : WORD_NOUN.test(noun)
        ? { kind: 'word', length: length ?? size, size: many }
        : { kind: NUMBER_NOUN.test(noun) ? 'number' : undefined, size: size ?? many ?? length };
    const countsTests = this.items.length === 0 && NUMBER_OF_TESTS.test(sentence.text);
    this.items.push({ name, line: this.line, rows: this.rows.count, sentence, isDoubtful, countsTests, ...hints });
    if (this.announced) this.announced.items++;
  }

  /** Ends an announcement. If it promised several values and got one name or none, that is a list. */
  private settle(): void {
    const { announced } = this;
    if (announced?.standsAlone && announced.items === 0) this.add(this.madeUpName(), announced.sentence, false);
    const last = this.items.at(-1);
    if (announced?.items === 1 && this.announcedNames() > 1 && !last?.isDoubtful && !last?.size)
      this.amend(CHARACTER_NOUN.test(announced.noun) ? { length: announced.count } : { size: announced.count });
    this.announced = undefined;
  }

  private amend(changes: Partial<Item>): void {
    const last = this.items.length - 1;
    this.items[last] = { ...this.items[last], ...changes };
  }

  private announcedNames(): number {
    return valueOf(this.announced?.count ?? '1') || 1;
  }

  private awaitedNames(): number {
    return this.announced?.standsAlone ? this.announcedNames() - this.announced.items : 0;
  }

  private isLineEmpty(): boolean {
    return (
      !this.announced?.standsAlone && !this.items.some(({ line, isDoubtful }) => line === this.line && !isDoubtful)
    );
  }

  private lastOfLine(): Item | undefined {
    return this.items.findLast(({ line }) => line === this.line);
  }

  private madeUpName(): string {
    return `?${this.items.length}`;
  }
}
