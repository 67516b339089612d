/** Runs jobs one at a time, so that they do not distort each other's times. */
export class RunQueue {
  private readonly unfinished: Map<string, AbortController> = new Map();
  private last: Promise<unknown> = Promise.resolve();

  /** A newer job of the same key cancels the older one. The job is called even then, with an aborted signal. */
  add<Result>(key: string, job: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    this.cancel(key);
    const controller = new AbortController();
    this.unfinished.set(key, controller);
    const cancelled = new Promise((resolve) => controller.signal.addEventListener('abort', resolve));
    const turn = Promise.race([this.last, cancelled])
      .then(() => job(controller.signal))
      .finally(() => this.unfinished.get(key) === controller && this.unfinished.delete(key));
    this.last = Promise.allSettled([this.last, turn]).then(() => undefined);
    return turn;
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
