import { t } from '@vscode/l10n';

/** In the order in which each needs all those before it. */
export const COLORS = ['blue', 'red', 'green', 'yellow'] as const;
export type Color = (typeof COLORS)[number];

export function colorName(color: Color): string {
  return { blue: t('blue'), red: t('red'), green: t('green'), yellow: t('yellow') }[color];
}
