import { t } from '@vscode/l10n';
import type { Measure } from '../core/cases';
import { visit } from './cursor';
import { planOf } from './generate/plan';
import { type Int, divide, int, magnitude } from './integers';
import { type Format, type List, fieldsOf, hasFreeLength, statementsIn } from './syntax';
import type { Tree } from './tree';

/** How far an input goes in each direction, with decimals rounded down. All inputs of a format have the same measures. */
export function extentOf(format: Format, tree: Tree): Measure[] {
  const largest = format.variables.map((): Int => 0);
  const longest = new Map<List, number>();
  visit(format, tree, {
    value({ variable: { slot } }, value) {
      const measure = typeof value === 'string' ? value.length : magnitude(value);
      if (measure > largest[slot]) largest[slot] = measure;
    },
    listStart: (list, length) =>
      list.size?.kind === 'range' && longest.set(list, Math.max(length, longest.get(list) ?? 0)),
  });

  const { guides } = planOf(format);
  return statementsIn(format.root).flatMap((statement): Measure[] => {
    if (statement.kind === 'repeat' && statement.size.kind === 'range')
      return [{ name: t('rounds'), value: longest.get(statement) ?? 0, isCount: true }];
    return fieldsOf(statement).flatMap((field) => {
      const { name, slot } = field.variable;
      const isCount = guides[slot].isCount || hasFreeLength(field);
      const value = field.places ? divide(largest[slot], int(10n ** BigInt(field.places))) : largest[slot];
      const measure = { name: field.alphabet || guides[slot].lowest < 0 ? `|${name}|` : name, value, isCount };
      if (field.size?.kind !== 'range') return measure;
      return [{ name: `#${name}`, value: longest.get(field) ?? 0, isCount: true }, measure];
    });
  });
}
