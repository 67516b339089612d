// Generating and shrinking take seconds and much memory, so an editor gives them a process of their own.
// A thread would not do: one that runs out of memory can take its whole process along.
import { fork } from 'node:child_process';
import { join } from 'node:path';
import { t } from '@vscode/l10n';
import { type LogLine, ignore, log, logError, relay } from '../core/log';
import { ExplainedError, type ErrorDetails } from '../core/errors';
import type { Progress } from '../judge/report';
import { removeAbandoned } from '../runner/scratch';
import type { Toolchains } from '../runner/toolchains';
import type { Job, JobName, JobResult } from './judge-jobs';
import type { Snapshot } from './snapshot';

const MOST_MEGABYTES = 1024;
/** A process that has not ended this long after it was let go is stuck in its work. */
const PATIENCE_MS = 5000;

/** Their results name files, which last as long as the process. It is let go only when the signal aborts. */
const LENDING_JOBS: readonly JobName[] = ['debug'];

export interface Circumstances {
  readonly toolchains: Toolchains;
  /** An editor's texts, by their paths. */
  readonly unsaved?: Readonly<Record<string, string>>;
  readonly translations?: Record<string, string>;
}

export interface ToJudge extends Circumstances {
  readonly name: JobName;
  readonly job: unknown;
}

export type FromJudge =
  | { readonly progress: Progress }
  | { readonly log: LogLine }
  | { readonly result: unknown; readonly snapshot: Snapshot }
  | { readonly error: string; readonly details: ErrorDetails };

/** Rejects with an ExplainedError, or at once if cancelled. The snapshot is of the files that were read. */
export function runJob<Name extends JobName>(
  name: Name,
  job: Job<Name>,
  circumstances: Circumstances,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
  hurry?: AbortSignal,
): Promise<{ result: JobResult<Name>; snapshot: Snapshot }> {
  signal.throwIfAborted();
  log(`Starting the job "${name}".`);
  const child = fork(join(__dirname, 'worker.js'), {
    execArgv: [`--max-old-space-size=${MOST_MEGABYTES}`],
    env: { ...process.env, NODE_OPTIONS: undefined },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let stderr = '';
  child.stderr?.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
  function letGo(): void {
    if (child.connected) child.disconnect();
    setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS).unref();
  }
  let cancel = (): void => undefined;
  return new Promise<{ result: JobResult<Name>; snapshot: Snapshot }>((resolve, reject) => {
    signal.addEventListener('abort', (cancel = () => reject(signal.reason as Error)));
    child.on('error', reject).on('message', (message: FromJudge) => {
      if ('log' in message) return relay(message.log);
      if ('progress' in message) return signal.aborted || onProgress?.(message.progress);
      if ('error' in message) return reject(new ExplainedError(message.error, message.details));
      resolve({ result: message.result as JobResult<Name>, snapshot: message.snapshot });
    });
    child.on('close', (code) => {
      if (stderr !== '') logError(stderr);
      if (code !== 0) removeAbandoned();
      reject(
        stderr.includes('out of memory')
          ? new ExplainedError(
              t(
                'The check needed more than {0} MB of memory for itself. Lower the sizes in the format.',
                MOST_MEGABYTES,
              ),
            )
          : new ExplainedError(t('The check stopped unexpectedly.'), { stderr, isUnexpected: true }),
      );
    });
    child.send({ ...circumstances, name, job } satisfies ToJudge);
    const sendHurry = (): unknown => child.connected && child.send('hurry', ignore);
    if (hurry?.aborted) sendHurry();
    hurry?.addEventListener('abort', sendHurry);
  }).finally(() => {
    signal.removeEventListener('abort', cancel);
    if (LENDING_JOBS.includes(name) && !signal.aborted) signal.addEventListener('abort', letGo);
    else letGo();
  });
}
