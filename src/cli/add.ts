import { existsSync } from 'node:fs';
import { basename, extname, relative, resolve } from 'node:path';
import { t } from '@vscode/l10n';
import { GENERATOR_ONLY } from '../format/settings';
import type { HelperRole } from '../own/files';
import { writeHelper } from '../own/new-helper';
import { readSaved } from '../runner/sources';
import { languageOf } from '../runner/toolchains';
import { ownProblemOf } from '../setup/identify';
import { buildOptions } from './environment';
import { InputError } from './input';

export interface AddFlags {
  readonly toolchains?: string;
}

export async function add(kind: string, solution: string, flags: AddFlags): Promise<void> {
  const role = (kind === 'generator' ? 'gen' : kind) as HelperRole;
  const { toolchains } = await buildOptions(flags.toolchains);
  if (!existsSync(solution)) throw new InputError(t('There is no file {0}.', solution));
  const { files } = ownProblemOf(resolve(solution), toolchains);
  const [existing] = files.helpers[role];
  if (existing) throw new InputError(t('{0} is already there.', basename(existing)));
  const extension = languageOf(solution, toolchains) ? extname(solution) : '.py';
  console.log(relative('.', await writeHelper(role, files, extension, readSaved)));
  if (role === 'gen' && files.format !== undefined)
    console.error(t('If the format allows illegal inputs, begin it with the line "{0}".', GENERATOR_ONLY));
}
