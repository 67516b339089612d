import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import { ExplainedError } from '../core/errors';
import { type BuildOptions, withProgramBuilder } from '../runner/program-builder';
import { BruteForce, questionOn } from './brute-force';
import { NO_MODEL } from './input-model';
import { type ProblemFiles, helperOf } from './files';
import { Helper } from './helper';
import { loadFormat } from './load-format';

const PATIENT_SECONDS = 60;

/** The brute force's answer to one input. Throws an ExplainedError if there is none. */
export async function solveWithBruteForce(
  files: ProblemFiles,
  input: Uint8Array,
  options: BuildOptions,
): Promise<Uint8Array> {
  if (helperOf(files, 'interactor')) throw new ExplainedError(t('An interactive problem has no expected output.'));
  const path = helperOf(files, 'brute');
  if (!path)
    throw new ExplainedError(
      t('There is no brute force, such as {0}.brute.py, to give the answer.', basename(files.stem)),
    );
  const answer = await withProgramBuilder(options, async (builder) => {
    const format = files.format === undefined ? undefined : await loadFormat(files.format, options.readSource);
    const brute = new BruteForce(await Helper.build(builder, path, { files: format?.files }), PATIENT_SECONDS);
    const question = questionOn({ name: '', input, legality: 'sure', needsAnswer: true, cases: [] }, NO_MODEL);
    return brute.answer(question, 'full', options.signal);
  });
  if (typeof answer === 'string') throw new ExplainedError(t('Your brute force says that this input is not legal.'));
  return answer;
}
