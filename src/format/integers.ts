// Exact integers of any size. Those that a double can hold are numbers, for speed, so equal ones are always ===.
import { listOf } from '../core/lists';
import type { Random } from '../core/random';

export type Int = number | bigint;

const LARGEST = BigInt(Number.MAX_SAFE_INTEGER);
const MOST_POWER_BITS = 100_000;
/** No calculation may reach this, so that each takes a bounded time. */
const ABSURD = 1n << 200_000n;

export function int(value: bigint): Int {
  return value >= -LARGEST && value <= LARGEST ? Number(value) : value;
}

export function parseInteger(digits: string): Int {
  return digits.length < 16 ? Number(digits) || 0 : int(BigInt(digits));
}

export function add(a: Int, b: Int): Int {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b;
  return int(BigInt(a) + BigInt(b));
}

export function subtract(a: Int, b: Int): Int {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a - b)) return a - b;
  return int(BigInt(a) - BigInt(b));
}

export function multiply(a: Int, b: Int): Int {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a * b)) return a * b || 0;
  return int(BigInt(a) * BigInt(b));
}

/** Rounds down. `b` is not 0. */
export function divide(a: Int, b: Int): Int {
  if (typeof a === 'number' && typeof b === 'number') return Math.floor(a / b) || 0;
  const [x, y] = [BigInt(a), BigInt(b)];
  return int(x / y - (x % y !== 0n && x < 0n !== y < 0n ? 1n : 0n));
}

/** Undefined if it is not a whole number, or is absurdly large. */
function power(base: Int, exponent: Int): Int | undefined {
  const bits = BigInt(base).toString(2).length * Number(exponent);
  return exponent < 0 || bits > MOST_POWER_BITS ? undefined : int(BigInt(base) ** BigInt(exponent));
}

const OPERATIONS = {
  '+': add,
  '-': subtract,
  '*': multiply,
  '/': (a: Int, b: Int) => (b === 0 ? undefined : divide(a, b)),
  '%': (a: Int, b: Int) => (b === 0 ? undefined : subtract(a, multiply(divide(a, b), b))),
  '^': power,
  min: least,
  max: greatest,
};
export type Operator = keyof typeof OPERATIONS;

/** Undefined if there is no such whole number, or it is absurdly large. */
export function calculate(operator: Operator, a: Int, b: Int): Int | undefined {
  const result = OPERATIONS[operator](a, b);
  return typeof result === 'bigint' && magnitude(result) >= ABSURD ? undefined : result;
}

export function magnitude(value: Int): Int {
  return value < 0 ? -value : value;
}

export function least(a: Int, b: Int): Int {
  return a < b ? a : b;
}

export function greatest(a: Int, b: Int): Int {
  return a > b ? a : b;
}

export function clamp(value: Int, low: Int, high: Int): Int {
  return greatest(low, least(value, high));
}

export function between(random: Random, low: Int, high: Int): Int {
  const span = subtract(high, low);
  return add(low, typeof span === 'number' ? random.int(0, span) : upTo(random, span));
}

function upTo(random: Random, span: bigint): Int {
  const groups = listOf(span.toString(16).length / 7 + 1, () =>
    random
      .int(0, 16 ** 7 - 1)
      .toString(16)
      .padStart(7, '0'),
  );
  return int(BigInt(`0x${groups.join('')}`) % (span + 1n));
}

/** A decimal is held as a whole number of its last place. */
export function decimalText(value: Int, places: number): string {
  const digits = String(magnitude(value)).padStart(places + 1, '0');
  return `${value < 0 ? '-' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** Undefined if it is not a decimal of at most that many places. */
export function parseDecimal(text: string, places: number): Int | undefined {
  const [, whole, fraction = ''] = /^(-?\d+)(?:\.(\d+))?$/.exec(text) ?? [];
  return whole === undefined || fraction.length > places
    ? undefined
    : parseInteger(whole + fraction.padEnd(places, '0'));
}
