const NUMBER = /^([+-]?(?:\d+\.?\d*|\.\d+))(?:e([+-]?\d+))?$/i;
/** The widest tolerance that is common in statements. */
const USUAL_ERROR = 1e-4;
/** The tolerances that statements commonly allow, the narrowest first. */
const TOLERANCES = [1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1];
/** An error that is worked out in doubles may be off by this much. */
const NOISE = 1e-14;
/** No judge reads a number whose exponent is beyond this. */
const MOST_EXPONENT = 5000;

/** `digits` times 10 to the `exponent`. */
interface Exact {
  readonly digits: bigint;
  readonly exponent: number;
}

/** Whether the absolute or the relative error is at most the tolerance. It is exact: 10^18 is not within 0 of 10^18 + 1. */
export function isWithin(tolerance: number, right: string, printed: string): boolean {
  const error = decimalError(right, printed);
  if (Math.abs(error - tolerance) > NOISE || Number.isNaN(error)) return error < tolerance;
  const numbers = [right, printed, String(tolerance)].map(exactOf);
  if (
    numbers.some(
      ({ digits, exponent }) => digits !== 0n && Math.abs(exponent) > MOST_EXPONENT + printed.length + right.length,
    )
  )
    return false;
  const least = Math.min(0, ...numbers.map(({ digits, exponent }) => (digits === 0n ? 0 : exponent)));
  const [one, wanted, given, allowed] = [{ digits: 1n, exponent: 0 }, ...numbers].map(({ digits, exponent }) =>
    digits === 0n ? 0n : digits * 10n ** BigInt(exponent - least),
  );
  const absolute = (value: bigint): bigint => (value < 0n ? -value : value);
  const scale = absolute(wanted) > one ? absolute(wanted) : one;
  return absolute(wanted - given) * one <= allowed * scale;
}

/** The narrowest of the usual tolerances under which two near decimals match. */
export function toleranceFor(right: string, printed: string): number {
  return TOLERANCES.find((tolerance) => isWithin(tolerance, right, printed)) ?? 1;
}

function exactOf(word: string): Exact {
  const [, mantissa = '0', exponent = '0'] = NUMBER.exec(word) ?? [];
  const [whole, fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

/** The absolute or the relative error, whichever is less. Infinity unless both words are numbers. */
export function decimalError(right: string, printed: string): number {
  const [wanted, given] = [NUMBER.exec(right), NUMBER.exec(printed)];
  if (!wanted || !given) return Infinity;
  // Both are scaled down alike where a double could not hold the answer.
  const digits = wanted[1].replace(/^[+-]?0*|\..*/g, '').length + Number(wanted[2] ?? 0);
  const shift = Math.max(0, digits - 100);
  const [a, b] = [wanted, given].map(([, mantissa, exponent = '0']) =>
    Number(`${mantissa}e${Number(exponent) - shift}`),
  );
  return Math.abs(a - b) / Math.max(1, Math.abs(a));
}

/** Whether two decimals are near, or the answer is the printed one with fewer places. */
export function mayBeRounding(right: string, printed: string): boolean {
  const [places, printedPlaces] = [right, printed].map((word) => /\.(\d+)$/.exec(word)?.[1].length ?? 0);
  // 1e+09 for a whole number is a mistake.
  if (!right.includes('.') && printedPlaces === 0) return false;
  const isRounded =
    places > 0 && printedPlaces > places && Math.abs(Number(right) - Number(printed)) <= 0.5 / 10 ** places;
  return isRounded || decimalError(right, printed) <= USUAL_ERROR;
}
