// Node loads this before the solution, whose input stands beside it.
// On Windows Node cannot replace its descriptor 0, so each way to that is led to the file.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { join } = require('node:path');

const path = join(__dirname, 'input_');
const descriptor = fs.openSync(path, 'r');

function redirected(file) {
  if (file === 0) return descriptor;
  return file === '/dev/stdin' || file === '/dev/fd/0' ? path : file;
}

const redirecting = { apply: (plain, self, [file, ...rest]) => plain.call(self, redirected(file), ...rest) };
const names = ['open', 'read', 'readFile', 'stat', 'fstat'].flatMap((name) => [name, `${name}Sync`]);
for (const owner of [fs, fs.promises])
  for (const name of names) if (owner[name]) owner[name] = new Proxy(owner[name], redirecting);
Object.defineProperty(process, 'stdin', { value: fs.createReadStream(null, { fd: 0, autoClose: false }) });
syncBuiltinESMExports();
