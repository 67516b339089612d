// Builds the programs of a problem that stand beside its solution.
import type { Harness } from '../core/harness';
import type { NamedFiles } from '../core/runs';
import { ExplainedError } from '../core/errors';
import type { ProgramBuilder } from '../runner/program-builder';
import { type HelperRole, type ProblemFiles, helperOf } from './files';
import { steeringHarness } from './generating/steered-runs';
import { Helper, type Wiring } from './helper';
import { Interactor } from './interactive/interactor';

export interface Helpers {
  readonly interactor?: Interactor;
  readonly brute?: Helper;
  readonly checker?: Helper;
  readonly generator?: Helper;
  readonly validator?: Helper;
  /** Why the brute force, the generator or the validator could not be built. The samples can do without them. */
  readonly buildError?: ExplainedError;
}

export async function buildHelpers(
  files: ProblemFiles,
  builder: ProgramBuilder,
  namedFiles?: NamedFiles,
): Promise<Helpers> {
  async function build(role: HelperRole, wiring?: Wiring, harness?: Harness): Promise<Helper | undefined> {
    const path = helperOf(files, role);
    return path === undefined ? undefined : Helper.build(builder, path, wiring, harness);
  }
  let buildError: ExplainedError | undefined;
  function putOff(error: unknown): undefined {
    if (!(error instanceof ExplainedError)) throw error;
    buildError ??= error;
  }
  const talker = await build('interactor');
  const interactor = talker && new Interactor(talker, files.helpers.checker.length > 0);
  const [brute, checker, generator, validator] = await Promise.all([
    build('brute', interactor ? { interactor } : { files: namedFiles }).catch(putOff),
    build('checker'),
    build('gen', {}, steeringHarness).catch(putOff),
    build('validator').catch(putOff),
  ]);
  return { interactor, brute, checker, generator, validator, buildError };
}
