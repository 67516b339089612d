// Says in the format's words what a claim asks beyond the ranges.
import { MIRRORED } from '../format/syntax';
import { type StatedComparison, namesOf } from './chains';
import { type Claim, type Trait, holdsFor } from './claims';
import type { DraftRule } from './draft';
import { type DraftField, measureOf } from './fields';
import { isConstant, textOf, uses } from './formula';
import { OVER_TESTS } from './phrases/values';
import type { InputShape } from './shape';
import { INDEX } from './subjects';

const NEIGHBOR_RELATIONS: Partial<Record<Trait, string>> = { decreasing: '<', falling: '<=', changing: '!=' };

/** None, if there is no way to say it. */
export function rulesFor(claim: Claim, shape: InputShape, fields: readonly DraftField[]): DraftRule[] {
  switch (claim.kind) {
    case 'comparison':
      return comparisonRules(
        claim.options,
        OVER_TESTS.test(claim.sentence.text),
        shape,
        fields.filter((field) => holdsFor(claim, field)),
      );
    case 'trait':
      return traitRules(claim.trait, claim.fields);
    case 'choice':
      return [{ kind: 'values', on: claim.field, text: choiceText(claim.values, claim.field) }];
    case 'graph':
      return [];
  }
}

function comparisonRules(
  options: readonly StatedComparison[],
  isOverTests: boolean,
  { parts, tests }: InputShape,
  fields: readonly DraftField[],
): DraftRule[] {
  const names = options.flatMap(namesOf);
  const last = fields.findLast((field) => names.includes(measureOf(field)));
  if (!last) return [];
  const text = options.map(comparisonText).join(' or ');
  if (options.some(({ left, right }) => uses(left, 'sum') || uses(right, 'sum'))) {
    const isInTests = tests !== undefined && parts.indexOf(last.part) >= tests.from;
    const isOfOneTest = options.some(({ left, right }) => !isConstant(left) && !isConstant(right)) || !isOverTests;
    return [{ kind: 'require', on: isInTests && !(last.isMany && isOfOneTest) ? 'tests' : last.part, text }];
  }
  const namesakes = fields.filter(({ name }) => name === last.name);
  if (!last.size && !last.line.opening) return namesakes.map(({ line }) => ({ kind: 'require', on: line, text }));
  // An element is compared with the one at its place in another list.
  const lists = fields.filter(({ size, name }) => size && name !== last.name).map(({ name }) => name);
  const condition = text.replace(/\w+/g, (word) => (lists.includes(word) ? `${word}[${INDEX}]` : word));
  // Conditions are joined with "and", which would bind more tightly than an "or".
  return options.length > 1 ? [] : namesakes.map((field) => ({ kind: 'where', on: field, text: condition }));
}

function comparisonText({ left, relation, right }: StatedComparison): string {
  const [from, to] = [textOf(left), textOf(right)];
  // Two words that differ need not differ in length.
  if (relation === '!=') return `${from} != ${to}`.replace(/^len\((\w+)\) != len\((\w+)\)$/, '$1 != $2');
  return isConstant(left) ? `${to} ${MIRRORED[relation]} ${from}` : `${from} ${relation} ${to}`;
}

function traitRules(trait: Trait, fields: readonly DraftField[]): DraftRule[] {
  const names = fields.map(({ name }) => name);
  if (fields.length === 0) return [];
  if (trait === 'unpadded') return fields.map((field) => ({ kind: 'unpadded', on: field, text: '' }));
  if (trait === 'distinct' && fields.every(({ isMany }) => !isMany)) {
    const after = fields[fields.length - 1].line;
    return names.flatMap((name, index) =>
      names.slice(0, index).map((other): DraftRule => ({ kind: 'require', on: after, text: `${other} != ${name}` })),
    );
  }
  if (!fields.every(({ isMany }) => isMany)) return [];
  if (trait !== 'permutation' && fields.length > 1) {
    const isTuple = trait === 'distinct' && fields.every(({ line, size }) => line === fields[0].line && !size);
    return isTuple ? [{ kind: 'require', on: fields[0].part, text: `distinct(${names.join(', ')})` }] : [];
  }
  return fields.map((field): DraftRule => {
    const { name } = field;
    const toNeighbor = NEIGHBOR_RELATIONS[trait];
    if (toNeighbor) return { kind: 'where', on: field, text: `${name} ${toNeighbor} ${name}[i-1]` };
    return { kind: 'order', on: field, text: trait === 'permutation' ? 'distinct' : trait };
  });
}

function choiceText(values: readonly string[], { isWord }: DraftField): string {
  const isRun = !isWord && values.every((value, index) => Number(value) === Number(values[0]) + index);
  return isRun
    ? `${values[0]}..${values[values.length - 1]}`
    : values.map((value) => (isWord ? `"${value}"` : value)).join(' | ');
}
