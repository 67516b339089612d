// Picks a small set of tests, from easy to extreme, and writes it as a school's judge wants it.
import { t } from '@vscode/l10n';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join, relative } from 'node:path';
import type { InputModel } from '../core/cases';
import { isFromDoubtfulFormat } from '../core/doubts';
import { chunks, spread } from '../core/lists';
import { Seen } from '../core/seen';
import { ExplainedError } from '../core/errors';
import type { LoadedProblem } from '../judge/loaded-problem';
import type { StageId } from '../judge/report';
import type { Stage } from '../judge/stage';
import { type Test, digest, testOf } from '../judge/test';
import type { Oracle } from '../judge/oracle';
import { printedText } from '../judge/output';
import { firstTests } from '../judge/plan';
import { type ProblemFiles, helperOf, namesIn, needsAnswers } from '../own/files';
import { loadFormat } from '../own/load-format';
import { withPlainLineEnds } from '../own/test-files';
import { CARRIED_STEM } from '../own/test-folder';
import { readBytes } from '../runner/sources';
import { type ProgramBuilder, type BuildOptions, withProgramBuilder } from '../runner/program-builder';
import type { ProblemRef } from '../setup/identify';
import { loaderOf } from '../setup/loader';

const TEST_FILE = new RegExp(`^(\\d+\\.(in|out|ans)|${CARRIED_STEM}\\.(format|(checker|interactor)\\..+))$`, 'i');
/** A stage may be long, so only its start is chosen from. */
const MOST_CANDIDATES = 20;
/** Files with several cases show state that is not reset. */
/** How many tests a set gets from each generated stage. The user's own files all go into it. */
const QUOTAS: Partial<Record<StageId, number>> = { small: 8, random: 5, extremes: 13, further: 0 };
const LEAST_LIGHT_CASES = 4;

export interface TestSetRequest {
  readonly problem: ProblemRef;
  /** The failures that were kept for this solution to a game are included. */
  readonly solution?: string;
  readonly folder: string;
  readonly seed: number;
}

export interface TestSet {
  readonly count: number;
  /** How many were left out, since their answers are not known. */
  readonly unanswered: number;
  /** How many of the user's own were left out, since they are not legal. */
  readonly illegal: number;
}

/** Contents by their paths in the folder. */
type Contents = Map<string, Uint8Array>;

/** Throws an ExplainedError, and writes nothing, if the folder has tests already. */
export async function writeTestSet(
  { problem, solution, folder, seed }: TestSetRequest,
  options: BuildOptions,
): Promise<TestSet> {
  const contents: Contents = new Map();
  function assertFree(isWanted: (name: string) => boolean): void {
    const taken = namesIn(folder).find(isWanted);
    if (taken) throw new ExplainedError(t('{0} is already there. Choose an empty folder.', join(folder, taken)));
  }
  assertFree((name) => TEST_FILE.test(name));
  const testSet = await withProgramBuilder(options, async (builder) => {
    const loaded = await loaderOf(problem, solution).prepare(builder);
    if (problem.files) await assertFairToPupils(problem.files, loaded, builder);
    if (problem.files) await addJudges(problem.files, builder, contents);
    return addTests(loaded, seed, !problem.files || needsAnswers(problem.files), contents, options.signal);
  });
  if (testSet.count === 0)
    throw new ExplainedError(t('No test has a known answer. Add a sample with its answer, or a brute force.'));
  assertFree((name) => contents.has(name));
  for (const [name, bytes] of contents) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes, { flag: 'wx' });
  }
  return testSet;
}

export function testSetText({ count, unanswered, illegal }: TestSet, folder: string): string {
  return [
    t('Tests written to {0}: {1}.', folder, count),
    illegal > 0 && t('Inputs of yours that were left out as not legal: {0}.', illegal),
    unanswered > 0 &&
      t(
        'Left out for want of an answer: {0}. To include them, give a fast and right solution as the brute force.',
        unanswered,
      ),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Throws an ExplainedError if a right solution could fail the tests. */
async function assertFairToPupils(
  files: ProblemFiles,
  { model }: LoadedProblem,
  { readSource }: ProgramBuilder,
): Promise<void> {
  if (isFromDoubtfulFormat(model.legality))
    throw new ExplainedError(
      t('Tests from this format might not be legal. First settle what is in doubt: {0}', model.legality.reasons[0]),
    );
  const format = files.format === undefined ? undefined : await loadFormat(files.format, readSource);
  if (format?.answers === 'many' && !helperOf(files, 'checker') && !helperOf(files, 'interactor'))
    throw new ExplainedError(
      t('More than one answer can be right in this problem, so its tests need a checker. Add one first.'),
    );
}

/** The format with its limits and its tolerance, and the checker and the interactor with the files that they use. */
async function addJudges(files: ProblemFiles, builder: ProgramBuilder, contents: Contents): Promise<void> {
  const add = async (name: string, path: string): Promise<unknown> =>
    contents.set(name, await readBytes(path, builder.readSource));
  if (files.format !== undefined) await add(`${CARRIED_STEM}.format`, files.format);
  for (const role of ['checker', 'interactor'] as const) {
    const path = helperOf(files, role);
    if (path === undefined) continue;
    await add(`${CARRIED_STEM}.${role}${extname(path)}`, path);
    for (const used of (await builder.build(path)).files.slice(1)) {
      const name = relative(dirname(path), used.path);
      if (name.startsWith('..'))
        throw new ExplainedError(
          t(
            '{0} uses {1}, which could not go along with the tests. Move it into the same folder.',
            basename(path),
            name,
          ),
        );
      await add(name, used.path);
    }
  }
}

async function addTests(
  loaded: LoadedProblem,
  seed: number,
  wantsAnswers: boolean,
  contents: Contents,
  signal: AbortSignal,
): Promise<TestSet> {
  const { oracle, model } = loaded;
  const seen = new Seen();
  const taken: Test[] = [];
  let [unanswered, illegal] = [0, 0];
  for (const stage of loaded.stages(seed)) {
    for await (const test of choose(stage, model)) {
      if (!seen.add(digest(test.input))) continue;
      const answer = test.legality === 'sure' ? await oracle.answer(test, 'full', signal) : 'illegal';
      if (answer === 'illegal') illegal += Number(!stage.isGenerated);
      else if (answer === 'unknown' && wantsAnswers) unanswered++;
      else {
        taken.push(test);
        contents.set(`${taken.length}.in`, test.input);
        if (answer !== 'unknown') contents.set(`${taken.length}.out`, withPlainLineEnds(answer));
      }
    }
  }
  // The answers are audited only once all are known, since a later one may show that an empty answer is meant.
  for (const test of taken) await assertSound(oracle, test, signal);
  return { count: taken.length, unanswered, illegal };
}

async function assertSound(oracle: Oracle, test: Test, signal: AbortSignal): Promise<void> {
  const answer = await oracle.answer(test, 'full', signal);
  const audit = typeof answer === 'object' ? await oracle.audit?.(test, answer, signal) : undefined;
  if (typeof audit === 'object') throw new ExplainedError(audit.sentence, { ...audit, input: printedText(test.input) });
  await oracle.assertReliable?.(test, signal);
}

async function* choose(stage: Stage, model: InputModel<unknown>): AsyncGenerator<Test> {
  const quota = QUOTAS[stage.id] ?? Infinity;
  if (quota === 0) return;
  // No more cases than the limits are meant for, so that a right solution passes.
  const perFile = stage.isLight ? Math.max(model.perFile.timed, LEAST_LIGHT_CASES) : model.perFile.timed;
  const piecesOf = (test: Test): Test[] =>
    stage.isGenerated && test.cases.length > perFile
      ? [...chunks(test.cases, perFile)].map((cases) => testOf(model, test.name, cases))
      : [test];
  if (!stage.isLight) {
    // A file that is large on purpose has its hardest cases at the end, so its last piece is taken.
    for await (const test of firstTests(stage, quota)) yield* piecesOf(test).slice(test.isEssential ? 0 : -1);
    return;
  }
  const candidates: Test[] = [];
  for await (const test of stage.core('any')) candidates.push(test);
  if (candidates.length === 0) for await (const test of firstTests(stage, MOST_CANDIDATES)) candidates.push(test);
  yield* spread(candidates.flatMap(piecesOf), quota);
}
