// The judge's process. It does one job, and ends when whoever asked for it lets go or dies.
import { config } from '@vscode/l10n';
import { logError, logTo } from '../core/log';
import { ExplainedError, explainedError } from '../core/errors';
import type { Progress } from '../judge/report';
import { type ReadSource, readSaved } from '../runner/sources';
import { jobs } from './judge-jobs';
import type { FromJudge, ToJudge } from './judge-process';
import { digestOf } from './snapshot';

const REDRAW_MS = 200;
/** How long a cancelled job may take to end its programs and remove its builds in good order. */
const WINDING_UP_MS = 2000;

const stopper = new AbortController();
for (const event of ['disconnect', 'SIGHUP', 'SIGINT', 'SIGTERM'])
  process.on(event, () => {
    stopper.abort();
    setTimeout(() => process.exit(), WINDING_UP_MS).unref();
  });
logTo((line) => send({ log: line }));
const hurrier = new AbortController();
process.on('message', (message: ToJudge | 'hurry') =>
  message === 'hurry' ? hurrier.abort() : void perform(message).then(send),
);

async function perform({ name, job, toolchains, unsaved = {}, translations = {} }: ToJudge): Promise<FromJudge> {
  config({ contents: translations });
  const snapshot: Record<string, string> = {};
  const readSource: ReadSource = async (path) => {
    const content = unsaved[path] ?? (await readSaved(path));
    snapshot[path] ??= await digestOf(path, () => Promise.resolve(content));
    return content;
  };
  try {
    const options = { toolchains, readSource, signal: stopper.signal, hurry: hurrier.signal, onProgress: throttled() };
    return { result: await jobs[name](job as never, options), snapshot };
  } catch (error) {
    // Only the message reaches the editor, so the stack is logged from here.
    if (!(error instanceof ExplainedError)) logError(error);
    const { message, details } = explainedError(error);
    return { error: message, details };
  }
}

function send(message: FromJudge): void {
  // The callback takes the error of a channel that has closed.
  process.send?.(message, () => undefined);
}

/** Passes on news at once, and a mere count a few times a second. */
function throttled(): (progress: Progress) => void {
  let [lastStep, sentAt] = ['', 0];
  return (progress) => {
    const step = `${progress.phase} ${'stages' in progress ? progress.stages.length : 0}`;
    const hasNews = progress.samples ?? progress.report;
    if (!hasNews && step === lastStep && Date.now() - sentAt < REDRAW_MS) return;
    [lastStep, sentAt] = [step, Date.now()];
    send({ progress });
  };
}
