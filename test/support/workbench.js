import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { button, panelOf, reloadWindow, tab } from '../../scripts/gestures.mjs';
import { VIEWPORT, startEditor } from '../../scripts/workbench.mjs';
import { folderWith } from './files';
import { eventually } from './waiting';

/** Settings under which a check runs only the inputs that it always runs. */
export const CORE_ONLY = { 'blocksJudge.timeBudget': 0.001 };

/** For a reload that restores nothing but what another test's does. */
export const reloadInTestAll = (page) => (process.env.TEST_ALL ? reloadWindow(page) : undefined);

const DRIVER_MANIFEST = {
  name: 'driver',
  publisher: 'tests',
  version: '1.0.0',
  engines: { vscode: '*' },
  main: 'extension.js',
  activationEvents: ['onStartupFinished'],
};

const removing = (settings) => Object.fromEntries(Object.keys(settings).map((name) => [name, null]));

/** A VS Code with the driver in it. Loading a window costs more than most tests do, so one is kept for reuse. */
class Workbench {
  static async start(options) {
    const driver = folderWith({
      'package.json': JSON.stringify(DRIVER_MANIFEST),
      'extension.js': readFileSync('out/test/support/driver/extension.js'),
    });
    const portFile = join(driver, 'port');
    const editor = await startEditor({ ...options, extensions: [driver], env: { DRIVER_PORT_FILE: portFile } });
    return Object.assign(new Workbench(), { editor, portFile });
  }

  async open({ fresh = false, ...options } = {}) {
    if (fresh) await this.closeWindow();
    if (!this.window) await this.openWindow(fresh ? options : {});
    this.isReusable = !fresh;
    this.changed = { user: {}, workspace: {} };
    if (!fresh) {
      await this.configure({ user: options.settings, workspace: options.workspaceSettings });
      await this.ask('fill', options.files);
    }
    return { ...this.window, changeSettings: (user) => this.configure({ user }) };
  }

  async openWindow(options) {
    rmSync(this.portFile, { force: true });
    this.window = await this.editor.openWindow(options);
    this.window.page.setDefaultTimeout(Number(process.env.STEP_TIMEOUT_MS ?? 45_000));
    // A reload starts another driver.
    this.window.page.on('load', () => rmSync(this.portFile, { force: true }));
  }

  async closeWindow() {
    const { window } = this;
    this.window = undefined;
    await window?.close();
  }

  /** Undoes what a test has done, but for the user's place in each case, which nothing makes the extension forget. */
  async release() {
    if (!this.isReusable || this.window?.page.url() === 'about:blank') return this.closeWindow();
    if (!this.window) return;
    const { page } = this.window;
    await page.setViewportSize(VIEWPORT);
    // The panel remembers its mode.
    if (await tab(page, 'Optimal moves').isVisible()) {
      await this.ask('showSampleMoves');
      await panelOf(page).locator('code', { hasText: 'Case 1: 29' }).waitFor();
      await button(panelOf(page), 'Optimal moves').click();
    }
    await this.ask('configure', { user: removing(this.changed.user), workspace: removing(this.changed.workspace) });
    await this.ask('clear');
  }

  configure({ user, workspace }) {
    Object.assign(this.changed.user, user);
    Object.assign(this.changed.workspace, workspace);
    return this.ask('configure', { user, workspace });
  }

  async ask(action, argument = {}) {
    const port = await eventually(() => /\d+/.exec(readFileSync(this.portFile, 'utf8'))[0], 60_000);
    const response = await fetch(`http://127.0.0.1:${port}/${action}`, {
      method: 'POST',
      headers: { connection: 'close' },
      body: JSON.stringify(argument),
    });
    assert.ok(response.ok, await response.text());
  }
}

/**
 * Gives a suite `open({ files, settings, workspaceSettings })`, which lends a test the window that this process shares.
 * With `fresh: true` it opens a new one on an empty profile instead, and takes `prepare` too.
 * With `editorOptions`, the suite has a VS Code of its own. A test that fails leaves a picture of its window.
 */
export function useWorkbench(editorOptions) {
  let workbench;
  before(async () => {
    // Each test file is a bundle of its own, so a module's variable would not be shared.
    workbench = await (editorOptions
      ? Workbench.start(editorOptions)
      : (globalThis.sharedWorkbench ??= Workbench.start()));
  });
  afterEach(async function () {
    try {
      if (this.currentTest.state !== 'failed') return await workbench.release();
      mkdirSync('out/failures', { recursive: true });
      await workbench.window?.page.screenshot({
        path: `out/failures/${this.currentTest.title.replace(/\W+/g, '-').slice(0, 40)}.png`,
      });
      await workbench.closeWindow();
    } catch (error) {
      await workbench.closeWindow();
      throw error;
    }
  });
  if (editorOptions) after(() => workbench?.editor.stop());
  return (options) => workbench.open(options);
}
