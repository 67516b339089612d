// Picks a small set of tests, from easy to extreme, and writes it as a school's judge wants it.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { t } from '@vscode/l10n';
import type { CaseKit } from '../core/cases';
import { chunks, spread } from '../core/lists';
import { Seen } from '../core/seen';
import { Trouble } from '../core/trouble';
import type { Subject } from '../judge/check';
import { type Exam, type Stage, type Test, digest, testOf } from '../judge/exam';
import { firstTests } from '../judge/plan';
import type { StageId } from '../judge/report';
import { withPlainLineEnds } from '../own/test-files';
import { type WorkshopOptions, withWorkshop } from '../runner/workshop';

const TEST_FILE = /^\d+\.(in|out|ans)$/i;
/** How many files each stage may give. */
const QUOTAS: Partial<Record<StageId, number>> = { sample: 5, own: 3, small: 8, random: 5, extremes: 13 };
/** A stage may be long, so only its start is chosen from. */
const MOST_CANDIDATES = 20;
/** Files with several cases show state that is not reset. */
const LEAST_LIGHT_CASES = 4;

export interface TestSet {
  readonly count: number;
  /** How many were left out, since their answers are not known. */
  readonly unanswered: number;
}

/** Throws Trouble, and writes nothing, if the folder has tests already. */
export async function writeTestSet(
  subject: Subject,
  folder: string,
  seed: number,
  options: WorkshopOptions,
): Promise<TestSet> {
  const taken = (await readdir(folder).catch(() => [])).find((name) => TEST_FILE.test(name));
  if (taken) throw new Trouble(t('{0} is already there. Choose an empty folder.', join(folder, taken)));
  const { tests, unanswered } = await withWorkshop(options, async (workshop) =>
    answeredTests(await subject.prepare(workshop), seed, options.signal),
  );
  if (tests.length === 0)
    throw new Trouble(t('No test has a known answer. Add a sample with its answer, or a brute force.'));
  await mkdir(folder, { recursive: true });
  for (const [index, { input, answer }] of tests.entries()) {
    await writeFile(join(folder, `${index + 1}.in`), input, { flag: 'wx' });
    await writeFile(join(folder, `${index + 1}.out`), withPlainLineEnds(answer), { flag: 'wx' });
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
): Promise<{ tests: { input: Uint8Array; answer: Uint8Array }[]; unanswered: number }> {
  const { oracle, kit } = exam;
  const tests = [];
  const seen = new Seen();
  let unanswered = 0;
  for (const stage of exam.stages(seed)) {
    for await (const test of choose(stage, kit)) {
      if (!oracle.admits(test) || !seen.add(digest(test.input))) continue;
      const answer = await oracle.answer(test, signal);
      if (answer === 'unknown') unanswered++;
      if (typeof answer === 'string') continue;
      await oracle.vouch?.(test, signal);
      tests.push({ input: test.input, answer });
    }
  }
  return { tests, unanswered };
}

async function* choose(stage: Stage, kit: CaseKit<unknown>): AsyncGenerator<Test> {
  const quota = QUOTAS[stage.id] ?? 0;
  // No more cases than the limits are meant for, so that a right solution passes.
  const perFile = stage.isLight ? Math.max(kit.perFile.timed, LEAST_LIGHT_CASES) : kit.perFile.timed;
  const piecesOf = (test: Test): Test[] =>
    stage.isGenerated && test.cases.length > perFile
      ? [...chunks(test.cases, perFile)].map((cases) => testOf(kit, test.name, cases))
      : [test];
  if (!stage.isLight) {
    // Of a heavy file, its last piece is the hardest.
    for await (const test of firstTests(stage, quota)) yield* piecesOf(test).slice(-1);
    return;
  }
  const candidates: Test[] = [];
  for await (const test of stage.core()) candidates.push(test);
  if (candidates.length === 0) for await (const test of firstTests(stage, MOST_CANDIDATES)) candidates.push(test);
  yield* spread(candidates.flatMap(piecesOf), quota);
}
