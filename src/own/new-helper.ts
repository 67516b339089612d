// Starts a helper beside a solution, for the editor and the command line alike.
import { writeFile } from 'node:fs/promises';
import { t } from '@vscode/l10n';
import { parseFormat } from '../format/parse';
import type { ReadSource } from '../runner/sources';
import type { HelperRole, ProblemFiles } from './files';
import { interactorTemplate } from './interactive/templates';
import { loadFormat } from './load-format';
import { skeletonOf } from './skeletons/skeleton';

/**
 * Gives the new file's path. `extension` is the language of a brute force or an interactor: the rest are Python.
 * Throws an ExplainedError if the format has a mistake. It never overwrites a file.
 */
export async function writeHelper(
  role: HelperRole,
  files: ProblemFiles,
  extension: string,
  read: ReadSource,
): Promise<string> {
  const [ending, text] = await startOf(role, files, extension, read);
  await writeFile(files.stem + ending, text, { flag: 'wx' });
  return files.stem + ending;
}

async function startOf(
  role: HelperRole,
  { format }: ProblemFiles,
  extension: string,
  read: ReadSource,
): Promise<[ending: string, text: string]> {
  if (role === 'interactor') return interactorTemplate(extension);
  if (role !== 'brute')
    return [`.${role}.py`, skeletonOf(role, format === undefined ? parseFormat('') : await loadFormat(format, read))];
  const comment = extension === '.py' ? '#' : /^\.(c|cpp|cc|cxx|java|js|go|rs)$/.test(extension) ? '//' : undefined;
  const advice = t('Any accepted solution, or the plainest one that is surely right. It may be slow.');
  return [`.brute${extension}`, comment ? `${comment} ${advice}\n` : ''];
}
