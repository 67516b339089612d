import { basename, dirname, join } from 'node:path';
import { t } from '@vscode/l10n';
import type { Stage, Test } from '../judge/exam';
import { POLICIES } from '../judge/plan';
import { namesIn } from '../own/files';
import { sizeOf } from '../own/test-files';
import { MAX_TEXT_LENGTH } from '../problems/pasted/size-limits';
import type { Problem } from '../problems/problem';
import { isLegal, oversizedText, read, valuesOf } from '../problems/read';
import { problemOfFileName } from '../problems/registry';
import { type ReadSource, readText } from '../runner/sources';
import { gameTest } from './game-exam';
import { failurePrefix } from './kept-inputs';

/** The game's inputs in the solution's folder. Illegal ones are left out, since a right program may fail on them. */
export function keptStages(solution: string, problem: Problem, readSource: ReadSource): Stage[] {
  const folder = dirname(solution);
  const paths = namesIn(folder).flatMap((name) => (problemOfFileName(name) === problem ? join(folder, name) : []));
  const skipped = new Set<string>();
  async function* tests(areFailures: boolean): AsyncGenerator<Test> {
    for (const path of paths.filter((each) => each.startsWith(failurePrefix(solution)) === areFailures)) {
      const isTooLarge = sizeOf(path) > MAX_TEXT_LENGTH;
      const reading = isTooLarge ? oversizedText() : read(problem, await readText(path, readSource).catch(() => ''));
      const [name, cases] = [basename(path), valuesOf(reading)];
      const fault = reading.findings.find(({ kind }) => kind === 'error' || kind === 'limit');
      if (cases.length > 0 && isLegal(problem, cases)) yield gameTest(problem, { name, cases });
      else if (fault || cases.length > 0)
        skipped.add(t('{0} was not run: {1}', name, fault?.message ?? t("It breaks the judge's limits.")));
    }
  }
  const conclude = (): string[] => [...skipped];
  return [
    { ...POLICIES.files, id: 'saved', core: () => tests(true), conclude },
    { ...POLICIES.files, id: 'own', core: () => [], more: () => tests(false), conclude },
  ];
}
