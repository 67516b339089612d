// An ESLint rule. Those of the import plugins pass over `import type`, which ties files together for a reader all the same.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import ts from 'typescript';

/** The imports of each file, with the text that they were read from. */
const known = new Map();

function fileFor(specifier, importer) {
  if (!specifier.startsWith('.')) return undefined;
  return ['.ts', '.tsx', '/index.ts'].map((ending) => resolve(dirname(importer), specifier + ending)).find(existsSync);
}

function importsOf(file) {
  const text = readFileSync(file, 'utf8');
  if (known.get(file)?.text !== text) {
    const imports = ts.preProcessFile(text).importedFiles.flatMap(({ fileName }) => fileFor(fileName, file) ?? []);
    known.set(file, { text, imports });
  }
  return known.get(file).imports;
}

/** The files by which `from` imports `to`, both included. A file that has been `visited` is known to lead nowhere. */
function chainOfImports(from, to, visited) {
  if (from === to) return [to];
  if (visited.has(from)) return undefined;
  visited.add(from);
  for (const next of importsOf(from)) {
    const rest = chainOfImports(next, to, visited);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

export default {
  meta: { type: 'problem', messages: { circle: 'This import closes a circle: {{chain}}.' } },
  create(context) {
    const visited = new Set();
    function check({ source }) {
      const imported = typeof source?.value === 'string' && fileFor(source.value, context.filename);
      const chain = imported && chainOfImports(imported, context.filename, visited);
      if (!chain) return;
      context.report({
        node: source,
        messageId: 'circle',
        data: { chain: chain.map((file) => basename(file)).join(' → ') },
      });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
