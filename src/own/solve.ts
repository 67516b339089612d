import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import { Trouble } from '../core/trouble';
import { type WorkshopOptions, withWorkshop } from '../runner/workshop';
import { BruteForce, questionOn } from './brute-force';
import { NO_KIT } from './case-kit';
import { type ProblemFiles, helperOf } from './files';
import { Helper } from './helper';
import { loadFormat } from './load-format';

const PATIENT_SECONDS = 60;

/** The brute force's answer to one input. Throws Trouble if there is none. */
export async function solveWithBruteForce(
  files: ProblemFiles,
  input: Uint8Array,
  options: WorkshopOptions,
): Promise<Uint8Array> {
  if (helperOf(files, 'interactor')) throw new Trouble(t('An interactive problem has no expected output.'));
  const path = helperOf(files, 'brute');
  if (!path)
    throw new Trouble(t('There is no brute force, such as {0}.brute.py, to give the answer.', basename(files.stem)));
  const answer = await withWorkshop(options, async (workshop) => {
    const format = files.format === undefined ? undefined : await loadFormat(files.format, options.readSource);
    const brute = new BruteForce(await Helper.build(workshop, path, { files: format?.files }), PATIENT_SECONDS);
    const question = questionOn({ name: '', input, legality: 'sure', needsAnswer: true, cases: [] }, NO_KIT);
    return brute.answer(question, 'full', options.signal);
  });
  if (typeof answer === 'string') throw new Trouble(t('Your brute force says that this input is not legal.'));
  return answer;
}
