/** Quick programs get more tries, since one that is rarely right would otherwise look steady. */
const REPEATS = { least: 3, ms: 200 };

/** Whether a program gives another result on any of several more runs. */
export async function everDiffers(mostRepeats: number, differsAgain: () => Promise<boolean>): Promise<boolean> {
  const deadline = Date.now() + REPEATS.ms;
  for (let repeat = 0; repeat < REPEATS.least || (repeat < mostRepeats && Date.now() < deadline); repeat++)
    if (await differsAgain()) return true;
  return false;
}
