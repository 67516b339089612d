import { mkdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { ignore, orElse } from '../../core/log';
import { isPlainFileName } from '../../format/settings';
import { formatsIn, namesIn, stemOf } from '../files';
import { interactorTemplate } from '../interactive/templates';
import type { ImportedProblem } from './receiver';

const LONGEST_NAME = 50;
const MOST_LIMIT = 100_000;
const WINDOWS_DEVICES = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

export interface Imported {
  readonly solution: string;
  /** False if the problem had been imported before. Then its files were left as they are. */
  readonly isNew: boolean;
}

/** What a new solution starts as. */
export interface Template {
  readonly extension: string;
  readonly content: Uint8Array;
}

/** Writes a problem's samples, its settings and a solution. A contest gets a folder. Nothing is overwritten. */
export async function writeProblem(workspace: string, problem: ImportedProblem, template: Template): Promise<Imported> {
  const known = await findImported(workspace, problem);
  const stem = known ?? (await unusedStem(workspace, problem));
  const files = Object.entries<Uint8Array | string>(known ? {} : filesFor(problem, template));
  const solution = stem + template.extension;
  if (!lowerNamesIn(dirname(stem)).includes(basename(solution).toLowerCase()))
    files.push([template.extension, template.content]);
  for (const [ending, content] of files) await writeFile(stem + ending, content, { flag: 'wx' });
  return { solution, isNew: !known };
}

/** Only letters, digits and underscores, so that it is one plain name on every system. */
export function safeName(text: string, fallback: string): string {
  const name = [...(text.normalize('NFKC').match(/[\p{L}\p{N}]+/gu) ?? [fallback]).join('_')]
    .slice(0, LONGEST_NAME)
    .join('');
  return WINDOWS_DEVICES.test(name) ? `${name}_` : name;
}

/** Undefined unless the judge names both, and they are plain names. */
export function filesSettingOf({ input, output }: ImportedProblem): string | undefined {
  const names = [input, output].map((stream) => (stream?.type === 'file' && stream.fileName) || '');
  return names.every(isPlainFileName) && names[0] !== names[1] ? `files ${names.join(' ')}` : undefined;
}

/** The stem of the format, in the workspace or in a folder of it, that has the problem's name and address as comments. */
async function findImported(workspace: string, problem: ImportedProblem): Promise<string | undefined> {
  const wanted = headingOf(problem).map((line) => line.trim());
  for (const folder of [workspace, ...namesIn(workspace).map((name) => join(workspace, name))]) {
    for (const path of formatsIn(folder).map((name) => join(folder, name))) {
      const lines = (await readFile(path, 'utf8').catch(orElse(''))).split('\n').map((line) => line.trim());
      if (wanted.every((line) => lines.includes(line)) && (await isInside(workspace, folder))) return stemOf(path);
    }
  }
  return undefined;
}

async function unusedStem(workspace: string, problem: ImportedProblem): Promise<string> {
  const folder = (problem.batch?.size ?? 1) > 1 ? await contestFolder(workspace, problem.group) : workspace;
  const taken = lowerNamesIn(folder);
  for (let copy = 1; ; copy++) {
    const name = safeName(problem.name, 'problem') + (copy > 1 ? `_${copy}` : '');
    if (!taken.some((file) => file.startsWith(`${name.toLowerCase()}.`))) return join(folder, name);
  }
}

function filesFor(problem: ImportedProblem, { extension }: Template): Record<string, string> {
  const { tests, timeLimit, memoryLimit } = problem;
  const limit = (name: string, amount: number | null | undefined, unit: string): string | undefined =>
    amount && amount >= 1 ? `${name} ${Math.min(Math.round(amount), MOST_LIMIT)} ${unit}` : undefined;
  const lines = [
    ...headingOf(problem),
    limit('time', timeLimit, 'ms'),
    limit('memory', memoryLimit, 'MB'),
    filesSettingOf(problem),
  ];
  const samples = tests.flatMap(({ input, output }, index): [string, string][] => [
    [`.${index + 1}.in`, input],
    [`.${index + 1}.out`, output],
  ]);
  // The samples of an interactive problem show a dialogue, and not the hidden input.
  const others = problem.interactive ? [interactorTemplate(extension)] : samples;
  return { '.format': `${lines.filter(Boolean).join('\n')}\n`, ...Object.fromEntries(others) };
}

function headingOf({ name, url }: ImportedProblem): string[] {
  return [name, url].map(
    (text) =>
      `# ${text
        .replace(/[\p{C}\s]+/gu, ' ')
        .slice(0, 200)
        .trim()}`,
  );
}

/** If the contest's name leads out of the workspace, the problems go into the workspace itself. */
async function contestFolder(workspace: string, group: string): Promise<string> {
  const folder = join(workspace, safeName(group, 'contest'));
  await mkdir(folder, { recursive: true }).catch(ignore);
  return (await isInside(workspace, join(folder, sep))) ? folder : workspace;
}

/** False for a link that leads elsewhere. */
async function isInside(workspace: string, folder: string): Promise<boolean> {
  return ((await realpath(folder).catch(orElse(''))) + sep).startsWith((await realpath(workspace)) + sep);
}

function lowerNamesIn(folder: string): string[] {
  return namesIn(folder).map((name) => name.toLowerCase());
}
