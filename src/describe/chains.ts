// Reads chains of inequalities, such as "1 <= l <= r <= n", as comparisons of pairs.
import { type Formula, type Parsed, afterSpace, formulasAt, isConstant, isName, namesIn } from './formula';

export type Relation = '<' | '<=' | '==' | '!=';

export interface StatedComparison {
  readonly left: Formula;
  readonly relation: Relation;
  readonly right: Formula;
}

export interface Chain {
  readonly comparisons: readonly StatedComparison[];
  readonly start: number;
  readonly end: number;
}

const SIGN = /[<>!=]=|[<>=]/y;
const LONGEST_LIST = 12;

export function chainsIn(text: string): Chain[] {
  const chains: Chain[] = [];
  for (const { index } of text.matchAll(/(?<![\w.])\w|[-(|]/g)) {
    const chain = index >= (chains.at(-1)?.end ?? 0) ? chainAt(text, index) : undefined;
    if (chain) chains.push(chain);
  }
  return chains;
}

export function comparisonsIn({ text }: { readonly text: string }): StatedComparison[] {
  return chainsIn(text).flatMap(({ comparisons }) => comparisons);
}

export function comparison(left: Formula, sign: string, right: Formula): StatedComparison {
  if (sign.startsWith('>')) return { left: right, relation: sign === '>' ? '<' : '<=', right: left };
  return { left, relation: sign === '=' ? '==' : (sign as Relation), right };
}

export function namesOf({ left, right }: StatedComparison): string[] {
  return [...namesIn(left), ...namesIn(right)];
}

function chainAt(text: string, start: number): Chain | undefined {
  let terms = formulasAt(text, start);
  if (terms.length === 0 || terms.length > LONGEST_LIST || (terms.length > 1 && !terms.every(isSubject)))
    return undefined;
  // In "within range -5 <= x", the minus is a sign.
  if (/^[a-z]{4,} -/.test(text.slice(start, start + 20))) return undefined;
  const comparisons: StatedComparison[] = [];
  for (let links = 0; ; links++) {
    const { end } = terms[terms.length - 1];
    const sign = signAt(text, end);
    const list = sign ? formulasAt(text, afterSpace(text, end) + sign.length) : [];
    if (!sign || list.length === 0) return links > 0 ? { comparisons, start, end } : undefined;
    // A comma lists subjects in "1 <= n, m <= 9", but starts another chain in "k <= n, m <= 9".
    const isList =
      list.length <= LONGEST_LIST &&
      list.every(isSubject) &&
      (links === 0 ? !terms.some(isSubject) : areAlike(terms, list, text));
    const next = isList ? list : [list[0]];
    comparisons.push(...terms.flatMap((a) => next.map((b) => comparison(a.formula, sign, b.formula))));
    terms = next;
  }
}

/** As in "1 <= a <= b, c <= 9", where no name has been bounded before. */
function areAlike(terms: readonly Parsed[], list: readonly Parsed[], text: string): boolean {
  const before = text.slice(0, terms[0].end).match(/\w+/g) ?? ([] as string[]);
  const isIndexed = ({ formula }: Parsed): boolean => namesIn(formula).some((name) => name.endsWith('_i'));
  return (
    [...terms, ...list].every(isIndexed) && !list.some(({ formula }) => isName(formula) && before.includes(formula))
  );
}

function signAt(text: string, at: number): string | undefined {
  SIGN.lastIndex = afterSpace(text, at);
  return SIGN.exec(text)?.[0];
}

function isSubject({ formula }: Parsed): boolean {
  if (isName(formula)) return !/^(and|or|for|the|[a-z]{5,})$/.test(formula);
  return typeof formula !== 'string' && !isConstant(formula) && /^(abs|sum)$/.test(formula.operator);
}
