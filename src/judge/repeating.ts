import { listOf } from '../core/lists';

/** Quick programs get more tries, since one that is rarely right would otherwise look steady. */
const REPEATS = { least: 3, ms: 200, atOnce: 2 };

/** Whether a program gives another result on any of several more runs. */
export async function everDiffers(mostRepeats: number, differsAgain: () => Promise<boolean>): Promise<boolean> {
  const deadline = Date.now() + REPEATS.ms;
  let [started, differs] = [0, false];
  async function repeat(): Promise<void> {
    while (!differs && (started < REPEATS.least || (started < mostRepeats && Date.now() < deadline))) {
      started++;
      if (await differsAgain()) differs = true;
    }
  }
  await Promise.all(listOf(REPEATS.atOnce, repeat));
  return differs;
}
