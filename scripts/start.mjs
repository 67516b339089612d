import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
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
  writeFileSync(resolve(data, 'data/Machine/settings.json'), '{ "git.openRepositoryInParentFolders": "never" }');
  installExtension(data, 'blocks-judge.vsix');

  // Whoever reaches the server gets a shell, so the token stays off the command line.
  const token = randomUUID();
  const tokenFile = resolve(data, 'token');
  writeFileSync(tokenFile, token, { mode: 0o600 });
  const { port } = await startServer(data, ['--connection-token-file', tokenFile]);
  const path = (file) => decodeURIComponent(pathToFileURL(file).pathname);
  const payload = JSON.stringify([['openFile', `vscode-remote://localhost:${port}${path(sample)}`]]);
  const query = new URLSearchParams({ tkn: token, folder: path(samples), payload });
  console.log(`\nOpen http://localhost:${port}/?${query}\nPress Ctrl+C to stop.`);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
}
