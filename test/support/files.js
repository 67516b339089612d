import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const folders = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function folderWith(files = {}, prefix = 'test-', mode = undefined) {
  // Reports have real paths, and the temporary folder may be behind a link or have a short name.
  const folder = mkdtempSync(join(realpathSync.native(tmpdir()), prefix));
  folders.push(folder);
  writeFiles(folder, files, mode);
  return folder;
}

export function writeFiles(folder, files, mode = undefined) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode });
  }
}

/** Makes Python unable to fork, as it is on Windows. */
export function envWithoutFork() {
  return { PYTHONPATH: folderWith({ 'sitecustomize.py': 'import os\nvars(os).pop("fork", None)' }) };
}

export function solutionText(name) {
  return readFileSync(join(__dirname, '../../../test/solutions', name), 'utf8');
}

/** The command lines of the running processes that mention `text`. */
export function processesMentioning(text) {
  const [program, ...args] =
    process.platform === 'win32'
      ? ['powershell', '-NoProfile', '-Command', '(Get-CimInstance Win32_Process).CommandLine']
      : ['ps', '-A', '-ww', '-o', 'args'];
  return execFileSync(program, args, { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(text));
}
