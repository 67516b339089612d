const NUMBER = /^([+-]?(?:\d+\.?\d*|\.\d+))(?:e([+-]?\d+))?$/i;
/** The widest tolerance that is common in statements. */
const USUAL_ERROR = 1e-4;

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
