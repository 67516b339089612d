import { t } from '@vscode/l10n';
import { planOf } from './generate/plan';
import { type Int, greatest } from './integers';
import { type Block, type Expr, type Field, type Format, type Line, type Repeat, statementsIn } from './syntax';
import { type LineValues, type Tree, chosenLine } from './tree';

export interface Measure {
  readonly name: string;
  readonly value: Int;
  /** Whether the size of the input depends on it. */
  readonly isCount: boolean;
}

/** How far an input goes in each direction. Every input of a format has the same measures, in the same order. */
export function extentOf(format: Format, tree: Tree): Measure[] {
  const largest = new Map<Field | Repeat, Int>();
  const note = (key: Field | Repeat, value: Int): unknown => largest.set(key, greatest(largest.get(key) ?? 0, value));
  const line = ({ items }: Line, values: LineValues): void =>
    items.forEach((item, index) => {
      if (item.kind === 'field')
        for (const value of [values[index]].flat())
          note(item, typeof value === 'string' ? value.length : value < 0 ? -value : value);
    });
  const block = ({ statements }: Block, part: Tree): void =>
    statements.forEach((statement, index) => {
      const values = part[index] as LineValues;
      if (statement.kind === 'line') line(statement, values);
      if (statement.kind === 'either') line(chosenLine(statement, values), values);
      if (statement.kind === 'graph') for (const edge of values) line(statement.line, edge as LineValues);
      if (statement.kind !== 'repeat') return;
      note(statement, values.length);
      for (const round of part[index] as Tree[]) block(statement.body, round);
    });
  block(format.root, tree);
  const { counts } = planOf(format);
  const isNegative = (low: Expr): boolean => low.kind === 'operation' && low.operator === '-';
  return statementsIn(format.root).flatMap((statement): Measure[] => {
    if (statement.kind === 'repeat' && statement.rounds.kind === 'range')
      return [{ name: t('rounds'), value: largest.get(statement) ?? 0, isCount: true }];
    return (statement.kind === 'line' ? statement.items : [])
      .filter((item) => item.kind === 'field')
      .map((field) => ({
        name: field.alphabet || isNegative(field.range.low) ? `|${field.variable.name}|` : field.variable.name,
        value: largest.get(field) ?? 0,
        isCount: field.alphabet ? field.range.low !== field.range.high : counts.has(field.variable),
      }));
  });
}
