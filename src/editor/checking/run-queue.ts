import { once } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';

/** Runs jobs one at a time, so that they do not distort each other's times. */
export class RunQueue {
  private readonly unfinished: Map<string, AbortController> = new Map();
  private readonly inTurn: LimitFunction = pLimit(1);
  /** Aborting it tells the job that was added last that another is waiting. */
  private hurrier: AbortController = new AbortController();

  /**
   * A newer job of the same key cancels the older one. The job is called even then, at once and with an aborted signal.
   * `hurry` tells a job that another is waiting.
   */
  add<Result>(key: string, job: (signal: AbortSignal, hurry: AbortSignal) => Promise<Result>): Promise<Result> {
    this.cancel(key);
    this.hurrier.abort();
    const [controller, hurrier] = [new AbortController(), (this.hurrier = new AbortController())];
    this.unfinished.set(key, controller);
    let started: Promise<Result> | undefined;
    const start = (): Promise<Result> => (started ??= job(controller.signal, hurrier.signal));
    const cancelled = once(controller.signal, 'abort').then(start);
    return Promise.race([this.inTurn(start), cancelled]).finally(
      () => this.isLatest(key, controller.signal) && this.unfinished.delete(key),
    );
  }

  /** Whether `signal` is that of the newest job of the key. */
  isLatest(key: string, signal: AbortSignal): boolean {
    return this.unfinished.get(key)?.signal === signal;
  }

  cancel(key: string): void {
    this.unfinished.get(key)?.abort();
  }

  cancelAll(): void {
    for (const controller of this.unfinished.values()) controller.abort();
  }
}
