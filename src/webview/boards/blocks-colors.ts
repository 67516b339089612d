/** Light enough for dark digits. The first few stay apart for color-blind eyes too. */
const FIRST_COLORS = ['#f5b94a', '#7cc4f2', '#f29ab5', '#6fd3a8', '#c2aaf5', '#f4ea7a', '#f59a70', '#c9d1d9'];
const GOLDEN_ANGLE = 137.508;

export function boxColor(color: number): string {
  return FIRST_COLORS[color - 1] ?? `oklch(${color % 2 ? 0.86 : 0.76} 0.12 ${(color * GOLDEN_ANGLE) % 360})`;
}
