import { mkdirSync } from 'node:fs';
import { openWorkbench } from '../../scripts/workbench.mjs';

/** Gives each test of a suite its own VS Code, and saves a picture of it if the test fails. */
export function useWorkbench() {
  let workbench;
  afterEach(async function () {
    if (this.currentTest.state === 'failed') {
      mkdirSync('out/failures', { recursive: true });
      await workbench?.page.screenshot({
        path: `out/failures/${this.currentTest.title.replace(/\W+/g, '-').slice(0, 40)}.png`,
      });
    }
    await workbench?.close();
  });
  return async (options) => {
    workbench = await openWorkbench(options);
    workbench.page.setDefaultTimeout(Number(process.env.STEP_TIMEOUT_MS ?? 45_000));
    return workbench;
  };
}
