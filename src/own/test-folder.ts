// Finds the tests in a folder, under the names that common judges give them.
import { t } from '@vscode/l10n';
import { readdirSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { inNaturalOrder } from '../core/lists';
import { ignore } from '../core/log';
import { ExplainedError } from '../core/errors';
import { type ProblemFiles, namesIn } from './files';

/** The name of the files by which the tests of a folder are judged. */
export const CARRIED_STEM = 'problem';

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

/** Those of its subfolders too, in the order of their numbers. Throws an ExplainedError if there are none. */
export function findTests(folder: string): TestFiles[] {
  const names = inNaturalOrder(filesBelow(folder));
  const byLowerName = new Map(names.map((name) => [name.toLowerCase(), join(folder, name)]));
  const tests = names.flatMap((name) => {
    const lower = name.toLowerCase();
    const [pattern, answers] = NAMINGS.find(([input]) => input.test(lower)) ?? [];
    if (!pattern || !answers) return [];
    const found = answers.flatMap((answer) => byLowerName.get(lower.replace(pattern, answer)) ?? []);
    return { name, input: join(folder, name), answers: found };
  });
  if (tests.length === 0) throw new ExplainedError(t('{0} has no tests, such as 1.in and 1.out.', folder));
  return tests;
}

/** A folder may carry a format, a checker and an interactor. Each stands in where the problem has none. */
export function withCarried(files: ProblemFiles, folder: string): ProblemFiles {
  const carried = (ending: string): string[] =>
    namesIn(folder).flatMap((name) =>
      new RegExp(`^${CARRIED_STEM}\\.${ending}$`).test(name) ? resolve(folder, name) : [],
    );
  const [checker, interactor] = (['checker', 'interactor'] as const).map((role) =>
    files.helpers[role].length > 0 ? files.helpers[role] : carried(`${role}\\.(?!exe$)[^.]+`),
  );
  return {
    ...files,
    format: files.format ?? carried('format').at(0),
    helpers: { ...files.helpers, checker, interactor },
  };
}

/** A name with a leading dot, or the folder __MACOSX that a Mac puts into archives. */
export function isHidden(name: string): boolean {
  return /^(\.|__MACOSX$)/.test(name);
}

/** With forward slashes, and without what is hidden. */
export function filesBelow(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => !entry.isDirectory())
      .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).split(sep))
      .filter((parts) => !parts.some(isHidden))
      .map((parts) => parts.join('/'));
  } catch (error) {
    ignore(error);
    throw new ExplainedError(t('The folder {0} cannot be read.', folder));
  }
}
