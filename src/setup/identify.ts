// Which problem a file belongs to.
import { basename, dirname, join } from 'node:path';
import { t } from '@vscode/l10n';
import { orElse } from '../core/log';
import { type ProblemFiles, filesOf, hasAnyFile, stemOf } from '../own/files';
import { isOwnProblem, ownProblemId } from '../own/problem-id';
import { problemOfSolution } from '../problems/recognize';
import { findProblem, problemById } from '../problems/registry';
import { type ReadSource, readText } from '../runner/sources';
import type { Toolchains } from '../runner/toolchains';

/** A built-in problem, or with `files` one of the user's own. It is plain data. */
export interface ProblemRef {
  readonly id: string;
  readonly files?: ProblemFiles;
}

/** The problem that a solution is for: the chosen one, that of the files of its name, or what its name or source says. */
export async function identify(
  solution: string,
  chosenId: string | undefined,
  toolchains: Toolchains,
  read?: ReadSource,
): Promise<ProblemRef | undefined> {
  if (chosenId !== undefined && isOwnProblem(chosenId)) return problemOf(solution, chosenId, toolchains);
  const own = chosenId === undefined ? ownProblemOf(solution, toolchains) : undefined;
  if (own && hasAnyFile(own.files)) return own;
  const source = await readText(solution, read).catch(orElse(''));
  const id = problemOfSolution(solution, source, findProblem(chosenId))?.id;
  return id === undefined ? undefined : { id };
}

/** The problem that was once chosen for a solution. If that is the user's own, files of the solution's name count first. */
export function problemOf(solution: string, id: string, toolchains: Toolchains): ProblemRef {
  if (!isOwnProblem(id)) return { id };
  const [named, chosen] = [solution, join(dirname(solution), id)].map((path) => ownProblemOf(path, toolchains));
  return hasAnyFile(named.files) || !hasAnyFile(chosen.files) ? named : chosen;
}

/** The problem whose files share this file's name. There may be none of them yet. */
export function ownProblemOf(path: string, toolchains: Toolchains): Required<ProblemRef> {
  const stem = stemOf(path);
  return { id: ownProblemId(stem), files: filesOf(stem, toolchains) };
}

export function nameOf({ id, files }: ProblemRef): string {
  return files ? t('problem {0}', basename(files.stem)) : problemById(id).name;
}
