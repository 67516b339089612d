// A parsed format, with its names resolved. docs/format.md describes the language.
import type { Limits } from '../core/limits';
import type { NamedFiles } from '../core/runs';
import { type Int, type Operator, calculate } from './integers';

/** What stands below this in a format is a guess that the user has not yet confirmed, and is never tested from. */
export const DRAFT_MARK = '# DRAFT:';
/** Starts a comment on what a draft did not take in. */
export const UNREAD_MARK = '# UNREAD:';

/** Both are counted from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Puts `text` in place of `length` characters, from the place of a mistake on. */
export interface LineFix {
  readonly length: number;
  readonly text: string;
}

/** A mistake in a format, or in an input. */
export class FormatError extends Error {
  constructor(
    message: string,
    readonly at: Position,
    readonly fix?: LineFix,
  ) {
    super(message);
  }
}

/** What a format says of how its problem is judged. */
export interface Settings {
  readonly limits: Partial<Limits>;
  readonly tolerance?: number;
  readonly compare?: 'words' | 'any-case' | 'lines';
  readonly files?: NamedFiles;
  /** With `many`, more than one output may be right. */
  readonly answers?: 'one' | 'many';
  /** No input is then made from the format, which only reads them. */
  readonly inputs?: 'from generator';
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
  /** The rule holds if any one of them does. */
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
  /** Given for an array. With a range, it runs to the end of its line. */
  readonly size?: Size | Range;
  /** Of a word, it is the range of its length. Of a decimal, it counts in the last place. */
  readonly range: Range;
  readonly places?: number;
  /** All the characters that a word may have. */
  readonly alphabet?: readonly string[];
  /** The place of each character in the alphabet, by its code. */
  readonly ranks: readonly (number | undefined)[];
  /** Given if not every number of the range is legal. */
  readonly choices?: readonly Choice[];
  /** Given if not every word of the alphabet is legal: the parts of each choice. A string is exact text. */
  readonly patterns?: readonly (readonly (string | Letters)[])[];
  readonly order?: 'distinct' | 'sorted' | 'increasing';
  /** What must hold of each value. */
  readonly where: Require[];
  /** The totals that take a value each time that this is read. */
  readonly totals: Total[];
}

export interface Choice {
  readonly low: Expr;
  readonly high: Expr;
  readonly step: Expr;
}

export interface Letters {
  readonly alphabet: readonly string[];
  readonly range: Range;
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
  /** Whether an expression names one of its elements. */
  isIndexed?: boolean;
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
  | { readonly kind: 'element'; readonly variable: Variable; readonly index: Expr }
  | { readonly kind: 'length'; readonly word: Expr }
  | { readonly kind: 'text'; readonly text: string }
  | Total;

export const COMPARISONS = ['<', '<=', '==', '!=', '>=', '>'] as const;
export const MIRRORED = { '<': '>', '<=': '>=', '==': '==', '!=': '!=', '>=': '<=', '>': '<' } as const;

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
  /** The total starts afresh with each round of this block. */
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

/** An expression and all inside it, leaving out the terms of its totals. */
export function nodesIn(expr: Expr): Expr[] {
  if (expr.kind === 'operation') return [expr, ...nodesIn(expr.left), ...nodesIn(expr.right)];
  if (expr.kind === 'element') return [expr, ...nodesIn(expr.index)];
  return expr.kind === 'length' ? [expr, ...nodesIn(expr.word)] : [expr];
}

/** The names in an expression, leaving out those inside its totals. */
export function namesIn(expr: Expr): Variable[] {
  return nodesIn(expr).flatMap((node) => ('variable' in node ? node.variable : []));
}

/** The one that is declared last. */
export function lastOf(names: readonly Variable[]): Variable | undefined {
  return names.toSorted((a, b) => a.slot - b.slot).at(-1);
}

export function totalsIn(expr: Expr): Total[] {
  return nodesIn(expr).filter((node) => 'terms' in node);
}

export function sidesOf({ tests }: Pick<Require, 'tests'>): Expr[] {
  return tests.flatMap((test) => (test.kind === 'comparison' ? [test.left, test.right] : [test]));
}

export function isWord(expr: Expr): boolean {
  return expr.kind === 'text' || ('variable' in expr && expr.variable.field?.alphabet !== undefined);
}

export function fieldsOf(statement: Statement): Field[] {
  return statement.kind === 'line' ? statement.items.filter((item) => item.kind === 'field') : [];
}

/** What decides how long its lists and words are. */
export function sizesOf(statement: Statement): Expr[] {
  if (statement.kind === 'graph') return [statement.vertices, statement.size.count];
  const fewestOf = (size: Size | Range): Expr => (size.kind === 'size' ? size.count : size.low);
  if (statement.kind === 'repeat') return [fewestOf(statement.size)];
  return fieldsOf(statement).flatMap(({ size, alphabet, range }) => [
    ...(size ? [fewestOf(size)] : []),
    ...(alphabet ? [range.low, range.high] : []),
  ]);
}

export function indexOf({ size }: Pick<List, 'size'>): Size['index'] {
  return size?.kind === 'size' ? size.index : undefined;
}

/** Whether it is a word whose length the input chooses, other than by a choice among fixed ones. */
export function hasFreeLength({ alphabet, range, patterns }: Field): boolean {
  if (!patterns) return alphabet !== undefined && range.low !== range.high;
  return patterns.some((parts) => parts.some((part) => typeof part !== 'string' && part.range.low !== part.range.high));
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
