import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import which from 'which';
import { npm, run } from './shell.mjs';
import { fetchServer, installExtension, startServer } from './vscode-server.mjs';

// A copy, so that trying things out does not change the checkout.
const samples = resolve('.vscode-test/samples');
cpSync('media/samples', samples, { recursive: true, force: false });
const sample = resolve(samples, 'sample.blocks.in');

if (which.sync('code', { nothrow: true })) {
  npm(['run', 'build']);
  const args = [`--extensionDevelopmentPath=${process.cwd()}`, samples, sample];
  // On Windows, code is a batch file.
  if (process.platform === 'win32')
    run(
      'code',
      args.map((arg) => `"${arg}"`),
      { shell: true },
    );
  else run('code', args);
} else {
  npm(['run', 'package']);
  fetchServer();
  const data = resolve('.vscode-test/profile');
  mkdirSync(resolve(data, 'data/Machine'), { recursive: true });
  // While VS Code's own setup tab is in front, it opens no other walkthrough.
  const settings = { 'workbench.startupEditor': 'none', 'git.openRepositoryInParentFolders': 'never' };
  writeFileSync(resolve(data, 'data/Machine/settings.json'), JSON.stringify(settings));
  installExtension(data, 'blocks-judge.vsix');

  // Whoever reaches the server gets a shell, so the token stays off the command line.
  const tokenFile = resolve(data, 'token');
  if (!existsSync(tokenFile)) writeFileSync(tokenFile, randomUUID(), { mode: 0o600 });
  // The browser keeps tabs and state by address, so the port must stay the same.
  const portFile = resolve(data, 'port');
  const lastPort = existsSync(portFile) ? readFileSync(portFile, 'utf8') : undefined;
  if (lastPort && !(await isFree(lastPort))) {
    console.error(
      `Port ${lastPort} is in use, perhaps by an earlier npm start. Stop that, or delete ${portFile} for a new port.`,
    );
    process.exit(1);
  }
  const { port } = await startServer(data, ['--connection-token-file', tokenFile], { port: lastPort });
  writeFileSync(portFile, port);

  const folder = decodeURIComponent(pathToFileURL(samples).pathname);
  const query = new URLSearchParams({ tkn: readFileSync(tokenFile, 'utf8'), folder });
  console.log(`\nOpen http://localhost:${port}/?${query}`);
  console.log('Then click a sample, or press F1 and run "Welcome: Open Walkthrough". Press Ctrl+C to stop.');
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
}

function isFree(port) {
  return new Promise((resolve) => {
    const probe = createServer().on('error', () => resolve(false));
    probe.listen(Number(port), '127.0.0.1', () => probe.close(() => resolve(true)));
  });
}
