// The makers' extensions are not to be had from npm, so the tests reach their debuggers through one of ours.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import which from 'which';
import { findPythonWithDebugpy } from './system-tools.mjs';

/** Writes an extension with no code, which contributes debugpy, and on Linux lldb-dap, under their usual debug types. */
export function writeDebuggersExtension() {
  const [folder, python] = [resolve('out/debuggers'), findPythonWithDebugpy()];
  const debugpy = execFileSync(python, ['-c', 'import debugpy; print(debugpy.__path__[0])'], { encoding: 'utf8' });
  const contributes = {
    breakpoints: ['c', 'cpp', 'python'].map((language) => ({ language })),
    debuggers: [
      { type: 'debugpy', label: 'debugpy', runtime: python, program: join(debugpy.trim(), 'adapter') },
      ...(process.platform === 'linux'
        ? [{ type: 'lldb-dap', label: 'LLDB', program: which.sync('lldb-dap-19') }]
        : []),
    ],
  };
  const manifest = { name: 'debuggers', publisher: 'tests', version: '1.0.0', engines: { vscode: '*' }, contributes };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  return folder;
}
