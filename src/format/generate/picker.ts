import type { Random } from '../../core/random';
import { type Int, add, between, divide, greatest, least, multiply, subtract } from '../integers';
import type { Sequence } from '../sequence';
import { DeadEnd, type State } from '../state';
import type { Field, Total } from '../syntax';
import { MOST_TOKENS, type Value } from '../tree';
import { type Interval, withinQuota, withinRules } from './narrowing';
import type { Plan, Quota } from './plan';
import type { Recipe } from './recipe';
import { SCALES, type Scale } from './scales';

/** How many values beside the one that was wanted are tried, and then how many from anywhere. */
const [NEIGHBORS, STRANGERS] = [12, 40];

/** Where a token stands among those that its field gives. */
export interface Turn {
  /** In its array or column, and how long that is. */
  readonly position: number;
  readonly length: number;
  readonly sequence?: Sequence;
  /** How many more tokens of its field a total will take. */
  later(total: Total): number;
}

/** Picks single tokens, as the recipe wants them and the rules allow. */
export class Picker {
  /** The highest count so far, and its name. */
  largestCount: { name: string; value: number } = { name: '', value: 0 };
  private isFirstCount: boolean = true;
  /** For each distinct sequence, a shortcut from a taken value toward the next free one. */
  private readonly skips: WeakMap<Sequence, Map<Int, Int>> = new WeakMap();

  constructor(
    private readonly plan: Plan,
    private readonly recipe: Recipe,
    private readonly state: State,
    private readonly random: Random,
  ) {}

  /** On a second try at a line, values come from anywhere in their ranges. */
  value(field: Field, turn: Turn, isRetry: boolean): Value {
    const scale = isRetry ? 'any' : this.recipe.scaleOf(field);
    return field.alphabet ? this.word(field, turn, scale) : this.number(field, turn, scale);
  }

  count([low, high]: Interval, name: string): Int {
    const { cap, isLargest, firstCount } = this.recipe;
    const isFewest = this.isFirstCount && firstCount === 'fewest';
    const top = least(high, isFewest ? greatest(low, 1) : cap === Infinity ? high : greatest(cap, add(low, cap >> 1)));
    const value = isLargest || isFewest ? top : between(this.random, low, top);
    if (value > this.largestCount.value) this.largestCount = { name, value: Number(value) };
    return value;
  }

  countIsTaken(): void {
    this.isFirstCount = false;
  }

  private number(field: Field, turn: Turn, scale: Scale): Int {
    const { state, random, plan } = this;
    const { variable } = field;
    const isCount = plan.counts.has(variable);
    const rules = plan.rules.get(variable);
    const quotas = plan.quotas.get(variable);
    let interval = this.inOrder(
      field,
      [state.evaluate(field.range.low), state.evaluate(field.range.high)],
      turn,
      scale,
    );
    if (interval[0] > interval[1]) throw new DeadEnd();
    const share = this.recipe.isLargest && isCount ? 1 : scale === 'any' && !isCount ? 2 : undefined;
    for (const quota of quotas ?? []) {
      if (quota.total.kind === 'sum')
        interval = withinQuota(interval, variable, quota, turn.later(quota.total), share, state);
    }
    const pick = ([low, high]: Interval): Int =>
      isCount
        ? this.count([low, high], variable.name)
        : SCALES[scale](random, { low, high, position: turn.position, length: turn.length });
    const free = (value: Int): Int =>
      field.order === 'distinct' && turn.sequence ? this.nextFree(turn.sequence, value, interval) : value;

    let value = free(pick(interval));
    if (rules ?? quotas) {
      const fits = (candidate: Int): boolean =>
        candidate >= interval[0] && candidate <= interval[1] && this.fits(field, candidate, turn);
      if (!fits(value)) value = free(pick(withinRules(interval, variable, rules ?? [], state)));
      const wanted = value;
      for (let tries = 1; !fits(value); tries++) {
        if (tries > NEIGHBORS + STRANGERS) throw new DeadEnd();
        value =
          tries <= NEIGHBORS
            ? add(wanted, tries % 2 ? -(tries + 1) / 2 : tries / 2)
            : free(between(random, ...interval));
      }
    }
    if (isCount) this.countIsTaken();
    return value;
  }

  /** A rising sequence must leave room for the rest of itself. */
  private inOrder(
    { order }: Field,
    [low, high]: Interval,
    { sequence, position, length }: Turn,
    scale: Scale,
  ): Interval {
    if (order !== 'sorted' && order !== 'increasing') return [low, high];
    const [step, later] = [order === 'increasing' ? 1 : 0, length - position - 1];
    const from = sequence?.last === undefined ? low : greatest(low, add(sequence.last as Int, step));
    const to = greatest(least(from, high), subtract(high, step * later));
    const stride = greatest(1, divide(multiply(subtract(to, from), 2), later + 1));
    return [from, scale === 'any' || scale === 'rising' ? least(to, add(from, stride)) : to];
  }

  private nextFree(sequence: Sequence, wanted: Int, [low, high]: Interval): Int {
    const skips = this.skips.get(sequence) ?? new Map<Int, Int>();
    this.skips.set(sequence, skips);
    for (const start of [wanted, low]) {
      const passed: Int[] = [];
      let value = start;
      for (; !sequence.admits(value); value = skips.get(value) ?? add(value, 1)) passed.push(value);
      for (const taken of passed) skips.set(taken, value);
      if (value <= high) return value;
    }
    throw new DeadEnd();
  }

  private fits({ variable }: Field, value: Value, { sequence, position }: Turn): boolean {
    const { state, plan } = this;
    state.values[variable.slot] = value;
    const isNew = ({ total }: Quota): boolean =>
      total.kind !== 'distinct' || !state.seen[total.slot].has(state.keyOf(total, position));
    return (
      (sequence?.admits(value) ?? true) &&
      (plan.quotas.get(variable) ?? []).every(isNew) &&
      (plan.rules.get(variable) ?? []).every((rule) => state.holds(rule))
    );
  }

  private word(field: Field, turn: Turn, scale: Scale): string {
    const { state } = this;
    const lengths: Interval = [greatest(1, state.evaluate(field.range.low)), state.evaluate(field.range.high)];
    if (lengths[0] > lengths[1]) throw new DeadEnd();
    for (let tries = 0; tries < STRANGERS; tries++) {
      const length =
        tries < NEIGHBORS
          ? this.count(lengths, `|${field.variable.name}|`)
          : between(this.random, lengths[0], least(lengths[1], add(lengths[0], tries)));
      if (length > 8 * MOST_TOKENS) throw new TooLarge();
      const word = this.letters(field, Number(length), turn, tries === 0 ? scale : 'any');
      if (this.fits(field, word, turn)) return word;
    }
    throw new DeadEnd();
  }

  /** Characters that must appear are spread over all the places that are left, and those that are used up are left out. */
  private letters({ variable, alphabet = [] }: Field, length: number, turn: Turn, scale: Scale): string {
    const { state, random } = this;
    const quotas = (this.plan.quotas.get(variable) ?? []).filter(({ total }) => total.kind === 'count');
    const tallies = quotas.map(({ total, most, fewest }) => ({
      characters: alphabet.filter((character) => total.characters.includes(character)),
      need: fewest ? Number(subtract(state.evaluate(fewest), state.totals[total.slot])) : 0,
      room: most ? Number(subtract(state.evaluate(most), state.totals[total.slot])) : Infinity,
    }));
    const placesLater = quotas.length > 0 ? turn.later(quotas[0].total) * length : 0;
    const freeCharacters = (): readonly string[] =>
      alphabet.filter((character) =>
        tallies.every(({ characters, need, room }) => room > Math.max(need, 0) || !characters.includes(character)),
      );
    const pickFrom = (characters: readonly string[], position: number): string => {
      if (characters.length === 0) throw new DeadEnd();
      return characters[Number(SCALES[scale](random, { low: 0, high: characters.length - 1, position, length }))];
    };

    let free = freeCharacters();
    const letters: string[] = [];
    for (let position = 0; position < length; position++) {
      let draw = tallies.some(({ need }) => need > 0) ? random.int(1, placesLater + length - position) : Infinity;
      const due = tallies.find(({ need }) => need > 0 && ((draw -= need) <= 0 || free.length === 0));
      const letter = pickFrom(due?.characters ?? free, position);
      letters.push(letter);
      for (const tally of tallies) {
        if (!tally.characters.includes(letter)) continue;
        tally.need--;
        if (--tally.room <= 0) free = freeCharacters();
      }
    }
    return letters.join('');
  }
}

/** The input would be over MOST_TOKENS. */
export class TooLarge extends Error {}
