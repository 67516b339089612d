import { t } from '@vscode/l10n';
import type { Token } from './lexer';
import {
  type Block,
  type Expr,
  FormatError,
  GRAPH_FLAGS,
  type Size,
  type Total,
  type Variable,
  isWithin,
  isWord,
  lastOf,
  namesIn,
} from './syntax';

export const KEYWORDS: readonly string[] = [
  ...'time memory tolerance repeat until end either tree graph require or'.split(' '),
  ...'distinct sorted increasing min max sum count'.split(' '),
  ...GRAPH_FLAGS,
];

/** The names of a format while it is parsed, and the rules on where each may be used. */
export class Names {
  readonly variables: Variable[] = [];
  readonly totals: Total[] = [];
  block: Block = { statements: [], repeats: false };
  /** The field that is being declared. Its `where` speaks of one element of it. */
  own: { readonly variable: Variable; readonly index: Size['index'] } | undefined;
  private visible: Variable[] = [];

  /** Makes a variable, which `reveal` then puts in use. */
  create(name: string, at: Token): Variable {
    if (KEYWORDS.includes(name))
      throw new FormatError(t('"{0}" is a word of the format language, so it cannot be a name.', name), at);
    const twin = this.visible.find((variable) => variable.name === name);
    if (twin) throw new FormatError(t('"{0}" is already a name, from line {1}.', name, twin.at.line), at);
    const variable = { name, slot: this.variables.length, at, block: this.block };
    this.variables.push(variable);
    return variable;
  }

  reveal(variable: Variable): void {
    this.visible.push(variable);
  }

  inUse(name: string): Variable | undefined {
    return this.own?.variable.name === name ? this.own.variable : this.visible.find((one) => one.name === name);
  }

  /** Runs `parse`, and then takes the names that it has revealed out of use again. */
  briefly<Result>(parse: () => Result): Result {
    const outer = [...this.visible];
    const result = parse();
    this.visible = outer;
    return result;
  }

  inBlock<Result>(repeats: boolean, parse: (block: Block) => Result): Result {
    const parent = this.block;
    this.block = { statements: [], parent, repeats };
    const result = this.briefly(() => parse(this.block));
    this.block = parent;
    return result;
  }

  /** A total may also name what inner blocks have declared. */
  find(token: Token, isInTotal: boolean): Variable {
    const name = token.text;
    if (name === this.own?.variable.name && this.own.variable.field && !isInTotal) return this.own.variable;
    const earlier = this.variables.filter(
      (variable) =>
        variable.name === name &&
        variable !== this.own?.variable &&
        (variable.field || this.visible.includes(variable)),
    );
    const variable =
      this.visible.find((candidate) => candidate.name === name) ??
      (isInTotal && earlier.length === 1 ? earlier[0] : undefined);
    if (variable) return variable;
    if (earlier.length === 0)
      throw new FormatError(t('"{0}" has not been read yet. A name must be declared before it is used.', name), token);
    throw new FormatError(
      isInTotal
        ? t('"{0}" is declared more than once, so it is not clear which is meant.', name)
        : t('"{0}" ended with its block. Indent this line, or use sum({0}).', name),
      token,
    );
  }

  createTotal(kind: Total['kind'], terms: readonly Expr[], characters: readonly string[], at: Token): Total {
    const names = terms.flatMap(namesIn);
    const trigger = lastOf(names.filter(({ field }) => field));
    const fail = (message: string): never => {
      throw new FormatError(message, at);
    };
    if (!trigger?.field) return fail(t('{0} needs the name of something in the input.', kind));
    if (!names.every(({ block }) => isWithin(trigger.block, block)))
      fail(t('The names in {0} must be read together.', kind));
    const calculated = terms.filter((term) => kind === 'sum' || term.kind !== 'name').flatMap(calculatedIn);
    const odd = calculated.find(({ field }) => field?.alphabet ?? field?.places);
    if (odd) fail(t('"{0}" is not a whole number, so it cannot be calculated with.', odd.name));
    if (kind === 'count' && !isWord(terms[0])) fail(t('count needs a word, and "{0}" is a number.', trigger.name));

    let block = trigger.block;
    let isMany = trigger.field.size !== undefined;
    for (; block.parent && !isWithin(this.block, block); block = block.parent) isMany ||= block.repeats;
    if (!isMany && kind !== 'count')
      fail(t('This {0} covers just one token. Indent the line less, so that it stands after the block.', kind));
    const total = { kind, slot: this.totals.length, terms, characters, trigger, block };
    this.totals.push(total);
    trigger.field.totals.push(total);
    return total;
  }
}

function calculatedIn(expr: Expr): Variable[] {
  if (expr.kind === 'operation') return [...calculatedIn(expr.left), ...calculatedIn(expr.right)];
  return expr.kind === 'name' ? [expr.variable] : [];
}
