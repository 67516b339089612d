import { readFileSync, readdirSync } from 'node:fs';
import ts from 'typescript';

/** The first argument of every call to `t` in the source. */
export function sourceMessages() {
  const messages = new Set();
  function visit(node) {
    if (ts.isCallExpression(node) && node.expression.escapedText === 't') {
      if (!ts.isStringLiteral(node.arguments[0]))
        throw new Error('A message must be a plain string, or it cannot be translated.');
      messages.add(node.arguments[0].text);
    }
    ts.forEachChild(node, visit);
  }
  for (const file of readdirSync('src', { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .sort()) {
    visit(ts.createSourceFile(file, readFileSync(`src/${file}`, 'utf8'), ts.ScriptTarget.Latest));
  }
  return [...messages];
}
