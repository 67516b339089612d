import type { Block, Either, Field, Format, Line, List } from './syntax';
import type { Tree, Value } from './tree';

/** Where in a tree each round of a list starts, and lastly where the list ends. */
export interface Spans {
  readonly values: number[];
  readonly shape: number[];
}

export interface Visitor {
  value?(field: Field, value: Value, at: number): void;
  literal?(text: string): void;
  lineEnd?(): void;
  choice?(either: Either, index: number): void;
  listStart?(list: List, length: number, shapeAt: number): void;
  listEnd?(list: List, spans: Spans): void;
}

export function visit({ root }: Format, tree: Tree, visitor: Visitor): void {
  new Cursor(tree, visitor).block(root);
}

/** Goes through a tree, and tells a visitor what each part is. It works out no expression. */
export class Cursor {
  constructor(
    private readonly tree: Tree,
    private readonly visitor: Visitor = {},
    public at: number = 0,
    public shapeAt: number = 0,
  ) {}

  block({ statements }: Block): void {
    for (const statement of statements) {
      if (statement.kind === 'line') this.line(statement);
      else if (statement.kind === 'either') this.either(statement);
      else if (statement.kind !== 'require') this.list(statement);
    }
  }

  round(list: List): void {
    if (list.kind === 'field') this.takeValue(list);
    else if (list.kind === 'graph') this.line(list.line);
    else this.block(list.body);
  }

  takeValue(field: Field): Value {
    const value = this.tree.values[this.at++];
    this.visitor.value?.(field, value, this.at - 1);
    return value;
  }

  takeShape(): number {
    return this.tree.shape[this.shapeAt++];
  }

  private either(either: Either): void {
    const index = this.takeShape();
    this.visitor.choice?.(either, index);
    this.line(either.lines[index]);
  }

  private line({ items }: Line): void {
    for (const item of items) {
      if (item.kind === 'literal') this.visitor.literal?.(item.text);
      else if (item.size) this.list(item);
      else this.takeValue(item);
    }
    this.visitor.lineEnd?.();
  }

  private list(list: List): void {
    const { visitor } = this;
    const length = this.takeShape();
    const spans = visitor.listEnd && { values: [this.at], shape: [this.shapeAt] };
    visitor.listStart?.(list, length, this.shapeAt - 1);
    for (let done = 0; done < length; done++) {
      this.round(list);
      spans?.values.push(this.at);
      spans?.shape.push(this.shapeAt);
    }
    if (spans) visitor.listEnd?.(list, spans);
    if (list.kind !== 'repeat' || list.closing.length === 0) return;
    for (const text of list.closing) visitor.literal?.(text);
    visitor.lineEnd?.();
  }
}
