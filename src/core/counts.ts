import { t } from '@vscode/l10n';

export function countOfCases(count: number): string {
  return count === 1 ? t('1 case') : t('{0} cases', count);
}
