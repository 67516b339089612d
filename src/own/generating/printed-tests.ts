// Makes a test of what a generator has printed.
import { t } from '@vscode/l10n';
import type { Random } from '../../core/random';
import { ExplainedError } from '../../core/errors';
import { extentOf } from '../../format/extent';
import { tryInput } from '../../format/read';
import { type Format, FormatError } from '../../format/syntax';
import type { Tree } from '../../format/tree';
import { printedText } from '../../judge/output';
import type { Test } from '../../judge/test';
import type { FormatModel } from '../input-model';

export interface TestSource {
  /** These do not depend on the seed, so every check starts with the same ones. */
  firstTests(): AsyncIterable<Test<Tree>>;
  /** Undefined if this try has made none. */
  anyTest(random: Random): Promise<Test<Tree> | undefined>;
  largestTests(seed: number): AsyncIterable<Test<Tree>> | Iterable<Test<Tree>>;
  shortfalls(): Promise<string[]> | string[];
}

/** The format that reads a generator's inputs. */
export interface ReadingFormat {
  readonly format: Format;
  /** One that is in doubt is as likely to be wrong as the generator is. */
  readonly isSure: boolean;
  /** Given if the inputs that are made from the format are surely legal, so that it may shrink the generator's. */
  readonly model?: FormatModel;
}

/** Throws an ExplainedError if it is no input. */
export function printedTest(name: string, input: Uint8Array, reader: ReadingFormat | undefined): Test<Tree> {
  const text = printedText(input);
  if (text.trim() === '') throw new ExplainedError(t('Your generator printed nothing when run as "{0}".', name));
  const test = { name, input, legality: 'sure', isFromGenerator: true, cases: [] } as const;
  if (!reader) return test;
  const reading = tryInput(reader.format, text);
  if (!(reading instanceof FormatError))
    return {
      ...test,
      cases: reader.model?.casesOf(reading.tree) ?? [],
      measures: extentOf(reader.format, reading.tree),
    };
  if (!reader.isSure) return test;
  throw new ExplainedError(
    t('The input from "{0}" breaks the format, on its line {1}. {2}', name, reading.at.line, reading.message),
    { input: text },
  );
}
