// Picks a small set of tests, from easy to extreme, and writes it as a school's judge wants it.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { t } from '@vscode/l10n';
import { type CaseKit, type Exam, type Stage, type StageId, type Test, testOf } from '../core/exam';
import { chunks, spread } from '../core/lists';
import { Trouble } from '../core/trouble';
import type { Subject } from '../judge/check';
import { type WorkshopOptions, withWorkshop } from '../runner/workshop';

const TEST_FILE = /^\d+\.(in|out|ans)$/i;
/** How many files each stage may give. */
const QUOTAS: Partial<Record<StageId, number>> = { sample: 5, own: 3, small: 8, random: 5, extremes: 13 };
/** A stage may be long, so only its start is chosen from. */
const MOST_CANDIDATES = 20;
/** Files with several cases show state that is not reset. */
const LEAST_LIGHT_CASES = 4;

export interface TestSetRequest extends WorkshopOptions {
  readonly subject: Subject;
  readonly folder: string;
  readonly seed: number;
}

export interface TestSet {
  readonly count: number;
  /** How many were left out, since their answers are not known. */
  readonly unanswered: number;
}

/** Throws Trouble, and writes nothing, if the folder has tests already. */
export async function writeTestSet(request: TestSetRequest): Promise<TestSet> {
  const { subject, folder, seed, signal } = request;
  const taken = (await readdir(folder).catch(() => [])).find((name) => TEST_FILE.test(name));
  if (taken) throw new Trouble(t('{0} is already there. Choose an empty folder.', join(folder, taken)));
  const { tests, unanswered } = await withWorkshop(request, async (workshop) =>
    answeredTests(await subject.prepare(workshop), seed, signal),
  );
  if (tests.length === 0)
    throw new Trouble(t('No test has a known answer. Add a sample with its answer, or a brute force.'));
  await mkdir(folder, { recursive: true });
  for (const [index, { input, expected = '' }] of tests.entries()) {
    await writeFile(join(folder, `${index + 1}.in`), input, { flag: 'wx' });
    await writeFile(join(folder, `${index + 1}.out`), expected.replaceAll('\r\n', '\n'), { flag: 'wx' });
  }
  return { count: tests.length, unanswered };
}

export function testSetText({ count, unanswered }: TestSet): string {
  const written = t('Tests written: {0}.', count);
  if (unanswered === 0) return written;
  return `${written} ${t('Left out for want of an answer: {0}. To include them, give a fast and right solution as the brute force.', unanswered)}`;
}

async function answeredTests(
  exam: Exam,
  seed: number,
  signal: AbortSignal,
): Promise<{ tests: Test[]; unanswered: number }> {
  const tests: Test[] = [];
  let unanswered = 0;
  for (const chosen of exam.stages(seed).flatMap((stage) => choose(stage, exam.cases))) {
    const test = chosen.make ? await chosen.make(signal) : chosen;
    if (!test || test.isIllegal || tests.some(({ input }) => input === test.input)) continue;
    const answer = test.expected === undefined ? await exam.oracle.expect(test, signal) : { output: test.expected };
    if (answer === 'unknown') unanswered++;
    if (typeof answer === 'string') continue;
    await exam.oracle.vouch?.(test, signal);
    tests.push({ ...test, expected: answer.output });
  }
  return { tests, unanswered };
}

function choose({ id, core, more = [] }: Stage, kit: CaseKit<unknown>): Test[] {
  const [quota, [further = []]] = [QUOTAS[id] ?? 0, chunks(more, MOST_CANDIDATES)];
  if (id === 'sample' || id === 'own') return core.slice(0, quota);
  // No more cases than the limits are meant for, so that a right solution passes.
  const perFile = id === 'extremes' ? kit.perFile.timed : Math.max(kit.perFile.timed, LEAST_LIGHT_CASES);
  const piecesOf = (test: Test): Test[] =>
    test.cases && test.cases.length > perFile
      ? [...chunks(test.cases, perFile)].map((cases) => testOf(kit, test.name, cases))
      : [test];
  if (id === 'small') return spread(core.flatMap(piecesOf), quota);
  // Of a heavy file, its last piece is the hardest.
  const [fixed, others] = [core, further].map((tests) => tests.flatMap((test) => piecesOf(test).slice(-1)));
  return [...fixed, ...spread(others, quota - fixed.length)].slice(0, quota);
}
