// Opens a real VS Code, with an empty profile and workspace, in a headless browser.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from './system-tools.mjs';
import { installExtension, startServer } from './vscode-server.mjs';

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'editor.minimap.enabled': false,
  'files.autoSave': 'off',
  'chat.commandCenter.enabled': false,
};

/** Installs the packaged extension, unless `payload` loads it from the checkout. */
export async function openWorkbench({
  files = {},
  settings = {},
  askTrust = false,
  payload,
  prepare,
  env,
  vsix = 'blocks-judge.vsix',
} = {}) {
  const root = mkdtempSync(join(tmpdir(), 'workbench-'));
  const [folder, data, temp] = ['practice', 'data', 'temp'].map((name) => join(root, name));
  for (const path of [folder, temp, join(data, 'data/Machine')]) mkdirSync(path, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  writeFileSync(join(data, 'data/Machine/settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  if (!payload) installExtension(data, vsix);

  const flags = ['--without-connection-token', ...(askTrust ? [] : ['--disable-workspace-trust'])];
  const { port, server } = await startServer(data, flags, { env: { TMPDIR: temp, ...env } });
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-background-networking'] });
  const context = await browser.newContext({
    viewport: { width: 1360, height: 860 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await context.route(
    (url) => url.hostname !== 'localhost',
    (route) => route.abort(),
  );
  const page = await context.newPage();
  await prepare?.(page);
  const query = new URLSearchParams({
    folder,
    ...(payload && { payload: JSON.stringify(payload(`vscode-remote://localhost:${port}`)) }),
  });
  await page.goto(`http://localhost:${port}/?${query}`);

  async function close() {
    await browser.close();
    server.kill();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
  return { page, folder, temp, data, close };
}

export async function runHostSuite(grep = '') {
  const statsFile = resolve('out/host-stats.json');
  rmSync(statsFile, { force: true });
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const { close } = await openWorkbench({
    env: { HOST_STATS_FILE: statsFile, HOST_GREP: grep },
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
  await close();
  return JSON.parse(readFileSync(statsFile, 'utf8'));
}
