// Each pattern of the reader stands beside examples of what it matches, and those are its tests.

/** A text that the pattern must match, or with `not` one that the whole phrase must not. */
export type Example = string | { readonly not: string };

export type PhrasePattern = readonly [pattern: RegExp, example: string, ...more: Example[]];

/** It matches wherever any of its wordings does, in any letter case. */
export interface Phrase extends RegExp {
  readonly wordings: readonly PhrasePattern[];
}

export function phrase(...wordings: PhrasePattern[]): Phrase {
  return Object.assign(new RegExp(wordings.map(([{ source }]) => source).join('|'), 'i'), { wordings });
}

/** The same pattern with the global flag, for `replace` and `matchAll`. */
export function everywhere({ source, flags }: RegExp): RegExp {
  return new RegExp(source, flags.includes('g') ? flags : `${flags}g`);
}

/** Builds a pattern from others, as in pattern`${COUNT} lines`. */
export function pattern({ raw }: TemplateStringsArray, ...parts: RegExp[]): RegExp {
  return new RegExp(String.raw({ raw }, ...parts.map(({ source }) => `(?:${source})`)));
}

/** Any of these whole words, which may be patterns themselves. */
export function words(list: string): RegExp {
  return new RegExp(String.raw`\b(?:${list.trim().split(/\s+/).join('|').replaceAll('~', ' ')})\b`);
}
