import { setTimeout as delay } from 'node:timers/promises';

/** Repeats an assertion until it holds. */
export async function eventually(assertion, timeoutMs = 30_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await delay(50);
    }
  }
}
