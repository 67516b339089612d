// A format as plain data, and its text.
import type { Alphabet } from './alphabet';
import { type DraftField, renamed } from './fields';
import { type Formula, isConstant, namesIn, plus, textOf, valueOf } from './formula';
import { NOT_NEGATIVE } from './phrases/values';
import { type Bound, type StatedRange, placesOf } from './ranges';
import type { ShapeLine, ShapePart, InputShape } from './shape';
import { INDEX } from './subjects';

export interface Entry {
  readonly field: DraftField;
  readonly range: StatedRange;
  readonly alphabet?: Alphabet;
}

/** Something that narrows the inputs beyond the ranges. */
export interface DraftRule {
  readonly kind: 'order' | 'unpadded' | 'where' | 'values' | 'graph' | 'require';
  /** The field that it ends, the part whose first two fields are the ends of an edge, or what a `require` follows. */
  readonly on: DraftField | ShapePart | ShapeLine | 'tests';
  readonly text: string;
}

export interface Draft {
  readonly shape: InputShape;
  readonly entries: readonly Entry[];
  readonly rules: readonly DraftRule[];
}

export const GUESSED_ROUNDS = '100';

/** `mark` is given each guessed bound and alphabet. */
export function linesOf(draft: Draft, mark: (guess: string) => string = (guess) => guess): string[] {
  return new DraftWriter(draft, mark).lines();
}

class DraftWriter {
  private readonly fields: readonly DraftField[];

  constructor(
    private readonly draft: Draft,
    private readonly mark: (guess: string) => string,
  ) {
    this.fields = draft.entries.map(({ field }) => field);
  }

  lines(): string[] {
    const { parts, tests } = this.draft.shape;
    const written = parts.map((part) => [...this.part(part), ...this.requires(part)]);
    if (!tests) return [...written.flat(), ...this.requires('tests')];
    const rounds = tests.count
      ? this.text(tests.count)
      : `1..${this.mark(GUESSED_ROUNDS)} until ${tests.closing?.map(literal).join(', ') ?? 'end'}`;
    return [
      ...written.slice(0, tests.from).flat(),
      `repeat ${rounds}`,
      ...indented(written.slice(tests.from).flat()),
      ...this.requires('tests'),
    ];
  }

  private part(part: ShapePart): string[] {
    const [line] = part.lines;
    const graph = this.texts('graph', part).at(0);
    if (graph) return [[graph, ...this.items(line).slice(2)].join(', ')];
    const body = line.opening === undefined ? [this.items(line).join(', '), ...this.requires(line)] : this.either(part);
    if (!part.count) return body;
    const isIndexed = this.draft.entries.some(
      (entry) =>
        entry.field.part === part && (entry.field.size ? this.isSizedByRow(entry.field) : this.usesIndex(entry)),
    );
    return [`repeat ${this.size(part.count, isIndexed)}`, ...indented(body)];
  }

  private either({ lines }: ShapePart): string[] {
    return ['either', ...indented(lines.map((line) => [literal(line.opening ?? ''), ...this.items(line)].join(', ')))];
  }

  private items(line: ShapeLine): string[] {
    return this.draft.entries
      .filter(({ field }) => field.line === line)
      .map((entry) => {
        const { field } = entry;
        const size = field.size ? `[${this.size(field.size, this.usesIndex(entry))}]` : '';
        const conditions = this.texts('where', field);
        const where = conditions.length > 0 ? [`where ${conditions.join(' and ')}`] : [];
        const values = this.texts('values', field).at(0) ?? this.values(entry);
        return [`${field.name}${size}:`, values, ...this.order(field), ...where].join(' ');
      });
  }

  /** A field takes one word for its order, and "sorted" together with "distinct" is "increasing". */
  private order(field: DraftField): string[] {
    const orders = this.texts('order', field);
    return orders.length > 1 ? ['increasing'] : orders;
  }

  private isSizedByRow({ size, visible }: DraftField): boolean {
    return namesIn(size).includes(INDEX) && !visible.some(({ name }) => name === INDEX);
  }

  private values({ field, range: { low, high }, alphabet }: Entry): string {
    const places = placesOf(field);
    const bound = ({ formula, isGuess }: Bound): string => {
      const text = places > 0 && isConstant(formula) ? valueOf(formula).toFixed(Math.min(places, 18)) : textOf(formula);
      return isGuess ? this.mark(text) : text;
    };
    if (!alphabet) return `${bound(low)}..${bound(high)}`;
    const letters = alphabet.isGuess ? this.mark(alphabet.text) : alphabet.text;
    const lengths = (less: number): string => {
      const [least, most] = [low, high].map((end) => bound({ ...end, formula: plus(end.formula, -less) }));
      return textOf(low.formula) === textOf(high.formula) ? textOf(plus(low.formula, -less)) : `${least}..${most}`;
    };
    if (!field.isNumeral && this.texts('unpadded', field).length === 0) return `"${letters}"[${lengths(0)}]`;
    const zero = field.tokens.includes('0') || NOT_NEGATIVE.test(field.item.sentence?.text ?? '') ? '"0" | ' : '';
    return `${zero}"${alphabet.text.replace('0-9', '1-9').replace('0', '')}"[1] + "${letters}"[${lengths(1)}]`;
  }

  /** A list of n-1 values that are below their index, as parents are, starts at 2. */
  private size(size: Formula, isIndexed: boolean): string {
    if (!isIndexed) return this.text(size);
    const isBelowIndex = this.draft.entries.some(({ range }) => textOf(range.high.formula) === textOf(plus(INDEX, -1)));
    const whole = /^(\w+)-1$/.exec(this.text(size))?.[1];
    return isBelowIndex && whole ? `${INDEX} = 2..${whole}` : `${INDEX} = 1..${this.text(size)}`;
  }

  private usesIndex({ field, range }: Entry): boolean {
    if (field.visible.some(({ name }) => name === INDEX)) return false;
    if (this.draft.rules.some(({ text }) => text.includes(` ${field.name}[${INDEX}]`))) return true;
    const rules = [...this.texts('where', field), ...this.requires(field.line)];
    return (
      [range.low, range.high].some(({ formula }) => namesIn(formula).includes(INDEX)) ||
      rules.some((text) => /\bi\b/.test(text))
    );
  }

  private texts(kind: DraftRule['kind'], on: DraftRule['on']): string[] {
    return [
      ...new Set(this.draft.rules.filter((rule) => rule.kind === kind && rule.on === on).map(({ text }) => text)),
    ];
  }

  private requires(after: DraftRule['on']): string[] {
    return this.texts('require', after).map((text) => `require ${text}`);
  }

  private text(size: Formula): string {
    return textOf(renamed(size, this.fields));
  }
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function literal(token: string): string {
  return /^-?\d+$/.test(token) ? token : `"${token}"`;
}
