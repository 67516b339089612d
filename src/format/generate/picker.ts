import type { Random } from '../../core/random';
import { type Budget, WORK, workOf } from '../budget';
import { domainOf } from '../domain';
import { type Int, add, between, divide, greatest, least, multiply, subtract } from '../integers';
import type { Loop } from '../loop';
import { NumberChoices } from '../number-choices';
import { hasSpaces, withSingleSpaces } from '../spaces';
import { NO_WAY_ON, type State } from '../state';
import { type Field, type Total, hasFreeLength, isWithin } from '../syntax';
import type { Value } from '../tree';
import { directionOf, withinWhere } from '../where';
import { type Pattern, WordPatterns, lengthsOf } from '../word-patterns';
import type { CountPicker } from './counts';
import { nextFree } from './free-values';
import { LetterQuotas, spell, spellPattern } from './letters';
import { type Interval, mirrored, paced, withinQuota, withinRules } from './narrowing';
import { onChoices, pickNumber } from './pick-choice';
import { type GenerationPlan, type Quota, inequalitiesOf } from './plan';
import type { Recipe } from './recipe';
import type { Retries } from './retries';
import { type Pick, SCALES, pickBy } from './scales';

/** How many values beside the one that was wanted are tried, and then how many from anywhere. */
const [NEIGHBORS, STRANGERS] = [12, 40];

/** Picks single tokens, as the recipe wants them and the rules allow. */
export class Picker {
  /** The recipe's way with each name, by slot. */
  private readonly picks: Pick[] = [];

  constructor(
    private readonly plan: GenerationPlan,
    private readonly recipe: Recipe,
    private readonly state: State,
    private readonly random: Random,
    private readonly budget: Budget,
    private readonly counts: CountPicker,
    private readonly retries: Retries,
  ) {}

  number(field: Field, loop: Loop): Int {
    const { isCount, rules, quotas } = this.plan.guides[field.variable.slot];
    const low = this.state.evaluate(field.range.low);
    const high = this.state.evaluate(field.range.high);
    if (low > high) throw NO_WAY_ON;
    const isFree =
      this.plan.hasCounts && !isCount && !field.order && !field.choices && rules.length + quotas.length === 0;
    return isFree ? this.pickOf(field)(this.random, low, high, loop) : this.boundNumber(field, [low, high], loop);
  }

  /** `lettersOf` says how many of its characters to make. A word that is cut short is held to no rule. */
  word(field: Field, loop: Loop, lettersOf: (length: number) => number): string {
    const { random, state } = this;
    for (let tries = 0; tries < STRANGERS; tries++) {
      const pick = tries === 0 ? this.pickOf(field) : between;
      const pattern = this.pattern(field, pick, loop, tries);
      const low = pattern ? lengthsOf(pattern)[0] : state.evaluate(field.range.low);
      const high = pattern ? lengthsOf(pattern)[1] : state.evaluate(field.range.high);
      const length = this.wordLength(field, greatest(1, low), high, loop, tries);
      const letters = lettersOf(length);
      this.budget.spend(WORK.word + letters * WORK.letter + (pattern?.length ?? 0));
      if (letters < length) return spell(letters, this.sourceOf(field, letters, loop), pick, random);
      let word = pattern
        ? spellPattern(pattern, length, pick, random)
        : spell(length, this.sourceOf(field, length, loop), pick, random);
      if (!pattern && hasSpaces(field)) word = withSingleSpaces(word, field.alphabet);
      if (this.fits(field, word, loop)) return word;
    }
    throw NO_WAY_ON;
  }

  private pattern(field: Field, pick: Pick, loop: Loop, tries: number): Pattern | undefined {
    const domain = domainOf(field, this.state);
    if (!(domain instanceof WordPatterns)) return undefined;
    const { patterns } = domain;
    if (patterns.length === 0) throw NO_WAY_ON;
    if (this.recipe.isLargest && tries === 0 && loop.length === 1 && hasFreeLength(field))
      return patterns.reduce((longest, one) => (lengthsOf(one)[1] > lengthsOf(longest)[1] ? one : longest));
    return patterns[Number(pick(this.random, 0, patterns.length - 1, loop))];
  }

  private wordLength(field: Field, low: Int, high: Int, loop: Loop, tries: number): number {
    const { variable } = field;
    const { rules, bounds, quotas } = this.plan.guides[variable.slot];
    if (low > high) throw NO_WAY_ON;
    if (bounds.length + quotas.length > 0) {
      const allowed = withinRules([low, high], variable, bounds, this.state);
      [low, high] = this.withinQuotas(field, allowed, loop, this.recipe.isLargest ? 1 : undefined);
    }
    // A rule may want a length just below the top, such as an odd one.
    const top = rules.length > 0 ? greatest(low, subtract(high, tries >> 1)) : high;
    const length =
      tries < NEIGHBORS ? this.counts.pick(low, top) : between(this.random, low, least(high, add(low, tries)));
    this.counts.noteLength(`|${variable.name}|`, length);
    if (low < high) this.counts.noteReach(field, length, high);
    return Number(length);
  }

  private sourceOf(field: Field, length: number, loop: Loop): readonly string[] | LetterQuotas {
    const { state } = this;
    const { alphabet = [], totals } = field;
    if (totals.length === 0) return alphabet;
    const quotas = this.quotasOf(field).filter(({ total, isSum }) => total.kind === 'count' && !isSum);
    if (quotas.length === 0) return alphabet;
    this.budget.spend(length * WORK.letter + quotas.length);
    const tallies = quotas.map(({ total, most, fewest }) => ({
      characters: total.characters.filter((character) => alphabet.includes(character)),
      need: fewest ? Number(subtract(state.evaluate(fewest), state.totals[total.slot])) : 0,
      room: most ? Number(subtract(state.evaluate(most), state.totals[total.slot])) : Infinity,
    }));
    const places = Math.min((laterTurns(loop, quotas[0].total) + 1) * length, Number.MAX_SAFE_INTEGER);
    return new LetterQuotas(alphabet, tallies, places);
  }

  /** A number that counts something, or that a rule, an order or a total ties to others. */
  private boundNumber(field: Field, range: Interval, loop: Loop): Int {
    const { state, random, counts } = this;
    const { variable } = field;
    const { isCount, rules } = this.plan.guides[variable.slot];
    const isSize = this.recipe.isLargest && (isCount || !this.plan.hasCounts);
    const domain = domainOf(field, state);
    const choices = domain instanceof NumberChoices ? domain : undefined;
    const interval = this.narrowed(field, range, loop, choices, isSize);
    const [low, high] = interval;

    const sequence = field.order === 'distinct' ? loop.sequenceOf(field) : undefined;
    const free = (value: Int): Int => (sequence ? nextFree(sequence, value, interval, choices) : value);
    const pick = (from: Interval): Int => {
      if (isCount) return free(choices ? (choices.atMost(counts.pick(...from)) ?? low) : counts.pick(...from));
      return free(pickNumber(from, choices, this.pickOf(field), random, loop));
    };
    const fits = (value: Int): boolean =>
      value >= low && value <= high && choices?.has(value) !== false && this.fits(field, value, loop);

    let value = pick(interval);
    if (!fits(value)) {
      const inequalities = isSize ? [] : rules.flatMap(inequalitiesOf).map((test) => ({ tests: [test] }));
      const wanted = (value = pick(withinRules(interval, variable, inequalities, state)));
      for (let tries = 1; !fits(value); tries++) {
        const other = this.otherValue(wanted, tries, interval, choices, loop);
        // Among distinct values, the one that fits may be the last that is free, and far off.
        value = field.order === 'distinct' ? free(other < low || other > high ? low : other) : other;
      }
    }
    if (isSize) counts.noteReach(field, value, high);
    if (isCount) counts.take(variable.name, value);
    return value;
  }

  /** What the field's order, its `where` and its totals leave of the range. A size must also leave room for later rules. */
  private narrowed(
    field: Field,
    range: Interval,
    loop: Loop,
    choices: NumberChoices | undefined,
    isSize: boolean,
  ): Interval {
    const { state } = this;
    const { isCount, bounds } = this.plan.guides[field.variable.slot];
    // Of what a total has left, a size takes its even share, and a random value up to twice that.
    const share = isCount ? (isSize ? 1 : undefined) : this.pickOf(field) === SCALES.any ? 2 : undefined;
    if (choices) this.budget.spend(WORK.choices);
    const ordered = withinWhere(field, this.inOrder(field, onChoices(range, choices), loop, choices), state);
    const shared = this.withinQuotas(field, onChoices(ordered, choices), loop, share);
    const interval = onChoices(isSize ? withinRules(shared, field.variable, bounds, state) : shared, choices);
    if (interval[0] > interval[1]) throw NO_WAY_ON;
    return interval;
  }

  /** The neighbors of `wanted` come first, as -1, +1, -2, +2, and then values from anywhere, unless the neighbors were all there is. */
  private otherValue(
    wanted: Int,
    tries: number,
    interval: Interval,
    choices: NumberChoices | undefined,
    loop: Loop,
  ): Int {
    const isNarrow = subtract(interval[1], interval[0]) <= NEIGHBORS / 2;
    if (tries > (isNarrow ? NEIGHBORS : NEIGHBORS + STRANGERS)) throw NO_WAY_ON;
    if (tries > NEIGHBORS) return pickNumber(interval, choices, between, this.random, loop);
    return add(wanted, multiply(tries % 2 ? -(tries + 1) / 2 : tries / 2, choices?.step ?? 1));
  }

  private pickOf(field: Field): Pick {
    const { scale } = this.retries;
    return scale ? SCALES[scale] : (this.picks[field.variable.slot] ??= pickBy(this.recipe.scaleOf(field)));
  }

  private quotasOf({ variable }: Field): readonly Quota[] {
    const { quotas } = this.plan.guides[variable.slot];
    return quotas.length === 0 ? quotas : quotas.filter(({ unless }) => !this.state.holds(unless));
  }

  private withinQuotas(field: Field, interval: Interval, loop: Loop, share: number | undefined): Interval {
    for (const quota of this.quotasOf(field)) {
      if (!quota.isSum) continue;
      this.budget.spend(WORK.quota);
      interval = withinQuota(interval, field.variable, quota, laterTurns(loop, quota.total), share, this.state);
    }
    return interval;
  }

  /** A rising or falling sequence must leave room for the rest of itself. */
  private inOrder(field: Field, range: Interval, loop: Loop, choices: NumberChoices | undefined): Interval {
    const trend = directionOf(field, this.state);
    if (!trend) return range;
    const step = choices?.step ?? 1;
    const gap = multiply(divide(add(trend.gap, subtract(step, 1)), step), step);
    const later = loop.length - loop.position - 1;
    const last =
      field.size && loop.position > 0 ? this.state.values[field.variable.slot] : loop.sequenceOf(field)?.last;
    const pick = this.pickOf(field);
    if (typeof last === 'string') return range;
    if (trend.rises) return paced(range, last, gap, later, pick === SCALES.any || pick === SCALES.rising);
    const spreads = pick === SCALES.any || pick === SCALES.falling;
    return mirrored(paced(mirrored(range), last && subtract(0, last), gap, later, spreads));
  }

  private fits(field: Field, value: Value, loop: Loop): boolean {
    const { state } = this;
    const { rules, quotas } = this.plan.guides[field.variable.slot];
    if (!field.order && rules.length + quotas.length === 0) return true;
    this.budget.spend(
      (field.order === 'distinct' ? WORK.distinct : 1) * (typeof value === 'string' ? 1 : workOf(value)),
    );
    state.values[field.variable.slot] = value;
    const isNew = ({ total }: Quota): boolean =>
      total.kind !== 'distinct' || !state.seen[total.slot]?.has(state.keyOf(total, field.size ? loop.position : 0));
    return (
      loop.sequenceOf(field)?.admits(value) !== false &&
      this.quotasOf(field).every(isNew) &&
      rules.every((rule) => state.holds(rule))
    );
  }
}

/** How many more times the token in hand comes before a total starts afresh, if later rounds are like this one. */
function laterTurns({ list, outer, length, position }: Loop, total: Total): number {
  if (!list || !outer || (list.kind !== 'field' && isWithin(total.block, list.body))) return 0;
  return Math.min(Number.MAX_SAFE_INTEGER, laterTurns(outer, total) * length + (length - position - 1));
}
