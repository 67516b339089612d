// Some judges want a solution to read and write files, and not its standard streams.
import { type AnyRun, type Measured, type NamedFiles, type Runnable, type Runner, endedNormally } from '../core/runs';
import type { Build } from '../runner/program-builder';
import { activeSourceOf } from './diagnosis/habits';
import type { CheckContext } from './context';
import { isBlank } from './output';
import type { Test } from './test';

const NOTHING = new Uint8Array();
/** A program that misses its file may never end. */
const PROBE_BOUNDS = { seconds: 2, megabytes: 2048, outputBytes: 64 << 20 };
const MOST_NAMES = 200;
const MAY_OPEN_FILES = /open|fstream|file/i;
const STRING = /"[^"\n]*"|'[^'\n]*'|`[^`\n]*`/g;
const INPUT_ENDING = /\.(?:inp?|txt|dat)\b/gi;
const INPUT_NAME = /\w[\w.-]*\.(?:inp?|txt|dat)\b/gi;

/** Its output is then the file's. With `mayUseStreams`, as for a brute force, the program can do either. */
export function throughFiles(
  program: Runnable,
  { input, output }: NamedFiles,
  mayUseStreams: boolean = false,
): Runnable {
  function wired<Run extends AnyRun>(runner: Runner<Run>): Runner<Run> {
    return async (bytes, bounds, signal, extras) => {
      const run = await runner(mayUseStreams ? bytes : NOTHING, bounds, signal, {
        ...extras,
        files: { ...extras?.files, [input]: bytes },
        collect: output,
      });
      return { ...run, stdout: run.collected ?? (mayUseStreams ? run.stdout : NOTHING) };
    };
  }
  return { run: wired(program.run), runQuickly: wired(program.runQuickly) };
}

/** The setting that a solution needs, if it uses files where the problem names none. */
export async function filesSettingFor(
  { problem, build, signal }: CheckContext,
  test: () => Promise<Test | undefined>,
): Promise<string | undefined> {
  const { input } = (problem.mayNameFiles && !problem.namedFiles && (await test())) || {};
  const files = input && (await filesUsedBy(build, input, signal));
  return files && `files ${files.input} ${files.output}`;
}

/**
 * Finds out by runs which file a program reads and which it writes, if it prints nothing on this input.
 * It is given the input under every name that it might want, and then under ever fewer.
 */
export async function filesUsedBy(
  build: Build,
  input: Uint8Array,
  signal: AbortSignal,
): Promise<NamedFiles | undefined> {
  const { program, language } = build;
  const code = build.files.map(({ text }) => activeSourceOf(text, language, process)).join('\n');
  if (!program || !MAY_OPEN_FILES.test(code)) return undefined;
  const plain = await program.run(input, PROBE_BOUNDS, signal, { listsFiles: true });
  if (!isBlank(plain.stdout)) return undefined;

  const runWith = (names: readonly string[], collect?: string): Promise<Measured> => {
    const files = Object.fromEntries(names.map((name) => [name, input]));
    return program.run(NOTHING, PROBE_BOUNDS, signal, { files, collect, listsFiles: true });
  };
  let names = inputNamesIn(code, plain);
  const offered = names.length > 0 ? await runWith(names) : undefined;
  const written = offered && endedNormally(offered) ? (offered.written ?? []) : [];
  const output = written.find((name) => /out|ans/i.test(name)) ?? written.at(0);
  if (output === undefined) return undefined;

  async function outputWith(some: readonly string[]): Promise<Buffer> {
    const run = await runWith(some, output);
    return Buffer.from((endedNormally(run) && run.collected) || NOTHING);
  }
  names = names.filter((name) => name !== output);
  const wanted = await outputWith(names);
  if (isBlank(wanted)) return undefined;
  while (names.length > 1) {
    const likelier = names.slice(0, names.length >> 1);
    names = (await outputWith(likelier)).equals(wanted) ? likelier : names.slice(likelier.length);
  }
  return names.length === 1 ? { input: names[0], output } : undefined;
}

/**
 * The names that the input file may have, the likeliest first: one that the program has complained of,
 * one like that of a file which it wrote, one that stands in a string, and those that its strings can be joined into.
 */
function inputNamesIn(code: string, { stderr, written = [] }: Measured): string[] {
  const strings = (code.replace(/^\s*#\s*include.*/gm, '').match(STRING) ?? []).join(' ');
  const endings = [...new Set(strings.match(INPUT_ENDING))];
  const withEndings = (stems: readonly string[]): string[] =>
    stems.flatMap((stem) => endings.map((ending) => stem + ending));
  const names = [
    ...(stderr.match(INPUT_NAME) ?? []),
    ...withEndings(written.map((name) => name.replace(/\.\w+$/, ''))),
    ...(strings.match(INPUT_NAME) ?? []),
    ...withEndings(strings.match(/\w[\w-]*/g) ?? []),
  ];
  // On Windows and macOS, two names that differ only in case are one file.
  const seen = new Set(written.map((name) => name.toLowerCase()));
  return names
    .filter((name) => name.length <= 60 && seen.size < seen.add(name.toLowerCase()).size)
    .slice(0, MOST_NAMES);
}
