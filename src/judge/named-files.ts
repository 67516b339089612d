// Some judges want a solution to read and write files, and not its standard streams.
import { wordsOf } from '../core/output-text';
import { type NamedFiles, type Runner, endedNormally, timeOf } from '../core/runs';
import type { Build } from '../runner/workshop';
import { activeSourceOf } from './diagnosis/habits';
import type { Test } from './exam';
import type { Examination } from './examination';
import { rawText } from './output';

const NOTHING = new Uint8Array();
const PROBE_OUTPUT_BYTES = 64 << 20;

/** Its output is then the file's. With `mayUseStreams`, as for a brute force, the program can do either. */
export function throughFiles(run: Runner, { input, output }: NamedFiles, mayUseStreams: boolean = false): Runner {
  return async (bytes, bounds, signal, extras) => {
    const measured = await run(mayUseStreams ? bytes : NOTHING, bounds, signal, {
      ...extras,
      files: { ...extras?.files, [input]: bytes },
      collect: output,
    });
    return { ...measured, stdout: measured.collected ?? (mayUseStreams ? measured.stdout : NOTHING) };
  };
}

/** The setting that a program needs, if it prints nothing on this test but does write a file once it is given one. */
export async function filesSettingFor(
  examination: Examination,
  test: () => Promise<Test | undefined>,
): Promise<string | undefined> {
  const { exam, build, limits, signal } = examination;
  const files = exam.mayNameFiles && !exam.files ? filesNamedIn(build) : undefined;
  const { input } = (files && (await test())) ?? {};
  if (!files || !input || !build.program) return undefined;
  const bounds = { ...limits, outputBytes: PROBE_OUTPUT_BYTES };
  const withFiles = await throughFiles(build.program.run, files)(input, bounds, signal);
  if (!endedNormally(withFiles) || withFiles.stdout.length === 0) return undefined;
  // With no input it may never end.
  const seconds = Math.min(limits.seconds, 0.2 + (3 * timeOf(withFiles)) / 1000);
  const without = await build.program.run(input, { ...bounds, seconds }, signal);
  return wordsOf(rawText(without.stdout)).length === 0 ? `files ${files.input} ${files.output}` : undefined;
}

/** By the strings in its source: two file names, or the two endings and a name to put before them. */
export function filesNamedIn({ language, files }: Pick<Build, 'language' | 'files'>): NamedFiles | undefined {
  const code = files.map(({ text }) => activeSourceOf(text, language, process)).join('\n');
  const strings = [...code.replace(/^\s*#(?!\s*define).*/gm, '').matchAll(/["']([\w.-]{1,60})["']/g)].map(
    ([, text]) => text,
  );
  const stem = strings.find((text) => /^\w{2,}$/.test(text));
  function named(pattern: RegExp): string | undefined {
    const name = strings.find((text) => pattern.test(text));
    return name?.startsWith('.') ? stem && stem + name : name;
  }
  const [input, output] = [named(/\.inp?$|^in(put)?\.txt$/i), named(/\.(out|ans)$|^out(put)?\.txt$/i)];
  return input && output ? { input, output } : undefined;
}
