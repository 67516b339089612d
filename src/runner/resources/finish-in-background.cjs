// Usage: node -e THIS DRAFT RESULT MOST_MS PROGRAM [ARGUMENT...]
// Runs a program that writes DRAFT. If it succeeds in time, that is renamed to RESULT, and its size put in RESULT.size.
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');

const [draft, result, mostMs, program, ...args] = process.argv.slice(1);
const hasGroups = process.platform !== 'win32';

// A priority can only be lowered.
if (os.getPriority() < os.constants.priority.PRIORITY_BELOW_NORMAL)
  os.setPriority(os.constants.priority.PRIORITY_BELOW_NORMAL);
const child = spawn(program, args, { stdio: 'ignore', detached: hasGroups, windowsHide: true });
setTimeout(() => process.kill(hasGroups ? -child.pid : child.pid, 'SIGKILL'), Number(mostMs)).unref();
child.on('exit', (code) => {
  if (code !== 0) return fs.rmSync(draft, { force: true });
  const file = fs.openSync(draft, 'r+');
  fs.fsyncSync(file);
  fs.writeFileSync(`${result}.size`, String(fs.fstatSync(file).size));
  fs.closeSync(file);
  fs.renameSync(draft, result);
});
