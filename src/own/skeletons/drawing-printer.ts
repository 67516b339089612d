// Python that draws an input at random, within the statement's true bounds, and prints it.
import {
  type Either,
  type Expr,
  type Field,
  type Format,
  type Graph,
  type Letters,
  type Line,
  type Range,
  type Repeat,
  type Require,
  type Size,
  type Total,
  fieldsOf,
  indexOf,
  namesIn,
} from '../../format/syntax';
import { NOT_LEGAL } from '../helper';
import { DrawingRanges } from './drawing-ranges';
import { Printer, branchFor, openingOf } from './printer';
import { ELEMENT, indented, plus } from './python';

const FUNCTIONS: Readonly<Record<string, readonly string[]>> = {
  word: ['def word(letters, length):', '    return "".join(random.choice(letters) for _ in range(length))'],
  sentence: [
    'def sentence(letters, length):',
    '    inner = range(1, length - 1, 2)',
    '    return "".join(random.choice(letters + " " * (place in inner)) for place in range(length))',
  ],
};

/** How the values of a list relate. */
interface Order {
  readonly isDistinct: boolean;
  readonly direction?: 'rising' | 'falling';
}

export class DrawingPrinter extends Printer {
  private readonly ranges: DrawingRanges;

  constructor(format: Format) {
    super(format);
    this.ranges = new DrawingRanges(format);
  }

  functionsAndCode(): [functions: string[], code: string[]] {
    const code = this.block(this.format.root);
    const used = Object.keys(FUNCTIONS).filter((name) => code.some((line) => line.includes(`${name}("`)));
    return [used.flatMap((name) => ['', ...FUNCTIONS[name], '']), code];
  }

  protected line(line: Line, lead: readonly string[] = []): string[] {
    const items = line.items.slice(lead.length);
    const fields = items.filter((item) => item.kind === 'field');
    // A value that was drawn beforehand cannot be drawn again.
    const canRetry = fields.every(({ order, size }) => !order || size);
    const remedy = canRetry ? 'continue' : `sys.exit(${NOT_LEGAL})`;
    const draws = fields.flatMap((field) => [
      ...this.field(field),
      ...this.conditionsOn(field).flatMap((condition) => [`if not (${condition}):`, `    ${remedy}`]),
    ]);
    const printed = items.map((item) =>
      item.kind === 'literal' ? JSON.stringify(item.text) : `${item.size ? '*' : ''}${this.python.name(item.variable)}`,
    );
    const isRetried = canRetry && fields.some((field) => this.conditionsOn(field).length > 0);
    return [
      ...(isRetried ? ['while True:', ...indented([...draws, 'break'])] : draws),
      ...this.gatherings(line),
      `print(${[...lead, ...printed].join(', ')})`,
    ];
  }

  protected repeat({ size, closing, body }: Repeat): string[] {
    const lines = body.statements.flatMap((statement) => (statement.kind === 'either' ? statement.lines : statement));
    const ending = closing.length > 0 ? [`print(${JSON.stringify(closing.join(' '))})`] : [];
    if (size.kind === 'size')
      return [
        ...this.columns(lines.flatMap(fieldsOf), size),
        `${this.loop(size)}:`,
        ...indented(this.block(body)),
        ...ending,
      ];
    const count = this.number(size);
    return [
      ...this.columns(lines.flatMap(fieldsOf), { kind: 'size', count: size.high }),
      `for _ in range(${count}):`,
      ...indented(this.block(body)),
      ...ending,
    ];
  }

  protected either(either: Either): string[] {
    return [
      `kind = random.choice([${either.lines.map(openingOf).join(', ')}])`,
      ...either.lines.flatMap((line, place) => [branchFor(either, place), ...indented(this.line(line, ['kind']))]),
    ];
  }

  /** A connected graph starts as a tree, whose edges lead away from vertex 1. */
  protected graph({ vertices, size, flags, line }: Graph): string[] {
    const [n, m, spanning] = [vertices, size.count, plus(vertices, -1)].map((expr) => this.python.expression(expr));
    const isSorted = !flags.has('directed') || flags.has('acyclic') || flags.has('ordered');
    const conditions = [
      ...(flags.has('loops') && !flags.has('acyclic') ? [] : ['ends[0] != ends[1]']),
      ...(flags.has('multi') ? [] : ['ends not in seen']),
    ];
    const adding = ['edges.append(ends)', ...(flags.has('multi') ? [] : ['seen.add(ends)'])];
    const pair = `random.randint(1, ${n}), random.randint(1, ${n})`;
    const more = [
      ...(flags.has('multi') ? [] : ['seen = set(edges)']),
      `while len(edges) < ${m}:`,
      ...indented([
        `ends = ${isSorted ? `tuple(sorted([${pair}]))` : pair}`,
        ...(conditions.length > 0 ? [`if ${conditions.join(' and ')}:`, ...indented(adding)] : adding),
      ]),
    ];
    const tree = `[(random.randint(1, child - 1), child) for child in range(2, ${this.python.expression(plus(vertices, 1))})]`;
    const isTurned = !flags.has('directed') && !flags.has('ordered');
    const names = flags.has('ordered')
      ? []
      : [`labels = [0, 1] + random.sample(range(2, ${this.python.expression(plus(vertices, 1))}), ${spanning})`];
    const ends = names.length > 0 ? ['labels[ends[0]]', 'labels[ends[1]]'] : ['ends[0]', 'ends[1]'];
    return [
      `edges = ${flags.has('connected') ? tree : '[]'}`,
      ...(flags.has('connected') && m === spanning ? [] : more),
      'random.shuffle(edges)',
      ...names,
      ...this.columns(fieldsOf(line), size),
      'for ends in edges:',
      ...indented([...(isTurned ? ['ends = random.sample(ends, 2)'] : []), ...this.line(line, ends)]),
    ];
  }

  /** What cannot be drawn toward is checked afterwards. */
  protected require(rule: Require): string[] {
    if (this.ranges.met.has(rule) || this.keptDistinctBy(rule)) return [];
    return [`if not (${this.python.condition(rule.tests)}):`, `    sys.exit(${NOT_LEGAL})`];
  }

  protected tests(rule: Require): boolean {
    return !this.ranges.met.has(rule);
  }

  private field(field: Field): string[] {
    const { size, variable } = field;
    const name = this.python.name(variable);
    if (!size) return [`${name} = ${field.order ? `next(column_${name})` : this.value(field)}`];
    return this.list(name, field, size.kind === 'size' ? this.python.expression(size.count) : this.number(size));
  }

  /** A single value with an order is compared from round to round, so all of them are drawn beforehand. */
  private columns(fields: readonly Field[], { count }: Size): string[] {
    return fields
      .filter(({ order, size }) => order && !size)
      .flatMap((field) => {
        const column = `column_${this.python.name(field.variable)}`;
        return [...this.list(column, field, this.python.expression(count)), `${column} = iter(${column})`];
      });
  }

  private list(name: string, field: Field, count: string): string[] {
    const { python } = this;
    const { order, rules } = this.orderOf(field);
    const { low, high } = this.ranges.rangeOf(field);
    const index = indexOf(field);
    const sorting = `${field.places ? ', key=float' : ''}${order.direction === 'falling' ? ', reverse=True' : ''}`;
    const ordered = (values: string): string => `${name} = ${order.direction ? `sorted(${values}${sorting})` : values}`;
    const loop = field.size?.kind === 'size' ? this.loop(field.size) : `for _ in range(${count})`;
    if (rules.length === 0 && !order.isDistinct) return [ordered(`[${this.value(field)} ${loop}]`)];
    const isPlain =
      !field.alphabet &&
      !field.choices &&
      !field.places &&
      ![low, high].flatMap(namesIn).some((used) => used === index?.variable);
    if (rules.length === 0 && isPlain)
      return [
        ordered(`random.sample(range(${python.expression(low)}, ${python.expression(plus(high, 1))}), ${count})`),
      ];

    const conditions = [
      ...(order.isDistinct ? [`${ELEMENT} not in ${name}`] : []),
      ...rules.map(({ tests }) => `(${python.condition(tests, field.variable)})`),
    ];
    const round = [
      ...(index ? [`${python.name(index.variable)} = ${python.expression(index.first)} + len(${name})`] : []),
      `${ELEMENT} = ${this.value(field)}`,
      `if ${conditions.join(' and ')}:`,
      `    ${name}.append(${ELEMENT})`,
    ];
    const isDrawn = field.size?.kind === 'range';
    return [
      `${name} = []`,
      ...(isDrawn ? [`count_ = ${count}`] : []),
      `while len(${name}) < ${isDrawn ? 'count_' : count}:`,
      ...indented(round),
      ...(order.direction ? [ordered(name)] : []),
    ];
  }

  /** A rule such as `a <= a[i-1]` is an order too. The other rules are left over. */
  private orderOf({ order, where, variable, size }: Field): { order: Order; rules: Require[] } {
    const rules = size ? where.filter((rule) => !this.ranges.met.has(rule)) : [];
    const isOwn = (expr: Expr, kind: Expr['kind']): boolean => expr.kind === kind && namesIn(expr)[0] === variable;
    const isDistinct = order === 'distinct' || order === 'increasing';
    for (const rule of rules) {
      const [test, ...others] = rule.tests;
      if (others.length > 0 || test.kind !== 'comparison' || !/^[<>]/.test(test.operator)) continue;
      if (!isOwn(test.left, 'name') || !isOwn(test.right, 'element') || !/\[\s*\w+\s*-\s*1\s*]/.test(rule.text))
        continue;
      const direction = test.operator.startsWith('<') ? 'falling' : 'rising';
      return {
        order: { isDistinct: isDistinct || !test.operator.endsWith('='), direction },
        rules: rules.filter((other) => other !== rule),
      };
    }
    return { order: { isDistinct, direction: order && order !== 'distinct' ? 'rising' : undefined }, rules };
  }

  private conditionsOn(field: Field): string[] {
    const own = field.size ? [] : field.where.filter((rule) => !this.ranges.met.has(rule)).map(({ tests }) => tests);
    const distinct = this.rules
      .flatMap((rule) => this.keptDistinctBy(rule) ?? [])
      .filter(({ trigger }) => trigger === field.variable);
    return [
      ...[...own, ...this.ranges.retriesOf(field)].map((tests) => this.python.condition(tests)),
      ...distinct.map((total) => `${this.python.termOf(total)} not in ${this.python.termsOf(total)}`),
    ];
  }

  protected isSet(total: Total): boolean {
    return this.rules.some((rule) => this.keptDistinctBy(rule) === total);
  }

  /** For `require distinct(x, y)` on single values, which a line can be drawn again for. */
  private keptDistinctBy({ tests: [only, ...others] }: Require): Total | undefined {
    return others.length === 0 && only.kind === 'distinct' && !only.trigger.field?.size ? only : undefined;
  }

  private value(field: Field): string {
    const { alphabet, patterns, choices, places } = field;
    const oneOf = (options: string[]): string =>
      options.length > 1 ? `random.choice([${options.join(', ')}])` : options[0];
    const part = (each: string | Letters): string =>
      typeof each === 'string' ? JSON.stringify(each) : this.word(each);
    if (patterns) return oneOf(patterns.map((parts) => parts.map(part).join(' + ')));
    if (alphabet) return this.word({ alphabet, range: this.ranges.rangeOf(field) });
    const number = choices
      ? oneOf(choices.map(({ low, high, step }) => this.number({ low, high }, step)))
      : this.number(this.ranges.rangeOf(field));
    return places ? `f"{${number} / 10**${places}:.${places}f}"` : number;
  }

  private word({ alphabet, range }: Letters): string {
    const letters = JSON.stringify(alphabet.filter((letter) => letter !== ' ').join(''));
    return `${alphabet.includes(' ') ? 'sentence' : 'word'}(${letters}, ${this.number(range)})`;
  }

  private number({ low, high }: Pick<Range, 'low' | 'high'>, step?: Expr): string {
    const [least, most, stride = '1'] = [low, high, ...(step ? [step] : [])].map((expr) =>
      this.python.expression(expr),
    );
    if (least === most) return least;
    return stride === '1'
      ? `random.randint(${least}, ${most})`
      : `random.randrange(${least}, ${this.python.expression(plus(high, 1))}, ${stride})`;
  }
}
