// Writes a format's names, numbers and rules in Python.
import {
  type Comparison,
  type Expr,
  type Format,
  type Require,
  type Total,
  type Variable,
  indexOf,
  nodesIn,
  operation,
} from '../../format/syntax';

/** Python's own words, and those that a skeleton uses. */
const TAKEN =
  `and as assert async await break class continue def del elif else except finally for from global if import in
  is lambda nonlocal not or pass raise return try while with yield None True False _ all float int iter len list map max min
  next open print range set sorted sum zip enumerate deque random sys tuple answer child edges ends kind labels line lines output path query rows seen
  sentence take value word words`.split(/\s+/);
const SIGNS = { '+': '+', '-': '-', '*': '*', '/': '//', '%': '%', '^': '**' } as const;
const BINDING = { '+': 1, '-': 1, '*': 2, '/': 2, '%': 2, '^': 3 } as const;

/** Within the rules of an array, its name stands for one element. This is that element's name. */
export const ELEMENT = 'value';

export class Python {
  constructor(private readonly format: Format) {}

  name({ name }: Variable): string {
    return TAKEN.includes(name) ? `${name}_` : name;
  }

  /** The list that gathers the terms of a total. */
  termsOf(total: Total): string {
    const twins = this.format.totals.filter(({ trigger }) => trigger.name === total.trigger.name);
    return `all_${total.trigger.name}${twins.length > 1 ? `_${twins.indexOf(total) + 1}` : ''}`;
  }

  /** With `own`, that array's name stands for an element. Brackets go around what binds less tightly than `least`. */
  expression(expr: Expr, own?: Variable, least: number = 0): string {
    const bracketed = (text: string, binding: number): string => (binding < least ? `(${text})` : text);
    switch (expr.kind) {
      case 'number': {
        const zeros = /^-?1(0{6,})$/.exec(String(expr.value))?.[1].length;
        const text = zeros ? `${expr.value < 0 ? '-' : ''}10**${zeros}` : String(expr.value);
        return zeros || expr.value < 0 ? bracketed(text, BINDING['^']) : text;
      }
      case 'text':
        return JSON.stringify(expr.text);
      case 'name':
        return expr.variable === own ? ELEMENT : this.name(expr.variable);
      case 'element':
        return `${this.name(expr.variable)}[${this.expression(placeOf(expr))}]`;
      case 'length':
        return `len(${this.expression(expr.word, own)})`;
      case 'operation': {
        const { operator, left, right } = expr;
        if (operator === 'min' || operator === 'max')
          return `${operator}(${this.expression(left, own)}, ${this.expression(right, own)})`;
        if (right.kind === 'number' && right.value === 0.5) return `int(${this.expression(left, own, 4)} ** 0.5)`;
        const binding = BINDING[operator];
        const first = this.expression(left, own, operator === '^' ? binding + 1 : binding);
        return bracketed(`${first} ${SIGNS[operator]} ${this.expression(right, own, binding + 1)}`, binding);
      }
      case 'distinct':
        return `len(set(${this.termsOf(expr)})) == len(${this.termsOf(expr)})`;
      default:
        return `sum(${this.termsOf(expr)})`;
    }
  }

  /** One of the tests must hold. */
  condition(tests: Require['tests'], own?: Variable): string {
    return tests
      .map((test) => (test.kind === 'comparison' ? this.comparison(test, own) : this.expression(test)))
      .join(' or ');
  }

  termOf(total: Total): string {
    const terms = total.terms.map((term) => this.expression(term));
    const counted = total.characters.map((character) => `${terms[0]}.count(${JSON.stringify(character)})`);
    return total.kind === 'count' ? counted.join(' + ') : terms.length > 1 ? `(${terms.join(', ')})` : terms[0];
  }

  /** The line that adds to a total, once its last name has been read or drawn. */
  gathering(total: Total, isSet: boolean): string {
    const term = this.termOf(total);
    const named = total.terms.flatMap(nodesIn).flatMap((node) => (node.kind === 'name' ? node.variable : []));
    const arrays = [...new Set(named)].filter(({ field }) => field?.size).map((variable) => this.name(variable));
    if (arrays.length === 0) return `${this.termsOf(total)}.${isSet ? 'add' : 'append'}(${term})`;
    const lists = arrays.length > 1 ? `zip(${arrays.join(', ')})` : arrays[0];
    return `${this.termsOf(total)} += ${term === lists ? lists : `[${term} for ${arrays.join(', ')} in ${lists}]`}`;
  }

  /** It holds if it names an element that is not there. */
  private comparison({ left, operator, right }: Comparison, own: Variable | undefined): string {
    const excuses = [left, right]
      .flatMap(nodesIn)
      .flatMap((node) =>
        node.kind === 'element' && node.index.kind === 'operation'
          ? `not 0 <= ${this.expression(placeOf(node))} < len(${this.name(node.variable)})`
          : [],
      );
    return [...new Set(excuses), `${this.expression(left, own)} ${operator} ${this.expression(right, own)}`].join(
      ' or ',
    );
  }
}

/** Python counts from 0. */
function placeOf({ variable, index }: Expr & { kind: 'element' }): Expr {
  const first = (variable.field && indexOf(variable.field)?.first) ?? { kind: 'number', value: 1 };
  return first.kind === 'number' ? plus(index, -Number(first.value)) : operation('-', index, first);
}

/** Gives n for n - 1 and 1. */
export function plus(expr: Expr, amount: number): Expr {
  if (amount === 0) return expr;
  if (expr.kind === 'operation' && expr.right.kind === 'number' && typeof expr.right.value === 'number') {
    if (expr.operator === '+') return plus(expr.left, amount + expr.right.value);
    if (expr.operator === '-') return plus(expr.left, amount - expr.right.value);
  }
  return operation(amount > 0 ? '+' : '-', expr, Math.abs(amount));
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `    ${line}`);
}
