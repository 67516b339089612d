import { Worker } from 'node:worker_threads';
import type { FromWorker, ReportAnswers, Request, Result, TaskName, ToWorker } from './thread-tasks';

/**
 * Runs tasks on worker threads. A busy thread is never waited for, and a cancelled or dead one
 * is dropped: the next task starts another.
 */
export class ThreadPool {
  private readonly threads: Set<Worker> = new Set();
  private idle: Worker | undefined;

  constructor(
    private readonly script: string,
    private readonly translations: Record<string, string> = {},
  ) {}

  async run<Name extends TaskName>(
    name: Name,
    request: Request<Name>,
    signal: AbortSignal,
    report?: ReportAnswers,
  ): Promise<Result<Name>> {
    signal.throwIfAborted();
    const thread = this.idle ?? this.start();
    this.idle = undefined;
    const stop = (): void => void thread.terminate();
    signal.addEventListener('abort', stop);
    let onExit!: (code: number) => void;
    let onError!: (error: Error) => void;
    try {
      const result = await new Promise((resolve, reject) => {
        onError = reject;
        onExit = (code) =>
          reject(signal.aborted ? (signal.reason as Error) : new Error(`The solver thread exited with code ${code}.`));
        thread.on('error', onError).on('exit', onExit);
        thread.on('message', (message: FromWorker) =>
          'result' in message ? resolve(message.result) : report?.(message.answers),
        );
        thread.postMessage({ name, request } satisfies ToWorker);
      });
      signal.throwIfAborted();
      this.release(thread);
      return result as Result<Name>;
    } finally {
      signal.removeEventListener('abort', stop);
      thread.removeAllListeners('message').off('error', onError).off('exit', onExit);
    }
  }

  dispose(): void {
    for (const thread of this.threads) void thread.terminate();
  }

  private start(): Worker {
    const thread = new Worker(this.script, { workerData: this.translations });
    this.threads.add(thread);
    return thread.on('exit', () => {
      this.threads.delete(thread);
      if (this.idle === thread) this.idle = undefined;
    });
  }

  private release(thread: Worker): void {
    if (this.idle) void thread.terminate();
    else this.idle = thread;
  }
}
