// The inputs that the user has given, read by the format.
import { t } from '@vscode/l10n';
import type { Legality } from '../core/doubts';
import { tryInput } from '../format/read';
import { type Format, FormatError } from '../format/syntax';
import type { Tree } from '../format/tree';
import { printedText } from '../judge/output';
import type { Test } from '../judge/test';
import { type ReadSource, readText } from '../runner/sources';
import type { FormatModel } from './input-model';
import type { ProblemFiles } from './files';
import { located } from './load-format';
import { readTest, sizeOf, testFilesAt } from './test-files';

/** An input file, with what the format has made of it. */
export interface GivenTest {
  readonly path: string;
  readonly test: Test<never>;
  readonly reading?: ReturnType<typeof tryInput>;
}

/** A sample that has only just been added is still blank, and is left out. */
export async function samplePathsOf({ samples }: ProblemFiles, read: ReadSource): Promise<string[]> {
  const paths: string[] = [];
  for (const { input, answer } of samples)
    if (answer !== undefined || sizeOf(input) > 0 || (await readText(input, read)) !== '') paths.push(input);
  return paths;
}

export function givenTest(path: string, test: Test<never>, format: Format | undefined): GivenTest {
  return { path, test, reading: format && tryInput(format, printedText(test.input)) };
}

export async function readGiven(path: string, format: Format | undefined, read: ReadSource): Promise<GivenTest> {
  return givenTest(path, await readTest(testFilesAt(path), read), format);
}

/** That of the inputs which are made from a format with these UNREAD lines. */
export function legalityUnder(unread: readonly string[], samples: readonly GivenTest[]): Legality {
  const misfits = samples.flatMap(({ test, reading }) =>
    reading instanceof FormatError
      ? t('It does not read {0}, line {1}: {2}', test.name, reading.at.line, reading.message)
      : [],
  );
  const reasons = [...misfits, ...unread];
  return reasons.length > 0 ? { kind: 'format', reasons } : 'sure';
}

/** With its cases. One that does not fit the format counts as legal only if it has an answer, or comes from a judge. */
export function testFrom(
  { path, test, reading }: GivenTest,
  model: FormatModel | undefined,
  isOfJudge: boolean = false,
): Test<Tree> {
  if (!reading) return test;
  if (reading instanceof FormatError)
    return {
      ...test,
      legality: test.answer || isOfJudge ? 'sure' : { kind: 'misfit' },
      remark: `${located(path, reading)} ${t('This input does not fit the format, but was run all the same.')}`,
    };
  const { tree, oddBreak } = reading;
  const remark =
    oddBreak && located(path, { message: t("The line breaks differ from the format's from here on."), at: oddBreak });
  return { ...test, cases: model?.casesOf(tree) ?? [], remark };
}
