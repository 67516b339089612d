import { basename, dirname, join } from 'node:path';
import { t } from '@vscode/l10n';
import { orElse } from '../core/log';
import type { Stage } from '../judge/stage';
import type { Test } from '../judge/test';
import { POLICIES } from '../judge/plan';
import { namesIn } from '../own/files';
import { sizeOf } from '../own/test-files';
import { findTests } from '../own/test-folder';
import { MAX_TEXT_LENGTH } from '../problems/pasted/size-limits';
import type { BuiltInProblem } from '../problems/problem';
import { isLegal, oversizedText, read, valuesOf } from '../problems/read';
import { problemOfFileName } from '../problems/registry';
import { type ReadSource, readSaved, readText } from '../runner/sources';
import { gameTest } from './load-game';
import { failurePrefix } from './kept-inputs';

/** The game's inputs in the solution's folder, and in a judge's. Illegal ones are left out, since a right program may fail on them. */
export function keptStages(
  solution: string,
  problem: BuiltInProblem,
  readSource: ReadSource,
  testsFolder?: string,
): Stage[] {
  const folder = dirname(solution);
  const paths = namesIn(folder).flatMap((name) => (problemOfFileName(name) === problem ? join(folder, name) : []));
  const skipped = new Set<string>();
  async function* tests(wanted: readonly string[], source: ReadSource = readSource): AsyncGenerator<Test> {
    for (const path of wanted) {
      const isTooLarge = sizeOf(path) > MAX_TEXT_LENGTH;
      const reading = isTooLarge ? oversizedText() : read(problem, await readText(path, source).catch(orElse('')));
      const [name, cases] = [basename(path), valuesOf(reading)];
      const fault = reading.findings.find(({ kind }) => kind === 'error' || kind === 'limit');
      if (cases.length > 0 && isLegal(problem, cases))
        yield { ...gameTest(problem, { name, cases }), file: 'as-it-is' };
      else if (fault || cases.length > 0)
        skipped.add(t('{0} was not run: {1}', name, fault?.message ?? t("It breaks the judge's limits.")));
    }
  }
  const conclude = (): string[] => [...skipped];
  const failures = paths.filter((path) => path.startsWith(failurePrefix(solution)));
  const others = paths.filter((path) => !failures.includes(path));
  const stages: Stage[] = [
    { ...POLICIES.files, id: 'saved', core: () => tests(failures), conclude },
    { ...POLICIES.files, id: 'own', core: () => [], more: () => tests(others), conclude },
  ];
  if (testsFolder === undefined) return stages;
  const inputs = findTests(testsFolder).map(({ input }) => input);
  return [...stages, { ...POLICIES.judgeTests, id: 'tests', core: () => tests(inputs, readSaved), conclude }];
}
