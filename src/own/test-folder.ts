// Finds the tests in a folder, under the names that common judges give them.
import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { t } from '@vscode/l10n';
import { Trouble } from '../core/trouble';

/** How an input is named, and what its answer may then be called. Letter case does not matter. */
const NAMINGS: readonly (readonly [input: RegExp, answers: readonly string[]])[] = [
  [/^(.*\/)?in\/([^/]+)\.in$/, ['$1out/$2.out', '$1in/$2.out', '$1in/$2.ans']],
  [/^(.*)\.in$/, ['$1.out', '$1.ans']],
  [/^(.*\/)?input(\d+)\.txt$/, ['$1output$2.txt']],
  [/^((?:.*\/)?\d+)$/, ['$1.a']],
];

export interface TestFiles {
  /** Its path below the folder. */
  readonly name: string;
  readonly input: string;
  readonly answers: readonly string[];
}

/** Those of its subfolders too, in the order of their numbers. Throws Trouble if there are none. */
export function findTests(folder: string): TestFiles[] {
  const names = filesBelow(folder).sort(new Intl.Collator('en', { numeric: true }).compare);
  const byLowerName = new Map(names.map((name) => [name.toLowerCase(), join(folder, name)]));
  const tests = names.flatMap((name) => {
    const lower = name.toLowerCase();
    const [pattern, answers] = NAMINGS.find(([input]) => input.test(lower)) ?? [];
    if (!pattern || !answers) return [];
    const found = answers.flatMap((answer) => byLowerName.get(lower.replace(pattern, answer)) ?? []);
    return { name, input: join(folder, name), answers: found };
  });
  if (tests.length === 0) throw new Trouble(t('{0} has no tests, such as 1.in and 1.out.', folder));
  return tests;
}

/** With forward slashes. What is hidden, or comes of packing on a Mac, is left out. */
export function filesBelow(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => !entry.isDirectory())
      .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).split(sep))
      .filter((parts) => !parts.some((part) => /^(\.|__MACOSX$)/.test(part)))
      .map((parts) => parts.join('/'));
  } catch {
    throw new Trouble(t('The folder {0} cannot be read.', folder));
  }
}
