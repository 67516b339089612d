// A real VS Code that needs no download beyond npm: the server build inside the code-server package.
import { spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { npm, run } from './shell.mjs';

const VERSION = '4.100.3';
const RIPGREP_VERSION = '1.18.0';
const home = resolve('.vscode-test', `code-server-${VERSION}`);
const vscode = resolve(home, 'package/lib/vscode');
const main = resolve(vscode, 'out/server-main.js');
const env = { ...process.env, EXTENSIONS_GALLERY: '{}' };

/** It is not a dependency, because its install script refuses every Node but 20. */
export function fetchServer() {
  const marker = resolve(home, `complete-with-ripgrep-${RIPGREP_VERSION}`);
  if (existsSync(marker)) return;
  rmSync(home, { recursive: true, force: true });
  mkdirSync(home, { recursive: true });
  npm(['pack', `code-server@${VERSION}`, '--silent'], { cwd: home });
  run('tar', ['xzf', `code-server-${VERSION}.tgz`], { cwd: home });
  for (const cwd of [vscode, resolve(vscode, 'extensions')])
    npm(['install', '--omit=dev', '--ignore-scripts'], { cwd });
  fetchRipgrep();
  writeFileSync(marker, '');
}

/** Finding files needs it. The server's own copy would download it in an install script. */
function fetchRipgrep() {
  const name = `@vscode/ripgrep-${process.platform}-${process.arch}`;
  const folder = resolve(home, 'ripgrep');
  npm(['install', '--prefix', folder, '--ignore-scripts', '--silent', `${name}@${RIPGREP_VERSION}`]);
  cpSync(resolve(folder, 'node_modules', name, 'bin'), resolve(vscode, 'node_modules/@vscode/ripgrep/bin'), {
    recursive: true,
  });
}

/** The other built-in extensions only cost time. */
const NEEDED_EXTENSIONS = [
  'cpp',
  'python',
  'javascript',
  'markdown-basics',
  'markdown-language-features',
  'theme-defaults',
  'theme-seti',
];

export function linkNeededExtensions(folder) {
  mkdirSync(folder, { recursive: true });
  for (const name of NEEDED_EXTENSIONS)
    symlinkSync(resolve(vscode, 'extensions', name), resolve(folder, name), 'junction');
}

export const JS_DEBUG = resolve(vscode, 'extensions/ms-vscode.js-debug');

export function installExtension(dataFolder, vsix) {
  run(process.execPath, [main, '--server-data-dir', dataFolder, '--install-extension', vsix, '--force'], {
    env,
    stdio: 'pipe',
  });
}

/** Resolves to the loopback port and the server's process. */
export function startServer(dataFolder, flags, { env: extraEnv, port: wanted = '0' } = {}) {
  const fixed = ['--host', '127.0.0.1', '--port', wanted, '--accept-server-license-terms', '--telemetry-level', 'off'];
  const server = spawn(process.execPath, [main, ...fixed, '--server-data-dir', dataFolder, ...flags], {
    env: { ...env, ...extraEnv },
  });
  const stop = () => server.kill();
  process.on('exit', stop);
  server.on('exit', () => process.off('exit', stop));
  let log = '';
  return new Promise((resolve, reject) => {
    server.stderr.on('data', (chunk) => (log += chunk));
    server.stdout.on('data', (chunk) => {
      const port = /bound to 127\.0\.0\.1:(\d+)/.exec((log += chunk))?.[1];
      if (port) resolve({ port, server });
    });
    server.on('exit', () => reject(new Error(`The VS Code server stopped:\n${log}`)));
  });
}
