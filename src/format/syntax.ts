// A parsed format, with its names resolved. docs/format.md describes the language.
import { type Int, type Operator, calculate } from './integers';
import type { Settings } from './settings';

/** Both are counted from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A mistake in a format, or in an input. */
export class FormatError extends Error {
  constructor(
    message: string,
    readonly at: Position,
  ) {
    super(message);
  }
}

export interface Format extends Settings {
  /** It has no statements if the file holds only settings. */
  readonly root: Block;
  readonly variables: readonly Variable[];
  readonly totals: readonly Total[];
}

export interface Block {
  readonly statements: Statement[];
  readonly parent?: Block;
  /** False for the file, and for a line of `either`. */
  readonly repeats: boolean;
}

export type Statement = Line | Repeat | Either | Graph | Require;

export interface Line {
  readonly kind: 'line';
  readonly at: Position;
  readonly items: readonly (Literal | Field)[];
}

export interface Repeat {
  readonly kind: 'repeat';
  readonly at: Position;
  /** A range, if the input does not say beforehand how many rounds there are. */
  readonly size: Size | Range;
  /** With a range: the tokens of the closing line, or none for the end of the file. */
  readonly closing: readonly string[];
  readonly body: Block;
}

export interface Either {
  readonly kind: 'either';
  readonly at: Position;
  /** Each begins with a different literal. */
  readonly lines: readonly Line[];
}

export const GRAPH_FLAGS = ['connected', 'directed', 'acyclic', 'loops', 'multi', 'ordered'] as const;
export type GraphFlag = (typeof GRAPH_FLAGS)[number];

export interface Graph {
  readonly kind: 'graph';
  readonly at: Position;
  readonly vertices: Expr;
  /** The number of edges. */
  readonly size: Size;
  readonly flags: ReadonlySet<GraphFlag>;
  /** Its first two items are the ends of the edge. */
  readonly line: Line;
  readonly body: Block;
}

export interface Require {
  readonly kind: 'require';
  readonly at: Position;
  readonly text: string;
  /** One of them must hold. */
  readonly tests: readonly (Comparison | Total)[];
}

/** What comes a number of times: the elements of an array, the rounds of a repeat, or the edges of a graph. */
export type List = Field | Repeat | Graph;

export interface Literal {
  readonly kind: 'literal';
  readonly text: string;
}

export interface Field {
  readonly kind: 'field';
  readonly variable: Variable;
  /** Given for an array. */
  readonly size?: Size;
  /** Of a word, it is the range of its length. Of a decimal, it counts in the last place. */
  readonly range: Range;
  readonly places?: number;
  readonly alphabet?: readonly string[];
  /** The place of each character in the alphabet, by its code. */
  readonly ranks: readonly (number | undefined)[];
  readonly order?: 'distinct' | 'sorted' | 'increasing';
  /** The totals that take a value each time that this is read. */
  readonly totals: Total[];
}

export interface Variable {
  readonly name: string;
  /** Its place among the format's variables, in the order of their declaration. */
  readonly slot: number;
  readonly at: Position;
  readonly block: Block;
  /** An index has none. */
  field?: Field;
  range?: Range;
}

export interface Range {
  readonly kind: 'range';
  readonly low: Expr;
  readonly high: Expr;
}

export interface Size {
  readonly kind: 'size';
  readonly count: Expr;
  readonly index?: { readonly variable: Variable; readonly first: Expr };
}

export type Expr =
  | { readonly kind: 'number'; readonly value: Int }
  | { readonly kind: 'name'; readonly variable: Variable }
  | { readonly kind: 'operation'; readonly operator: Operator; readonly left: Expr; readonly right: Expr }
  | Total;

export const COMPARISONS = ['<', '<=', '==', '!=', '>=', '>'] as const;

export interface Comparison {
  readonly kind: 'comparison';
  readonly operator: (typeof COMPARISONS)[number];
  readonly left: Expr;
  readonly right: Expr;
}

export interface Total {
  readonly kind: 'sum' | 'count' | 'distinct';
  readonly slot: number;
  readonly terms: readonly Expr[];
  /** What `count` counts. */
  readonly characters: readonly string[];
  /** The last-declared name of its terms. */
  readonly trigger: Variable;
  /** It starts afresh with each round of this. */
  readonly block: Block;
}

export function constant(value: Int): Expr {
  return { kind: 'number', value };
}

/** What needs no name is worked out here, and not again for each token. */
export function operation(operator: Operator, left: Expr, right: Expr | number): Expr {
  if (typeof right === 'number') return operation(operator, left, constant(right));
  const value =
    left.kind === 'number' && right.kind === 'number' ? calculate(operator, left.value, right.value) : undefined;
  return value === undefined ? { kind: 'operation', operator, left, right } : constant(value);
}

/** The names in an expression, leaving out those inside its totals. */
export function namesIn(expr: Expr): Variable[] {
  if (expr.kind === 'operation') return [...namesIn(expr.left), ...namesIn(expr.right)];
  return expr.kind === 'name' ? [expr.variable] : [];
}

export function totalsIn(expr: Expr): Total[] {
  if (expr.kind === 'operation') return [...totalsIn(expr.left), ...totalsIn(expr.right)];
  return expr.kind === 'number' || expr.kind === 'name' ? [] : [expr];
}

export function fieldsOf(statement: Statement): Field[] {
  return statement.kind === 'line' ? statement.items.filter((item) => item.kind === 'field') : [];
}

/** What decides how long its lists and words are. */
export function sizesOf(statement: Statement): Expr[] {
  if (statement.kind === 'graph') return [statement.vertices, statement.size.count];
  if (statement.kind === 'repeat') return [statement.size.kind === 'size' ? statement.size.count : statement.size.low];
  return fieldsOf(statement).flatMap(({ size, alphabet, range }) => [
    ...(size ? [size.count] : []),
    ...(alphabet ? [range.low, range.high] : []),
  ]);
}

/** Whether it is a word whose length the input chooses. */
export function hasFreeLength({ alphabet, range }: Field): boolean {
  return alphabet !== undefined && range.low !== range.high;
}

export function isWithin(inner: Block | undefined, outer: Block): boolean {
  return inner !== undefined && (inner === outer || isWithin(inner.parent, outer));
}

/** The statements of a block and of all inside it. The lines of `either` and of a graph count too. */
export function statementsIn({ statements }: Block): Statement[] {
  return statements.flatMap((statement): Statement[] => {
    if (statement.kind === 'repeat') return [statement, ...statementsIn(statement.body)];
    if (statement.kind === 'either') return [statement, ...statement.lines];
    return statement.kind === 'graph' ? [statement, statement.line] : [statement];
  });
}
