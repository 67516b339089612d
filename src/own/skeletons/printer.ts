// Goes through a format and writes Python for each statement. What that Python does, drawing or reading, is left to a subclass.
import type {
  Block,
  Either,
  Format,
  Graph,
  Line,
  Range,
  Repeat,
  Require,
  Size,
  Statement,
  Total,
} from '../../format/syntax';
import { fieldsOf, sidesOf, statementsIn, totalsIn } from '../../format/syntax';
import { Python, plus } from './python';

export abstract class Printer {
  protected readonly python: Python;
  protected readonly rules: readonly Require[];

  constructor(protected readonly format: Format) {
    this.python = new Python(format);
    this.rules = statementsIn(format.root).filter((statement) => statement.kind === 'require');
  }

  protected abstract line(line: Line): string[];
  protected abstract repeat(repeat: Repeat): string[];
  protected abstract either(either: Either): string[];
  protected abstract graph(graph: Graph): string[];
  protected abstract require(rule: Require): string[];
  /** Whether the code tests this rule, and so needs its totals. */
  protected abstract tests(rule: Require): boolean;
  /** Whether a total's terms are kept in a set, and not in a list. */
  protected abstract isSet(total: Total): boolean;

  protected block(block: Block): string[] {
    const totals = this.format.totals.filter((total) => total.block === block && this.needs(total));
    return [
      ...totals.map((total) => `${this.python.termsOf(total)} = ${this.isSet(total) ? 'set()' : '[]'}`),
      ...block.statements.flatMap((statement) => this.statement(statement)),
    ];
  }

  /** What must follow a line, for the totals that it adds to. */
  protected gatherings(line: Line): string[] {
    const totals = fieldsOf(line).flatMap((field) => field.totals);
    return totals.filter((total) => this.needs(total)).map((total) => this.python.gathering(total, this.isSet(total)));
  }

  /** As in "for i in range(1, n + 1)". */
  protected loop(size: Size): string {
    const { python } = this;
    const range: Range | undefined = size.index?.variable.range;
    return size.index && range
      ? `for ${python.name(size.index.variable)} in range(${python.expression(range.low)}, ${python.expression(plus(range.high, 1))})`
      : `for _ in range(${python.expression(size.count)})`;
  }

  /** Whether the script must keep this total. If no `require` has it, then some range does, so it is needed. */
  private needs(total: Total): boolean {
    const rules = this.rules.filter((rule) => sidesOf(rule).flatMap(totalsIn).includes(total));
    return rules.length === 0 || rules.some((rule) => this.tests(rule));
  }

  private statement(statement: Statement): string[] {
    switch (statement.kind) {
      case 'line':
        return this.line(statement);
      case 'repeat':
        return this.repeat(statement);
      case 'either':
        return this.either(statement);
      case 'graph':
        return this.graph(statement);
      case 'require':
        return this.require(statement);
    }
  }
}

/** Starts the branch of an `either` for the line at this place. */
export function branchFor({ lines }: Either, place: number): string {
  return place === 0 ? `if kind == ${openingOf(lines[0])}:` : `elif kind == ${openingOf(lines[place])}:`;
}

/** As a Python value. A number stays one, so that the user can write `kind == 1`. */
export function openingOf({ items: [first] }: Line): string {
  const text = first.kind === 'literal' ? first.text : '';
  return /^(0|-?[1-9]\d*)$/.test(text) ? text : JSON.stringify(text);
}
