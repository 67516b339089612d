import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { wordsOf } from '../core/output-text';
import { type ReadSource, readText } from '../runner/sources';
import type { ProblemFiles } from './files';

/** The path of the sample that already has this input. */
export async function findSample(
  { samples }: ProblemFiles,
  input: string,
  read: ReadSource,
): Promise<string | undefined> {
  const wanted = wordsOf(input).join(' ');
  for (const sample of samples) {
    if (wordsOf(await readText(sample.input, read).catch(() => '')).join(' ') === wanted) return sample.input;
  }
  return undefined;
}

/** The stem and number of the next sample, none of whose files is there. */
function nextSampleOf({ stem, samples }: ProblemFiles): string {
  let number = (samples.at(-1)?.number ?? 0) + 1;
  while (['in', 'out', 'ans'].some((ending) => existsSync(`${stem}.${number}.${ending}`))) number++;
  return `${stem}.${number}`;
}

/** Never overwrites. Returns the input's path. */
export async function addSample(files: ProblemFiles, input: string, answer: string | undefined): Promise<string> {
  const name = nextSampleOf(files);
  const write = (ending: string, text: string): Promise<void> =>
    writeFile(`${name}.${ending}`, `${text.replace(/\r\n?/g, '\n').trimEnd()}\n`, { flag: 'wx' });
  await write('in', input);
  if (answer !== undefined) await write('out', answer);
  return `${name}.in`;
}
