import { mkdir, readFile, readdir, realpath, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { ImportedProblem } from './receiver';

const LONGEST_NAME = 50;
const MOST_LIMIT = 100_000;
const WINDOWS_DEVICES = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

export interface Written {
  readonly solution: string;
  /** False if the problem had been imported before. Then its files were left as they are. */
  readonly isNew: boolean;
}

/** Writes a problem's samples, limits and an empty solution. A contest gets a folder. Nothing is overwritten. */
export async function writeProblem(workspace: string, problem: ImportedProblem, extension: string): Promise<Written> {
  const folder = (problem.batch?.size ?? 1) > 1 ? await contestFolder(workspace, problem.group) : workspace;
  const taken = (await readdir(folder)).map((name) => name.toLowerCase());
  const heading = `# ${oneLine(problem.name)}\n# ${oneLine(problem.url)}\n`;
  for (let copy = 1; ; copy++) {
    const name = safeName(problem.name, 'problem') + (copy > 1 ? `_${copy}` : '');
    const stem = join(folder, name);
    const isNew = !taken.some((file) => file.startsWith(`${name.toLowerCase()}.`));
    const isSame =
      !isNew && (await readFile(`${stem}.format`, 'utf8').catch(() => '')).replaceAll('\r', '').startsWith(heading);
    if (!isNew && !isSame) continue;
    const files = Object.entries(isNew ? filesFor(problem, heading) : {});
    if (!taken.includes(`${name}${extension}`.toLowerCase())) files.push([extension, '']);
    for (const [ending, text] of files) await writeFile(stem + ending, text, { flag: 'wx' });
    return { solution: stem + extension, isNew };
  }
}

/** Only letters, digits and underscores, so that it is one plain name on every system. */
export function safeName(text: string, fallback: string): string {
  const name = [...(text.normalize('NFKC').match(/[\p{L}\p{N}]+/gu) ?? [fallback]).join('_')]
    .slice(0, LONGEST_NAME)
    .join('');
  return WINDOWS_DEVICES.test(name) ? `${name}_` : name;
}

function filesFor({ tests, timeLimit, memoryLimit }: ImportedProblem, heading: string): Record<string, string> {
  const setting = (name: string, amount: number | null | undefined, unit: string): string =>
    amount && amount >= 1 ? `${name} ${Math.min(Math.round(amount), MOST_LIMIT)} ${unit}\n` : '';
  const samples = tests.flatMap(({ input, output }, index): [string, string][] => [
    [`.${index + 1}.in`, input],
    [`.${index + 1}.out`, output],
  ]);
  return {
    '.format': heading + setting('time', timeLimit, 'ms') + setting('memory', memoryLimit, 'MB'),
    ...Object.fromEntries(samples),
  };
}

/** A link of that name could lead out of the workspace. Then the problems go into the workspace itself. */
async function contestFolder(workspace: string, group: string): Promise<string> {
  const folder = join(workspace, safeName(group, 'contest'));
  const real = await mkdir(folder, { recursive: true }).then(
    () => realpath(folder),
    () => '',
  );
  return real.startsWith((await realpath(workspace)) + sep) ? folder : workspace;
}

function oneLine(text: string): string {
  return text
    .replace(/[\p{C}\s]+/gu, ' ')
    .slice(0, 200)
    .trim();
}
