import type { Random } from '../../core/random';
import { type Budget, workOf } from '../budget';
import { domainOf } from '../domain';
import { type Int, add, between, divide, greatest, least, multiply, subtract } from '../integers';
import type { Loop, Sequence } from '../loop';
import { NumberChoices } from '../number-choices';
import { hasSpaces, withSingleSpaces } from '../spaces';
import { DeadEnd, type State } from '../state';
import { type Field, type Total, hasFreeLength, isWithin } from '../syntax';
import type { Value } from '../tree';
import { trendOf, withinWhere } from '../where';
import { type Pattern, WordPatterns, lengthsOf } from '../word-patterns';
import { Tallies, spell, spellPattern } from './letters';
import { type Interval, mirrored, paced, withinQuota, withinRules } from './narrowing';
import { onChoices, pickNumber } from './pick-choice';
import { type Plan, type Quota, inequalitiesOf } from './plan';
import type { Recipe } from './recipe';
import { type Pick, SCALES, type Scale, pickBy } from './scales';

/** How many values beside the one that was wanted are tried, and then how many from anywhere. */
const [NEIGHBORS, STRANGERS] = [12, 40];
/** A line that came to nothing is tried with these in turn. The ends of ranges often leave room where chance does not. */
const RETRY_SCALES: readonly Scale[] = ['any', 'any', 'low', 'any', 'any', 'high'];
/** Made once, since a stack trace costs more than a whole try. */
export const NO_WAY_ON = new DeadEnd();

/** Picks single tokens, as the recipe wants them and the rules allow. */
export class Picker {
  /** The highest count so far, and its name. */
  largestCount: { name: string; value: number } = { name: '', value: 0 };
  /** How often the line in hand has come to nothing. */
  retries: number = 0;
  private isFirstCount: boolean = true;
  /** For each name that makes the input large, how often it was near its top, and how often not. */
  private readonly reaches: Map<Field, { near: number; short: number }> = new Map();
  /** The recipe's way with each name, by slot. */
  private readonly picks: Pick[] = [];
  /** For each distinct sequence, a shortcut from a taken value toward the next free one. */
  private readonly skips: WeakMap<Sequence, Map<Int, Int>> = new WeakMap();

  constructor(
    private readonly plan: Plan,
    private readonly recipe: Recipe,
    private readonly state: State,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {}

  /** Whether nearly all counts were near their tops. Without counts, each name must have been there once. */
  get hasReachedTops(): boolean {
    return [...this.reaches.values()].every(({ near, short }) => (this.plan.hasCounts ? near >= 9 * short : near > 0));
  }

  rounds(name: string, low: Int, high: Int): Int {
    if (low > high) throw NO_WAY_ON;
    const count = this.count(low, high);
    this.noteCount(name, count);
    this.isFirstCount = false;
    return count;
  }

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
      this.budget.spend(1.25 + letters / 4 + (pattern?.length ?? 0));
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
    const length = tries < NEIGHBORS ? this.count(low, top) : between(this.random, low, least(high, add(low, tries)));
    if (length > this.largestCount.value) this.noteCount(`|${variable.name}|`, length);
    if (low < high) this.noteReach(field, length, high);
    return Number(length);
  }

  private sourceOf(field: Field, length: number, loop: Loop): readonly string[] | Tallies {
    const { state } = this;
    const { alphabet = [], totals } = field;
    if (totals.length === 0) return alphabet;
    const quotas = this.quotasOf(field).filter(({ total, isSum }) => total.kind === 'count' && !isSum);
    if (quotas.length === 0) return alphabet;
    this.budget.spend(length / 4 + quotas.length);
    const tallies = quotas.map(({ total, most, fewest }) => ({
      characters: total.characters.filter((character) => alphabet.includes(character)),
      need: fewest ? Number(subtract(state.evaluate(fewest), state.totals[total.slot])) : 0,
      room: most ? Number(subtract(state.evaluate(most), state.totals[total.slot])) : Infinity,
    }));
    const places = Math.min((laterTurns(loop, quotas[0].total) + 1) * length, Number.MAX_SAFE_INTEGER);
    return new Tallies(alphabet, tallies, places);
  }

  private boundNumber(field: Field, range: Interval, loop: Loop): Int {
    const { state, random, recipe } = this;
    const { variable } = field;
    const { isCount, rules, bounds } = this.plan.guides[variable.slot];
    const isSize = recipe.isLargest && (isCount || !this.plan.hasCounts);
    const share = isCount ? (isSize ? 1 : undefined) : this.pickOf(field) === SCALES.any ? 2 : undefined;
    const domain = domainOf(field, state);
    const choices = domain instanceof NumberChoices ? domain : undefined;
    if (choices) this.budget.spend(2);
    const ordered = withinWhere(field, this.inOrder(field, onChoices(range, choices), loop, choices), state);
    let interval = this.withinQuotas(field, onChoices(ordered, choices), loop, share);
    if (isSize) interval = withinRules(interval, variable, bounds, state);
    interval = onChoices(interval, choices);
    const [low, high] = interval;
    if (low > high) throw NO_WAY_ON;
    const free = (value: Int): Int => this.nextFree(field, loop, value, interval, choices);
    const pick = (from: Interval): Int => {
      if (isCount) return free(choices ? (choices.atMost(this.count(...from)) ?? low) : this.count(...from));
      return free(pickNumber(from, choices, this.pickOf(field), random, loop));
    };
    const fits = (value: Int): boolean =>
      value >= low && value <= high && choices?.has(value) !== false && this.fits(field, value, loop);

    let value = pick(interval);
    if (!fits(value)) {
      const inequalities = isSize ? [] : rules.flatMap(inequalitiesOf).map((test) => ({ tests: [test] }));
      const wanted = (value = pick(withinRules(interval, variable, inequalities, state)));
      const mostTries = subtract(high, low) <= NEIGHBORS / 2 ? NEIGHBORS : NEIGHBORS + STRANGERS;
      for (let tries = 1; !fits(value); tries++) {
        if (tries > mostTries) throw NO_WAY_ON;
        const offset = multiply(tries % 2 ? -(tries + 1) / 2 : tries / 2, choices?.step ?? 1);
        const near = tries <= NEIGHBORS ? add(wanted, offset) : pickNumber(interval, choices, between, random, loop);
        // Among distinct values, the one that fits may be the last that is free, and far off.
        value = field.order === 'distinct' ? free(near < low || near > high ? low : near) : near;
      }
    }
    if (isSize) this.noteReach(field, value, high);
    if (isCount) this.noteCount(variable.name, value);
    if (isCount) this.isFirstCount = false;
    return value;
  }

  private pickOf(field: Field): Pick {
    if (this.retries > 0) return SCALES[RETRY_SCALES[(this.retries - 1) % RETRY_SCALES.length]];
    return (this.picks[field.variable.slot] ??= pickBy(this.recipe.scaleOf(field)));
  }

  private get wantsFewest(): boolean {
    return this.isFirstCount && this.recipe.firstCount === 'fewest';
  }

  private count(low: Int, high: Int): Int {
    const { cap, isLargest } = this.recipe;
    if (this.wantsFewest) return least(high, greatest(low, 1));
    const top = cap === Infinity ? high : least(high, greatest(cap, add(low, cap >> 1)));
    return isLargest ? top : between(this.random, low, top);
  }

  private noteCount(name: string, count: Int): void {
    if (count > this.largestCount.value) this.largestCount = { name, value: Number(count) };
  }

  private noteReach(field: Field, value: Int, high: Int): void {
    const top = this.plan.hasCounts ? this.count(field.alphabet ? 1 : value, high) : high;
    const reach = this.reaches.get(field) ?? { near: 0, short: 0 };
    this.reaches.set(field, reach);
    reach[subtract(top, value) <= greatest(2, divide(top, 10)) ? 'near' : 'short']++;
  }

  private quotasOf({ variable }: Field): readonly Quota[] {
    const { quotas } = this.plan.guides[variable.slot];
    return quotas.length === 0 ? quotas : quotas.filter(({ unless }) => !this.state.holds(unless));
  }

  private withinQuotas(field: Field, interval: Interval, loop: Loop, share: number | undefined): Interval {
    for (const quota of this.quotasOf(field)) {
      if (!quota.isSum) continue;
      this.budget.spend(3);
      interval = withinQuota(interval, field.variable, quota, laterTurns(loop, quota.total), share, this.state);
    }
    return interval;
  }

  /** A rising or falling sequence must leave room for the rest of itself. */
  private inOrder(field: Field, range: Interval, loop: Loop, choices: NumberChoices | undefined): Interval {
    const trend = trendOf(field, this.state);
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

  private nextFree(field: Field, loop: Loop, wanted: Int, [low, high]: Interval, choices?: NumberChoices): Int {
    const sequence = field.order === 'distinct' ? loop.sequenceOf(field) : undefined;
    if (!sequence || sequence.admits(wanted)) return wanted;
    const skips = this.skips.get(sequence) ?? new Map<Int, Int>();
    this.skips.set(sequence, skips);
    const after = (value: Int): Int => choices?.atLeast(add(value, 1)) ?? add(value, 1);
    for (const start of [wanted, low]) {
      const passed: Int[] = [];
      let value = start;
      for (; !sequence.admits(value); value = skips.get(value) ?? after(value)) passed.push(value);
      for (const taken of passed) skips.set(taken, value);
      if (value <= high) return value;
    }
    throw NO_WAY_ON;
  }

  private fits(field: Field, value: Value, loop: Loop): boolean {
    const { state } = this;
    const { rules, quotas } = this.plan.guides[field.variable.slot];
    if (!field.order && rules.length + quotas.length === 0) return true;
    this.budget.spend((field.order === 'distinct' ? 5 : 1) * (typeof value === 'string' ? 1 : workOf(value)));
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
