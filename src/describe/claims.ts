// Reads the restrictions out of a sentence, and keeps what is left of it.
import { type Chain, type Comparison, chainsIn, comparison, comparisonsIn, namesOf } from './chains';
import { type Field, fieldsNamed, measureOf } from './fields';
import {
  type Formula,
  apply,
  formulaAt,
  formulaOf,
  isConstant,
  isName,
  namesIn,
  replaced,
  uses,
  withoutTwins,
} from './formula';
import { isNameless } from './items';
import * as phrases from './phrases';
import { type Sentence, says } from './sentences';
import { type Context, INDEX, bound, fieldsAtEnd, fieldsInFocus, mentionsIn } from './subjects';

export type Content =
  /** One of the options holds. */
  | { readonly kind: 'comparison'; readonly options: readonly Comparison[] }
  | { readonly kind: 'trait'; readonly trait: phrases.Trait; readonly fields: readonly Field[] }
  | { readonly kind: 'choice'; readonly values: readonly string[]; readonly field: Field }
  | { readonly kind: 'graph'; readonly trait: phrases.GraphTrait };

export type Claim = Content & {
  readonly sentence: Sentence;
  /** It may be about something else, so it only fills a gap. */
  readonly isWeak: boolean;
  /** Such as "105", where 10^5 was read. */
  readonly lostExponent?: string;
};

export interface Reading {
  readonly sentence: Sentence;
  readonly claims: readonly Claim[];
  /** The sentence, with blanks where it was understood. */
  readonly rest: string;
}

const LOST_EXPONENT = /^(-?)10([3-9]|1[0-8])$/;
const QUOTED_WORD = /"(\w{2,20})"/g;
const CHOICE =
  /(?:is|are|be|为|是)(?: either| one of| equal to)? ?((?:"?[\w-]+"?, ?){0,12}"?[\w-]+"?,?(?: or | ?或者? ?)"?[\w-]+"?)(?= ?[.,;。)]|$)|∈ ?\{([\w, -]+)\}/g;

export function readingOf(sentence: Sentence, context: Context): Reading {
  const reader = new SentenceReader(sentence, context);
  reader.readChains();
  reader.readGraphTraits();
  reader.readTraits();
  reader.readLimits();
  reader.readChoices();
  return { sentence, claims: reader.claims, rest: reader.rest };
}

/** A word is one of those that the input section quotes, if the samples have no other. */
export function quotedChoices({ fields, sentences }: Context): Claim[] {
  const told = sentences.filter(({ role, text }) => role !== 'story' && text.search(QUOTED_WORD) >= 0);
  const values = [...new Set(told.flatMap(({ text }) => [...text.matchAll(QUOTED_WORD)].map(([, word]) => word)))];
  return fields
    .filter(
      ({ isWord, tokens }) =>
        isWord && values.length > 1 && tokens.length > 0 && tokens.every((token) => values.includes(token)),
    )
    .map((field) => ({ kind: 'choice', values, field, sentence: told[0], isWeak: true }));
}

class SentenceReader {
  readonly claims: Claim[] = [];
  rest: string;

  constructor(
    private readonly sentence: Sentence,
    private readonly context: Context,
  ) {
    this.rest = sentence.text;
  }

  readChains(): void {
    const { text } = this.sentence;
    const groups: Chain[][] = [];
    for (const chain of chainsIn(text)) {
      const group = groups.at(-1);
      if (group && /^,? ?(or|或) ?$/.test(text.slice(group[group.length - 1].end, chain.start))) group.push(chain);
      else groups.push([chain]);
    }
    for (const group of groups) {
      const [start, { end }] = [group[0].start, group[group.length - 1]];
      const comparisons = group.flatMap((chain) => chain.comparisons);
      if (this.isOfIndexes(comparisons) || (!this.isConditional(start) && this.claimChains(group)))
        this.blank(start, end);
    }
  }

  readGraphTraits(): void {
    if (!says(this.context.sentences, phrases.EDGE, phrases.TREE)) return;
    for (const [trait, pattern] of phrases.GRAPH_TRAITS) {
      this.take(pattern, ({ index }) => {
        const isWaived = /(not necessarily|may not|不保证|不一定).{0,20}$/i.test(this.rest.slice(0, index));
        return isWaived || (!this.isConditional(index) && this.claim({ kind: 'graph', trait }));
      });
    }
    if (this.claims.some((claim) => claim.kind === 'graph' && claim.trait.startsWith('no ')))
      this.take(phrases.DENIAL_WORD, () => true);
  }

  readTraits(): void {
    for (const [trait, pattern] of phrases.TRAITS) {
      this.take(pattern, ({ 0: phrase, index }) => {
        if (this.isConditional(index) || /(\bnot|n't|不)( \w+)? ?$/.test(this.rest.slice(0, index))) return false;
        const { fields, isNamed } = this.subjectsOfTrait(index, index + phrase.length);
        const isLikely =
          this.sentence.role === 'story'
            ? trait === 'permutation' && fields.every((field) => this.isNeverCompared(field))
            : fields.length <= 2;
        if (fields.length === 0 || !(isNamed || isLikely)) return false;
        if (trait !== 'odd' && trait !== 'even') return this.claim({ kind: 'trait', trait, fields });
        return isNamed && fields.every(({ name }) => this.claimRemainder(name, '2', trait === 'odd' ? '1' : '0'));
      });
    }
    this.take(phrases.MULTIPLE, (match) => {
      const fields = this.subjectsBefore(match.index);
      const step = match[1] ?? match[2];
      return (
        fields.length > 0 &&
        !/not|n't/.test(this.rest) &&
        fields.every(({ name }) => this.claimRemainder(name, step, '0'))
      );
    });
  }

  readLimits(): void {
    for (const [pattern, ...signs] of phrases.LIMITS) {
      this.take(pattern, (match) => {
        const limits = match.slice(1).flatMap((text) => formulaOf(text) ?? []);
        const start = this.clauseStart(match.index);
        const clause = this.rest.slice(start, match.index);
        if (limits.length < signs.length || this.isConditional(match.index) || phrases.OTHER_SUBJECT.test(clause))
          return false;
        const isLength =
          phrases.LENGTH.test(clause.slice(-50) + match[0]) ||
          phrases.LENGTH_UNIT.test(this.rest.slice(match.index + match[0].length));
        const isTotal =
          phrases.SUM.test(clause) && (this.sentence.role !== 'input' || !phrases.DESCRIPTION_START.test(clause));
        const { subjects, isWeak } = isTotal ? this.totalsIn(clause, isLength) : this.subjectsOfLimit(clause, isLength);
        if (isWeak && phrases.DESCRIPTION_START.test(clause) && !limits.some(isConstant)) return false;
        const pairs = subjects.flatMap((subject) => signs.map((sign, at) => comparison(subject, sign, limits[at])));
        if (pairs.length === 0 || !pairs.every((pair) => this.claimPair(pair, isWeak, true))) return false;
        if (isTotal) this.blank(start, match.index);
        return true;
      });
    }
  }

  readChoices(): void {
    this.take(CHOICE, (match) => {
      const values = (match[1] ?? match[2]).split(/,? or |或者?|,/).map((value) => value.replace(/[" ]/g, ''));
      const fields = this.subjectsBefore(match.index);
      // Single characters are an alphabet, which is read elsewhere.
      const fits = ({ isWord }: Field): boolean =>
        isWord ? values.some(({ length }) => length > 1) : values.every((value) => /^-?\d+$/.test(value));
      return (
        fields.length > 0 &&
        fields.every(fits) &&
        fields.every((field) => this.claim({ kind: 'choice', values, field }))
      );
    });
  }

  /** Blanks each match that `read` makes something of. */
  private take(pattern: RegExp, read: (match: RegExpExecArray) => boolean): void {
    for (const match of this.rest.matchAll(pattern))
      if (read(match)) this.blank(match.index, match.index + match[0].length);
  }

  private blank(start: number, end: number): void {
    this.rest = this.rest.slice(0, start) + '\t'.repeat(end - start) + this.rest.slice(end);
  }

  private claim(content: Content, isWeak: boolean = false, lostExponent?: string): true {
    const { sentence } = this;
    this.claims.push({ ...content, sentence, isWeak: isWeak || sentence.role === 'story', lostExponent });
    return true;
  }

  private claimRemainder(name: string, divisor: string, remainder: string): true {
    return this.claim({ kind: 'comparison', options: [comparison(apply('%', name, divisor), '=', remainder)] });
  }

  /** Several chains are alternatives. */
  private claimChains(chains: readonly Chain[]): boolean {
    if (chains.length === 1) return chains[0].comparisons.map((pair) => this.claimPair(pair)).every(Boolean);
    const options = chains.flatMap(({ comparisons }) =>
      comparisons.length === 1 ? (bound(comparisons[0], this.context) ?? []) : [],
    );
    return options.length === chains.length && this.claim({ kind: 'comparison', options });
  }

  private claimPair(pair: Comparison, isWeak: boolean = false, isInWords: boolean = false): boolean {
    const { left, relation, right } = pair;
    const order = orderOf(pair);
    if (order)
      return this.claim({ kind: 'trait', trait: order, fields: fieldsNamed(namesOf(pair)[0], this.context.fields) });
    const isOfNeighbor = namesOf(pair).some((name) => /_(next|previous)$/.test(name));
    if (isOfNeighbor && namesOf(pair).filter((name) => name.includes('_')).length > 1) return false;
    // "z = 0 means left" and "m = p + q" explain, and do not restrict.
    const isMeasured = [left, right].some((side) => ['abs', 'sum', '%'].some((operator) => uses(side, operator)));
    if (relation === '==' && !isMeasured && !isInWords) return false;

    let lost: string | undefined;
    const mended = (side: Formula): Formula =>
      replaced(side, (part) =>
        typeof part === 'string' && LOST_EXPONENT.test(part)
          ? (lost = part).replace(LOST_EXPONENT, '$11e$2')
          : undefined,
      );
    const isLow = isName(right) && typeof left === 'string' && !left.startsWith('-');
    const pairs = bound({ left: isLow ? left : mended(left), relation, right: mended(right) }, this.context);
    for (const one of pairs ?? [])
      if (one.left !== one.right) this.claim({ kind: 'comparison', options: [one] }, isWeak, lost);
    return pairs !== undefined;
  }

  private subjectsBefore(at: number): Field[] {
    return this.isConditional(at) ? [] : fieldsAtEnd(this.rest.slice(0, at), this.context.fields);
  }

  private subjectsOfTrait(start: number, end: number): { fields: Field[]; isNamed: boolean } {
    const { context, sentence } = this;
    const after = sentence.text.slice(end);
    // In "an array a of n distinct integers", n is only a size.
    const before = this.rest.slice(0, start).replace(/^ [a-z]+s\b|^的/.test(after) ? /\b\w 个? ?$/ : /^/, '');
    const next = mentionsIn(after, context.fields).at(0);
    const isAttribute =
      next && /^[ ,:]*((?!and|where|of )[a-z-]+ ){0,3}$|^的?[正整数]* ?$/.test(after.slice(0, next.start));
    if (isAttribute) {
      const following = fieldsAtEnd(after.split(/[(—:。]/)[0].slice(0, 80), context.fields);
      return { fields: following.includes(next.fields[0]) ? following : [...next.fields], isNamed: true };
    }
    const named = fieldsAtEnd(before, context.fields);
    if (named.length > 0) return { fields: named, isNamed: true };
    const candidates = context.fields.filter(({ isMany }) => isMany);
    const lists = fieldsInFocus(sentence, candidates, context);
    const isClear = lists.every(({ line }) => line === lists[0].line) && !phrases.OTHER_SUBJECT.test(sentence.text);
    return { fields: isClear ? lists : [], isNamed: false };
  }

  private subjectsOfLimit(clause: string, isLength: boolean): { subjects: Formula[]; isWeak: boolean } {
    const { context, sentence } = this;
    const candidates = context.fields.filter(({ isWord }) => isWord === isLength);
    const named = fieldsAtEnd(clause, context.fields);
    const inFocus =
      sentence.role === 'story' && !(isLength && candidates.length === 1)
        ? []
        : fieldsInFocus(sentence, candidates, context);
    const nameless = candidates.filter(
      (field) => isNameless(field.item) && (inFocus.includes(field) || (inFocus.length > 0 && !field.item.sentence)),
    );
    const fields =
      named.length > 0 ? named.filter((field) => candidates.includes(field)) : nameless.length > 0 ? nameless : inFocus;
    const isMagnitude = phrases.MAGNITUDE.test(sentence.text) && !isLength;
    return {
      subjects: fields.map((field) => (isMagnitude ? apply('abs', field.item.name) : field.item.name)),
      isWeak: named.length === 0,
    };
  }

  private totalsIn(clause: string, isLength: boolean): { subjects: Formula[]; isWeak: boolean } {
    const { fields } = this.context;
    const terms: Formula[] = [];
    let end = Math.max(0, clause.search(/sum|total/i));
    for (const { index } of clause.matchAll(/[(|]|(?<![\w'])\w/g)) {
      const parsed = index >= end && !clause.startsWith('sum', index) ? formulaAt(clause, index) : undefined;
      if (!parsed || namesIn(parsed.formula).length === 0 || /^ ?(test|组)/.test(clause.slice(parsed.end))) continue;
      if (!bound(comparison(parsed.formula, '<', '0'), this.context) || parsed.formula === INDEX) continue;
      terms.push(parsed.formula);
      end = parsed.end;
    }
    if (terms.length === 0 && isLength)
      terms.push(...fields.filter(({ isWord }) => isWord).map(({ item }) => item.name));
    // "The sum of the lengths of s and t" is one total, unless it says "the sum" of each.
    const totals = withoutTwins(terms).map((term) => apply('sum', term));
    const isOne = totals.length > 1 && clause.match(/sum|和/gi)?.length === 1 && !/both|each|均|都|分别/.test(clause);

    return { subjects: isOne ? [totals.reduce((a, b) => apply('+', a, b))] : totals, isWeak: false };
  }

  /** Such as "1 <= i <= n", which only says what i stands for. */
  private isOfIndexes(comparisons: readonly Comparison[]): boolean {
    const names = comparisons.flatMap(namesOf);
    const fields = names.flatMap((name) => fieldsNamed(name, this.context.fields));
    const isIndex = (name: string): boolean =>
      /^[ij]$/.test(name) && !fields.some((field) => measureOf(field) === name);
    return names.length === 0 || (names.some(isIndex) && !fields.some(({ isMany }) => isMany));
  }

  private isNeverCompared(field: Field): boolean {
    const names = this.context.sentences.flatMap(comparisonsIn).flatMap(namesOf);
    return !field.isWord && !names.some((name) => fieldsNamed(name, [field]).length > 0);
  }

  private isConditional(at: number): boolean {
    const before = this.sentence.text.slice(0, at).replace(/若干|当前|相当/g, '');
    return phrases.CONDITION.test(before.split(/[;(]/).at(-1) ?? '');
  }

  /** After the last semicolon, or the last limit that was read in words. */
  private clauseStart(at: number): number {
    const breaks = [...this.rest.slice(0, at).matchAll(/;|\t,? ?(and|且)|\t,|[^ -~],(?=[^ ])/g)];
    const last = breaks.at(-1);
    return last ? last.index + last[0].length : 0;
  }
}

/** What a comparison of an element with its neighbor says of the list. */
function orderOf({ left, relation, right }: Comparison): phrases.Trait | undefined {
  const [from, to] = [left, right].map((side) => (isName(side) ? /^(.*)_(previous|i|next)$/.exec(side) : null));
  if (!from || from[1] !== to?.[1] || from[2] === to[2] || !relation.startsWith('<')) return undefined;
  if (from[2] === 'previous' || to[2] === 'next') return relation === '<' ? 'increasing' : 'sorted';
  return relation === '<' ? 'decreasing' : 'falling';
}
