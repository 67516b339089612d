// The arithmetic of statements: reading it, working it out, and writing it as a format does.

/** A string is a number or a name. The operator `abs` stands for |x|, which is also the length of a word. */
export type Formula = string | { readonly operator: string; readonly operands: readonly Formula[] };

export interface Parsed {
  readonly formula: Formula;
  readonly end: number;
}

const LEVELS: readonly string[] = ['+-', '*/%', '^'];
const DEEPEST = 12;
const MOST_TERMS = 14;
const ATOM = /\d+(?:\.\d+)?(?:e\d+)?|[A-Za-z]\w*(?:\[[^\]]*\]|\{[^}]*\})?/y;
const ARITHMETIC: Readonly<Record<string, (...values: number[]) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.floor(a / b),
  '%': (a, b) => a % b,
  '^': (a, b) => a ** b,
  min: Math.min,
  max: Math.max,
};

export function apply(operator: string, ...operands: Formula[]): Formula {
  return { operator, operands };
}

/** The longest formula that starts there. */
export function formulaAt(text: string, start: number, level: number = 0, depth: number = 0): Parsed | undefined {
  if (level === LEVELS.length) return depth < DEEPEST ? operandAt(text, afterSpace(text, start), depth + 1) : undefined;
  let left = formulaAt(text, start, level + 1, depth);
  for (let terms = 1; left && terms < MOST_TERMS; terms++) {
    const at = afterSpace(text, left.end);
    const isImplied = level === 1 && /^(\d[A-Za-z]\b|\w\(|\)\()/.test(text.slice(left.end - 1, left.end + 2));
    if (!isImplied && !LEVELS[level].includes(text[at])) break;
    const right = formulaAt(text, isImplied ? at : at + 1, level + 1, depth);
    if (!right) break;
    left = { formula: apply(isImplied ? '*' : text[at], left.formula, right.formula), end: right.end };
  }
  return left;
}

/** Formulas with commas between them. */
export function formulasAt(text: string, start: number, depth: number = 0): Parsed[] {
  const list: Parsed[] = [];
  for (let next = formulaAt(text, start, 0, depth); next && list.length < MOST_TERMS;) {
    list.push(next);
    const at = afterSpace(text, next.end);
    next = text[at] === ',' ? formulaAt(text, at + 1, 0, depth) : undefined;
  }
  return list;
}

export function formulaOf(text: string | undefined): Formula | undefined {
  const parsed = text ? formulaAt(text, 0) : undefined;
  return parsed?.end === text?.trimEnd().length ? parsed?.formula : undefined;
}

function operandAt(text: string, at: number, depth: number): Parsed | undefined {
  const enclosed = (
    start: number,
    closer: string,
    make: (inner: Formula[]) => Formula | undefined,
  ): Parsed | undefined => {
    const inner = formulasAt(text, start, depth);
    const end = afterSpace(text, inner.at(-1)?.end ?? start);
    const formula = inner.length > 0 && text[end] === closer ? make(inner.map((one) => one.formula)) : undefined;
    return formula ? { formula, end: end + 1 } : undefined;
  };
  if (text[at] === '(') return enclosed(at + 1, ')', (inner) => (inner.length === 1 ? inner[0] : undefined));
  if (text[at] === '|') return enclosed(at + 1, '|', ([inner]) => apply('abs', inner));
  if (text[at] === '-') {
    const inner = formulaAt(text, at + 1, 2, depth);
    return inner && { ...inner, formula: negated(inner.formula) };
  }
  ATOM.lastIndex = at;
  const atom = ATOM.exec(text)?.[0];
  if (!atom) return undefined;
  const next = afterSpace(text, at + atom.length);
  if (/^(min|max)$/.test(atom) && text[next] === '(')
    return enclosed(next + 1, ')', (inner) => inner.reduce((a, b) => apply(atom, a, b)));
  const summed = atom === 'sum' ? formulaAt(text, next, 1, depth) : undefined;
  if (summed) return { ...summed, formula: apply('sum', summed.formula) };
  return { formula: atom.replace(/\[.*/, ''), end: at + atom.length };
}

export function afterSpace(text: string, at: number): number {
  while (text[at] === ' ') at++;
  return at;
}

export function negated(formula: Formula): Formula {
  return typeof formula === 'string' && /^\d/.test(formula) ? `-${formula}` : apply('-', '0', formula);
}

export function plus(formula: Formula, amount: number): Formula {
  if (amount === 0) return formula;
  if (typeof formula === 'string' && /^-?\d{1,9}$/.test(formula)) return String(Number(formula) + amount);
  return apply(amount < 0 ? '-' : '+', formula, String(Math.abs(amount)));
}

export function isName(formula: Formula): formula is string {
  return typeof formula === 'string' && !/^-?\d/.test(formula);
}

export function namesIn(formula: Formula | undefined): string[] {
  if (formula === undefined) return [];
  if (typeof formula !== 'string') return formula.operands.flatMap(namesIn);
  return isName(formula) ? [formula] : [];
}

export function isConstant(formula: Formula): boolean {
  return namesIn(formula).length === 0;
}

export function uses(formula: Formula, operator: string): boolean {
  return (
    typeof formula !== 'string' &&
    (formula.operator === operator || formula.operands.some((one) => uses(one, operator)))
  );
}

/** Applies `change` from the outside in. Where it gives nothing, the parts of that formula are tried. */
export function replaced(formula: Formula, change: (part: Formula) => Formula | undefined): Formula {
  const whole = change(formula);
  if (whole !== undefined || typeof formula === 'string') return whole ?? formula;
  return apply(formula.operator, ...formula.operands.map((operand) => replaced(operand, change)));
}

/** Not exact for large values, and NaN if a name has no value. */
export function valueOf(formula: Formula, values?: ReadonlyMap<string, number>): number {
  if (typeof formula === 'string') return isName(formula) ? (values?.get(formula) ?? NaN) : Number(formula);
  return ARITHMETIC[formula.operator]?.(...formula.operands.map((operand) => valueOf(operand, values))) ?? NaN;
}

export function withoutTwins(formulas: readonly Formula[]): Formula[] {
  return [...new Map(formulas.map((formula) => [textOf(formula), formula])).values()];
}

export function textOf(formula: Formula, outerLevel: number = 0): string {
  if (typeof formula === 'string') return formula;
  const { operator, operands } = formula;
  const level = LEVELS.findIndex((signs) => signs.includes(operator));
  if (level < 0) return `${operator}(${operands.map((operand) => textOf(operand)).join(', ')})`;
  const left = operator === '-' && operands[0] === '0' ? '' : textOf(operands[0], level);
  const text = left + operator + textOf(operands[1], level + 1);
  return level < outerLevel ? `(${text})` : text;
}
