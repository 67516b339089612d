import { mkdirSync } from 'node:fs';
import { startEditor } from '../../scripts/workbench.mjs';

/** Settings under which a check runs only the inputs that it always runs. */
export const CORE_ONLY = { 'blocksJudge.timeBudget': 0.001 };

/** Gives a suite one VS Code, and each test a fresh window of it. Saves a picture of the window if the test fails. */
export function useWorkbench(editorOptions) {
  let editor;
  let window;
  before(async () => {
    editor = await startEditor(editorOptions);
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') {
      mkdirSync('out/failures', { recursive: true });
      await window?.page.screenshot({
        path: `out/failures/${this.currentTest.title.replace(/\W+/g, '-').slice(0, 40)}.png`,
      });
    }
    await window?.close();
    window = undefined;
  });
  after(() => editor?.stop());
  return async (options) => {
    window = await editor.openWindow(options);
    window.page.setDefaultTimeout(Number(process.env.STEP_TIMEOUT_MS ?? 45_000));
    return window;
  };
}
