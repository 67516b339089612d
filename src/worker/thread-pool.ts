import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { ignore, relay } from '../core/log';
import type { FromWorker, ReportAnswers, TaskRequest, TaskResult, TaskName, ToWorker } from './thread-tasks';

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
    request: TaskRequest<Name>,
    signal?: AbortSignal,
    report?: ReportAnswers,
  ): Promise<TaskResult<Name>> {
    signal?.throwIfAborted();
    const thread = this.idle ?? this.start();
    this.idle = undefined;
    try {
      thread.postMessage({ name, request } satisfies ToWorker);
      const messages = on(thread, 'message', { signal, close: ['exit'] }) as AsyncIterable<[FromWorker]>;
      for await (const [message] of messages) {
        signal?.throwIfAborted();
        if ('result' in message) {
          this.release(thread);
          return message.result as TaskResult<Name>;
        }
        if ('log' in message) relay(message.log);
        else report?.(message.answers);
      }
      throw new Error('The solver thread exited.');
    } catch (error) {
      void thread.terminate();
      throw error;
    }
  }

  dispose(): void {
    for (const thread of this.threads) void thread.terminate();
  }

  private start(): Worker {
    const thread = new Worker(this.script, { workerData: this.translations });
    this.threads.add(thread);
    // A cancelled thread may still fail, and an error that nobody hears would be thrown.
    thread.on('error', ignore);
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
