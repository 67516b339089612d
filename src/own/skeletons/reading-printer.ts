// Python that reads an input into the statement's names.
import { hasSpaces } from '../../format/spaces';
import {
  type Block,
  type Either,
  type Field,
  type Format,
  type Graph,
  type Line,
  type Repeat,
  type Require,
  fieldsOf,
  indexOf,
  statementsIn,
} from '../../format/syntax';
import { Printer, branchFor, openingOf } from './printer';
import { ELEMENT, indented } from './python';

export class ReadingPrinter extends Printer {
  /** Words are taken as they come, wherever the lines break, unless some item runs to the end of its line. */
  private readonly isByLines: boolean;
  private readonly test: Block;
  private readonly lists: string[] = [];

  /** With `isStrict`, the code asserts the ranges and the rules. `afterTest` follows the reading of each test. */
  constructor(
    format: Format,
    private readonly isStrict: boolean,
    private readonly afterTest: readonly string[],
  ) {
    super(format);
    const fields = statementsIn(format.root).flatMap(fieldsOf);
    this.isByLines = fields.some((field) => field.size?.kind === 'range' || hasSpaces(field));
    this.test = testOf(format);
  }

  /** `text` is Python for the whole input. */
  code(text: string): string[] {
    const [queue, parts] = this.isByLines
      ? ['lines', `line.split() for line in ${text}.splitlines() if line.strip()`]
      : ['words', `${text}.split()`];
    const ending = this.isStrict && this.format.root.statements.length > 0 ? [`assert not ${queue}`] : [];
    return [`${queue} = deque(${parts})`, '', ...this.block(this.format.root), ...ending];
  }

  protected override block(block: Block): string[] {
    return [...super.block(block), ...(block === this.test ? this.afterTest : [])];
  }

  protected line(line: Line): string[] {
    return [...this.lineStart(), ...this.items(line, 0)];
  }

  protected repeat({ size, closing, body }: Repeat): string[] {
    const [queue, upcoming] = this.isByLines
      ? ['lines', 'lines[0]']
      : ['words', `[${closing.map((_, place) => `words[${place}]`).join(', ')}]`];
    const ending = this.isByLines ? ['lines.popleft()'] : closing.map(() => 'words.popleft()');
    const until = closing.length > 0 ? `${upcoming} != ${JSON.stringify(closing).replaceAll('","', '", "')}` : queue;
    const head = size.kind === 'size' ? `${this.loop(size)}:` : `while ${until}:`;
    const [only, ...others] = body.statements.filter(({ kind }) => kind !== 'require');
    const isList = body !== this.test && others.length === 0 && (only.kind === 'line' || only.kind === 'either');
    const list = isList ? this.newList('rows') : undefined;
    return [
      ...(list ? [`${list} = []`] : []),
      head,
      ...indented([...this.block(body), ...(list ? this.keeping(list, only) : [])]),
      ...(closing.length > 0 ? ending : []),
    ];
  }

  protected either(either: Either): string[] {
    const areNumbers = either.lines.every((line) => !openingOf(line).startsWith('"'));
    const branches = either.lines.flatMap((line, place) => [
      areNumbers ? branchFor(either, place) : branchFor(either, place).replace(/== (-?\d+):$/, '== "$1":'),
      ...indented([...this.items(line, 1), `query = ${tupleOf(['kind', ...this.namesOn(line)])}`]),
    ]);
    return [
      ...this.lineStart(),
      `kind = ${areNumbers ? 'int(words.popleft())' : 'words.popleft()'}`,
      ...branches,
      ...(this.isStrict ? ['else:', '    assert False, kind'] : []),
    ];
  }

  protected graph({ size, vertices, line }: Graph): string[] {
    const list = this.newList('edges');
    const most = this.python.expression(vertices);
    const body = [
      ...this.lineStart(),
      'ends = int(words.popleft()), int(words.popleft())',
      ...(this.isStrict ? [`assert 1 <= min(ends) and max(ends) <= ${most}`] : []),
      ...this.items(line, 2),
      `${list}.append(${line.items.length > 2 ? tupleOf(['*ends', ...this.namesOn(line).slice(2)]) : 'ends'})`,
    ];
    return [`${list} = []`, `${this.loop(size)}:`, ...indented(body)];
  }

  protected require({ tests }: Require): string[] {
    return this.isStrict ? [`assert ${this.python.condition(tests)}`] : [];
  }

  protected tests(): boolean {
    return this.isStrict;
  }

  protected isSet(): boolean {
    return false;
  }

  private lineStart(): string[] {
    return this.isByLines ? ['words = deque(lines.popleft())'] : [];
  }

  private items(line: Line, from: number): string[] {
    const read = line.items.slice(from).flatMap((item) => {
      if (item.kind === 'literal')
        return `${this.isStrict ? `assert words.popleft() == ${JSON.stringify(item.text)}` : 'words.popleft()'}`;
      return [
        `${this.python.name(item.variable)} = ${this.reading(item)}`,
        ...(this.isStrict ? this.assertions(item) : []),
      ];
    });
    return [...read, ...this.gatherings(line)];
  }

  private reading(field: Field): string {
    const converted = (word: string): string => (field.alphabet ? word : `${field.places ? 'float' : 'int'}(${word})`);
    if (hasSpaces(field)) return '" ".join(words)';
    if (field.size?.kind === 'range') return `[${converted('word')} for word in words]`;
    return field.size ? `[${converted('words.popleft()')} ${this.loop(field.size)}]` : converted('words.popleft()');
  }

  private assertions(field: Field): string[] {
    const { python } = this;
    const { variable, size, range, places, alphabet, order, where } = field;
    const name = python.name(variable);
    const [own, one] = size ? [variable, ELEMENT] : [undefined, name];
    const [low, high] = [range.low, range.high].map(
      (end) => python.expression(end) + (places ? ` / 10**${places}` : ''),
    );
    const measure = alphabet ? `len(${one})` : one;
    const rules = [
      low === high ? `${measure} == ${low}` : `${low} <= ${measure} <= ${high}`,
      ...(alphabet ? [`set(${one}) <= set(${JSON.stringify(alphabet.join(''))})`] : []),
      ...where.map(({ tests }) => python.condition(tests, own)),
    ];
    if (!size) return rules.map((rule) => `assert ${rule}`);
    const index = indexOf(field);
    const each = index
      ? `for ${python.name(index.variable)}, ${ELEMENT} in enumerate(${name}, ${python.expression(index.first)})`
      : `for ${ELEMENT} in ${name}`;
    return [
      ...rules.map((rule) => `assert all(${rule} ${each})`),
      ...(order && order !== 'sorted' ? [`assert len(set(${name})) == len(${name})`] : []),
      ...(order && order !== 'distinct' ? [`assert ${name} == sorted(${name})`] : []),
    ];
  }

  private keeping(list: string, statement: Block['statements'][number]): string[] {
    const names = statement.kind === 'line' ? this.namesOn(statement) : ['query'];
    return [`${list}.append(${names.length === 1 ? names[0] : tupleOf(names)})`];
  }

  private namesOn(line: Line): string[] {
    return fieldsOf(line).map(({ variable }) => this.python.name(variable));
  }

  private newList(name: string): string {
    this.lists.push(name);
    const { length } = this.lists.filter((other) => other === name);
    return length > 1 ? `${name}_${length}` : name;
  }
}

/** The block that is one test. A count and that many lines may as well be one list, so the count's name decides. */
function testOf({ root }: Format): Block {
  const [first, second, third] = root.statements.filter(({ kind }) => kind !== 'require');
  if (first?.kind === 'repeat' && first.size.kind === 'range' && !second) return first.body;
  if (second?.kind !== 'repeat' || third || fieldsOf(first).length !== 1) return root;
  const hasLines = second.body.statements.filter(({ kind }) => kind !== 'require').length > 1;
  return hasLines || /^t/i.test(fieldsOf(first)[0].variable.name) ? second.body : root;
}

function tupleOf(names: readonly string[]): string {
  return `(${names.join(', ')}${names.length === 1 ? ',' : ''})`;
}
