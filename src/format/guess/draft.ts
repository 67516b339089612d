// Writes a first format from samples. They do not show the ranges, so each bound is a field to fill in.
import { wordsOf } from '../../core/output-text';
import { type Count, type Instance, type Part, type Shape, simplestShape } from './shapes';

const MOST_LINES = 2000;
const CHARACTER_CLASSES = { 'a-z': /[a-z]/, 'A-Z': /[A-Z]/, '0-9': /[2-9]/ };

/** Marks a field, which the editor turns into one of a snippet. */
export const FIELD = /‹([^›]*)›/g;
const field = (text: string | number): string => `‹${text}›`;

export function guessFormat(samples: readonly { input: string; answer?: string }[]): string {
  const linesOf = (text: string): string[][] =>
    text
      .split('\n')
      .map(wordsOf)
      .filter(({ length }) => length > 0);
  const usable = samples.filter(({ input }) => linesOf(input).length > 0 && linesOf(input).length <= MOST_LINES);
  const inputs = usable.map(({ input }) => linesOf(input));
  const shape =
    inputs.length > 0
      ? simplestShape(
          inputs,
          usable.map(({ answer }) => (answer === undefined ? undefined : linesOf(answer).length)),
        )
      : undefined;
  if (!shape) return `n: ${field(1)}..${field(100)}\na[n]: ${field(1)}..${field(100)}\n`;

  const body = new Drafter(shape).lines();
  const indented = body.map((line) => `  ${line}`);
  const closing = inputs[0].at(-1)?.map(literal).join(', ');
  const lines = {
    one: body,
    counted: [
      `t: ${valuesOf(
        inputs.map(([[count]]) => count),
        [],
      )}`,
      'repeat t',
      ...indented,
    ],
    closed: [`repeat 1..${field(100)} until ${closing}`, ...indented],
    open: [`repeat 1..${field(100)} until end`, ...indented],
  }[shape.wrapper];
  return `${lines.join('\n')}\n`;
}

class Drafter {
  private readonly spareCounts: string[] = ['n', 'm', 'q', 'r'];
  private readonly spareNames: string[] = [...'abcdefghjkxyz'];
  /** Of the tokens of the fixed lines so far. */
  private readonly scalarNames: string[] = [];
  private extraNames: number = 0;

  constructor(private readonly shape: Shape) {}

  lines(): string[] {
    return this.shape.parts.flatMap((part, index) => {
      const rows = this.shape.instances.flatMap((instance) =>
        instance.lines[index].map((tokens) => ({ tokens, instance })),
      );
      if (part.kind === 'fixed') return [this.fixedLine(rows, part.width)];
      if (part.kind === 'array') return [this.array(rows, part.length)];
      const graph = this.graph(rows, part, index);
      if (graph) return [graph];
      const { width } = part;
      const body =
        width === undefined
          ? this.either(rows)
          : [typeof width === 'number' ? this.columns(rows, 0).join(', ') : this.array(rows, width)];
      return [`repeat ${this.countText(part.length)}`, ...body.map((line) => `  ${line}`)];
    });
  }

  private fixedLine(rows: readonly Row[], width: number): string {
    const sizes = this.shape.parts.flatMap((part) =>
      part.kind === 'fixed'
        ? []
        : [part.length, ...(part.kind === 'rows' && typeof part.width === 'object' ? [part.width] : [])],
    );
    const items: string[] = [];
    for (let column = 0; column < width; column++) {
      const scalar = this.scalarNames.length;
      const isCount =
        sizes.some((count) => count.scalar === scalar) ||
        (scalar === 0 && this.shape.parts.length > 1 && /^\d+$/.test(rows[0].tokens[0]));
      const name = (isCount ? this.spareCounts.shift() : undefined) ?? this.freshName();
      items.push(`${name}: ${this.valuesAt(rows, column)}`);
      this.scalarNames.push(name);
    }
    return items.join(', ');
  }

  private array(rows: readonly Row[], length: Count): string {
    const cells = rows.flatMap(({ tokens, instance }) => tokens.map((token) => ({ tokens: [token], instance })));
    return `${this.freshName()}[${this.countText(length)}]: ${this.valuesAt(cells, 0)}`;
  }

  private either(rows: readonly Row[]): string[] {
    const openings = [...new Set(rows.map(({ tokens }) => tokens[0]))].sort();
    const lineFor = (opening: string): string =>
      [
        literal(opening),
        ...this.columns(
          rows.filter(({ tokens }) => tokens[0] === opening),
          1,
        ),
      ].join(', ');
    return ['either', ...openings.map((opening) => `  ${lineFor(opening)}`)];
  }

  /** Rows that start with two different numbers up to the first count are taken for edges, unless they look like queries on an array. */
  private graph(rows: readonly Row[], { length, width }: Part & { kind: 'rows' }, index: number): string | undefined {
    const isVertex = (token: string, { scalars }: Instance): boolean =>
      /^\d+$/.test(token) && Number(token) >= 1 && Number(token) <= Number(scalars[0]);
    const areEdges =
      typeof width === 'number' &&
      width >= 2 &&
      rows.every(({ tokens: [u, v], instance }) => u !== v && isVertex(u, instance) && isVertex(v, instance));
    const isTree = length.scalar === 0 && length.less === 1;
    const isGraph =
      length.scalar > 0 && length.less === 0 && !this.shape.parts.slice(0, index).some(({ kind }) => kind !== 'fixed');
    if (!areEdges || (!isTree && !isGraph)) return undefined;
    const [n] = this.scalarNames;
    const keys = new Set(
      rows.map(
        ({ tokens, instance }) => `${this.shape.instances.indexOf(instance)} ${tokens.slice(0, 2).sort().join(' ')}`,
      ),
    );
    const head = isTree
      ? `tree ${n}`
      : `graph ${n} ${this.countText(length)}${keys.size < rows.length ? ' multi' : ''}`;
    return [head, ...this.columns(rows, 2)].join(', ');
  }

  private columns(rows: readonly Row[], first: number): string[] {
    return rows[0].tokens
      .slice(first)
      .map((_, offset) => `${this.freshName()}: ${this.valuesAt(rows, first + offset)}`);
  }

  private valuesAt(rows: readonly Row[], column: number): string {
    const lengths = this.scalarNames.filter((_, scalar) =>
      rows.every(({ tokens, instance }) => String(tokens[column].length) === instance.scalars[scalar]),
    );
    return valuesOf(
      rows.map(({ tokens }) => tokens[column]),
      lengths,
    );
  }

  private countText({ scalar, less }: Count): string {
    return this.scalarNames[scalar] + (less ? '-1' : '');
  }

  private freshName(): string {
    return this.spareNames.shift() ?? `v${++this.extraNames}`;
  }
}

interface Row {
  readonly tokens: readonly string[];
  readonly instance: Instance;
}

/** `lengths` are the names whose value is always the length of the token. */
function valuesOf(tokens: readonly string[], lengths: readonly string[]): string {
  const longest = Math.max(...tokens.map(({ length }) => length));
  const isBitString = lengths.length > 0 && longest > 2;
  if (!tokens.every((token) => /^-?(0|[1-9]\d*)(\.\d+)?$/.test(token)) || isBitString) {
    return `"${field(alphabetOf(tokens.join('')))}"[${lengths.at(-1) ?? `${field(1)}..${field(powerOfTenAbove(longest))}`}]`;
  }
  const numbers = tokens.map(Number);
  const places = Math.max(...tokens.map((token) => token.split('.').at(1)?.length ?? 0));
  const top = powerOfTenAbove(Math.max(...numbers.map(Math.abs)));
  const least = Math.min(...numbers);
  const text = (bound: number): string =>
    places > 0
      ? bound.toFixed(places)
      : Math.abs(bound) >= 1e4
        ? bound.toExponential().replace('+', '')
        : String(bound);
  return `${field(text(least < 0 ? -top : least < 1 || places > 0 ? 0 : 1))}..${field(text(top))}`;
}

function alphabetOf(text: string): string {
  const classes = Object.entries(CHARACTER_CLASSES).filter(
    ([, pattern]) => new Set([...text].filter((character) => pattern.test(character))).size > 1,
  );
  const isCovered = (character: string): boolean => classes.some(([name]) => new RegExp(`[${name}]`).test(character));
  const others = [...new Set(text)]
    .filter((character) => !isCovered(character) && character !== '"' && character !== '-')
    .sort();
  return classes.map(([name]) => name).join('') + others.join('') + (text.includes('-') ? '-' : '');
}

function powerOfTenAbove(value: number): number {
  return Number(`1e${Math.max(1, Math.ceil(Math.log10(Math.max(1, value))))}`);
}

function literal(token: string): string {
  return /^-?\d+$/.test(token) ? token : `"${token}"`;
}
