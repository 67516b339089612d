// A problem of the user's own is the files that share a name, in one folder.
import { t } from '@vscode/l10n';
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { ifPossible } from '../core/log';
import { ExplainedError } from '../core/errors';
import { type Toolchains, languageOf } from '../runner/toolchains';
import { isOwnProblem } from './problem-id';

export type HelperRole = 'brute' | 'checker' | 'gen' | 'interactor' | 'validator';
const HELPER_ENDING = /\.(brute|checker|gen|interactor|validator)$/;

export interface Sample {
  readonly number: number;
  readonly input: string;
  /** Without it, the brute force gives the answer. */
  readonly answer?: string;
}

/** All are absolute paths. */
export interface ProblemFiles {
  /** The folder and the shared name, such as /contest/a. */
  readonly stem: string;
  readonly format?: string;
  /** In the order of their numbers. */
  readonly samples: readonly Sample[];
  /** Each file that could be that helper. More than one is a mistake. */
  readonly helpers: Readonly<Record<HelperRole, readonly string[]>>;
}

export function filesOf(stem: string, toolchains: Toolchains): ProblemFiles {
  const [folder, prefix] = [dirname(stem), `${basename(stem)}.`];
  const endings = namesIn(folder).flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
  const pathOf = (ending: string): string | undefined => (endings.includes(ending) ? `${stem}.${ending}` : undefined);
  const samples = endings
    .flatMap((ending) => /^(\d+)\.in$/.exec(ending)?.[1] ?? [])
    .map((digits) => ({
      number: Number(digits),
      input: `${stem}.${digits}.in`,
      answer: pathOf(`${digits}.out`) ?? pathOf(`${digits}.ans`),
    }));
  const sourcesOf = (role: HelperRole): string[] =>
    endings
      .filter((ending) => parse(ending).name === role && languageOf(ending, toolchains))
      .map((ending) => `${stem}.${ending}`);
  return {
    stem,
    format: pathOf('format'),
    samples: samples.sort((a, b) => a.number - b.number),
    helpers: {
      brute: sourcesOf('brute'),
      checker: sourcesOf('checker'),
      gen: sourcesOf('gen'),
      interactor: sourcesOf('interactor'),
      validator: sourcesOf('validator'),
    },
  };
}

export function hasAnyFile(files: ProblemFiles): boolean {
  return pathsOf(files).length > 0;
}

/** The answer to NAME.in is NAME.out or NAME.ans. */
export function answersBeside(path: string): string[] {
  return path.endsWith('.in') ? ['out', 'ans'].map((ending) => withEnding(path, ending)).filter(existsSync) : [];
}

/** The file beside a sample's input that has this ending, such as `out`. */
export function withEnding(input: string, ending: string): string {
  return input.replace(/in$/, ending);
}

export function pathsOf({ format, samples, helpers }: ProblemFiles): string[] {
  return [
    format ?? [],
    ...samples.map(({ input }) => [input, ...answersBeside(input)]),
    ...Object.values(helpers),
  ].flat();
}

/** The input of a new sample, none of whose files is there. */
export function nextSampleOf(stem: string): string {
  const numbers = namesIn(dirname(stem))
    .filter((name) => stemOf(name) === basename(stem))
    .map((name) => Number(/\.(\d+)\.(in|out|ans)$/.exec(name)?.[1] ?? 0));
  return `${stem}.${Math.max(0, ...numbers) + 1}.in`;
}

export function helperOf({ helpers }: ProblemFiles, role: HelperRole): string | undefined {
  const [first, second] = helpers[role];
  if (second)
    throw new ExplainedError(t('Both {0} and {1} are there. Keep one of them.', basename(first), basename(second)));
  return first;
}

/** False where an interactor does all the judging. */
export function needsAnswers({ helpers }: ProblemFiles): boolean {
  return helpers.interactor.length === 0 || helpers.checker.length > 0;
}

export function isHelper(path: string): boolean {
  return HELPER_ENDING.test(parse(path).name);
}

export function isProblemFile(path: string): boolean {
  return isHelper(path) || /\.(format|\d+\.(in|out|ans))$/.test(path);
}

/** The name that a solution, a sample or a helper shares with the other files of its problem. */
export function stemOf(path: string): string {
  const { dir, name, ext } = parse(path);
  return join(dir, /^\.(in|out|ans)$/.test(ext) ? name.replace(/\.\d+$/, '') : name.replace(HELPER_ENDING, ''));
}

/** The ids of the problems that have a format in this folder. */
export function formatsIn(folder: string): string[] {
  return namesIn(folder).filter(isOwnProblem);
}

/** The solution that has the problem's name. */
export function namesakeOf(stem: string, toolchains: Toolchains): string | undefined {
  const extensions = Object.values(toolchains).flatMap((toolchain) => toolchain.extensions);
  return extensions.map((extension) => stem + extension).find(existsSync);
}

export function namesIn(folder: string): string[] {
  return ifPossible(() => readdirSync(folder)) ?? [];
}
