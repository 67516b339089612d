// Runs the host suite in desktop VS Code, which it downloads.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { bundleTests } from './bundling.mjs';
import { writeDebuggersExtension } from './debuggers.mjs';
import { installPrograms } from './system-tools.mjs';

installPrograms();
await bundleTests('host');
const folder = mkdtempSync(join(tmpdir(), 'workspace-'));
try {
  await runTests({
    version: '1.100.3',
    extensionDevelopmentPath: [process.cwd(), writeDebuggersExtension()],
    extensionTestsPath: resolve('out/test/host/index.js'),
    launchArgs: [folder, '--disable-workspace-trust', '--disable-extensions'],
  });
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
