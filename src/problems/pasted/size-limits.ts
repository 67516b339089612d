import { t } from '@vscode/l10n';

export const MAX_TEXT_LENGTH = 16 * 1024 * 1024;
export const MAX_CASES = 100_000;

export function tooMuchText(): string {
  return t('The input is over the size limit of 16 MB.');
}

export function tooManyCases(): string {
  return t('The input is over the size limit of {0} cases.', MAX_CASES);
}
