// What a new interactor starts as: a game of guessing a number.
import { t } from '@vscode/l10n';
import java from './examples/Interactor.java?text';
import javascript from './examples/interactor.cjs?text';
import cpp from './examples/interactor.cpp?text';
import python from './examples/interactor.py?text';

const TEMPLATES: Record<string, string | undefined> = { '.py': python, '.cpp': cpp, '.java': java, '.js': javascript };

export const INTERACTOR_EXTENSIONS: readonly string[] = Object.keys(TEMPLATES);

/** The file's ending and its text. For another language it is JavaScript, which needs nothing installed. */
export function interactorTemplate(wanted: string): [ending: string, text: string] {
  const extension = wanted in TEMPLATES ? wanted : '.js';
  const comments = [
    `DRAFT: ${t('This example plays at guessing a number. Make it fit your problem, and delete this line.')}`,
    t('Its first argument is the path of the hidden input: a sample, or one that is made from the format.'),
    t('It talks to the solution through standard input and output, and must flush each line.'),
    t('It exits with 0 to accept. To reject, it writes a reason to standard error and exits with 1.'),
  ];
  const heading = comments.map((comment) => `${extension === '.py' ? '#' : '//'} ${comment}\n`).join('');
  return [`.interactor${extension}`, heading + TEMPLATES[extension]];
}
