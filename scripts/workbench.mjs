// A real VS Code in a headless browser.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { writeDebuggersExtension } from './debuggers.mjs';
import { findChromium } from './system-tools.mjs';
import { JS_DEBUG, installExtension, linkNeededExtensions, startServer } from './vscode-server.mjs';

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'editor.minimap.enabled': false,
  // A paste would wait for the languages' extensions, and the keys that follow could overtake it.
  'editor.pasteAs.enabled': false,
  'files.autoSave': 'off',
  'workbench.commandPalette.history': 0,
  'chat.commandCenter.enabled': false,
};

export const VIEWPORT = { width: 1360, height: 860 };

const INSTALLED = resolve('out/installed');

/** Installs the packaged extension, once for all the editors that are started afterwards. */
export function installPackage() {
  rmSync(INSTALLED, { recursive: true, force: true });
  mkdirSync(INSTALLED, { recursive: true });
  installExtension(INSTALLED, 'blocks-judge.vsix');
}

/** Starts a server and a browser. They show one window at a time, each on an empty profile and a new folder. */
export async function startEditor({ askTrust = false, hasPackage = true, extensions = [], env } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'workbench-'));
  const [data, temp, builtIn] = ['data', 'temp', 'built-in'].map((name) => join(root, name));
  const userData = join(data, 'data/User');
  mkdirSync(temp);
  linkNeededExtensions(builtIn);
  for (const folder of extensions) symlinkSync(folder, join(builtIn, basename(folder)), 'junction');
  const flags = [
    '--without-connection-token',
    `--builtin-extensions-dir=${builtIn}`,
    ...(hasPackage ? [`--extensions-dir=${join(INSTALLED, 'extensions')}`] : []),
    ...(askTrust ? [] : ['--disable-workspace-trust']),
  ];
  const [{ port, server }, browser] = await Promise.all([
    startServer(data, flags, { env: { TMPDIR: temp, ...env } }),
    launchBrowser(join(root, 'browser')),
  ]);
  const authority = `localhost:${port}`;

  // The browser and the server end with this process too.
  process.on('exit', () => remove(root));

  /** `prepare` is called before VS Code loads. */
  async function openWindow({ files = {}, settings = {}, payload, prepare } = {}) {
    const folder = join(mkdtempSync(join(root, 'window-')), 'practice');
    mkdirSync(folder);
    writeFiles(folder, files);
    writeFiles(data, { 'data/Machine/settings.json': JSON.stringify({ ...QUIET_SETTINGS, ...settings }) });
    remove(userData);
    const page = await browser.newPage();
    const devTools = await browser.newCDPSession(page);
    await devTools.send('Storage.clearDataForOrigin', { origin: `http://${authority}`, storageTypes: 'all' });
    await devTools.detach();

    await prepare?.(page, { folder, authority, userData });
    const query = new URLSearchParams({
      folder,
      ...(payload && { payload: JSON.stringify(payload(`vscode-remote://${authority}`)) }),
    });
    await page.goto(`http://${authority}/?${query}`);
    return {
      page,
      folder,
      temp,
      // Only a page that is left says goodbye. Otherwise its extension host would wait for it to come back.
      close: () => page.goto('about:blank').finally(() => page.close()),
    };
  }

  async function stop() {
    await browser.close();
    server.kill();
    remove(root);
  }
  return { openWindow, stop };
}

/** With a profile on disk, it caches VS Code's compiled scripts between windows. Routing requests would turn that off. */
function launchBrowser(profile) {
  return chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost',
      '--disable-gpu',
      '--disable-software-rasterizer',
    ],
    // Its own handler would close the browser and leave this process running.
    handleSIGTERM: false,
    viewport: VIEWPORT,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** An extension host that is on its way out may still write there. */
function remove(folder) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

export async function runHostSuite(grep = '') {
  const statsFile = resolve('out/host-stats.json');
  rmSync(statsFile, { force: true });
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const editor = await startEditor({
    hasPackage: false,
    extensions: [JS_DEBUG, writeDebuggersExtension()],
    env: { HOST_STATS_FILE: statsFile, HOST_GREP: grep },
  });
  await editor.openWindow({
    payload: (origin) => [
      ['extensionDevelopmentPath', origin + process.cwd()],
      ['extensionTestsPath', origin + resolve('out/test/host/index.js')],
    ],
    async prepare(page) {
      await page.exposeFunction('codeAutomationLog', (level, args) => {
        // Mocha indents its lines. The rest is the server build's own noise.
        if (/^\n? {2}/.test(String(args[0]))) console.log(...args);
      });
      await page.exposeFunction('codeAutomationExit', finish);
    },
  });
  const timer = setTimeout(finish, 15 * 60_000);
  await finished;
  clearTimeout(timer);
  await editor.stop();
  return JSON.parse(readFileSync(statsFile, 'utf8'));
}
