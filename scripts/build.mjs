import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { forNode, textImports } from './bundling.mjs';

rmSync('dist', { recursive: true, force: true });
const shared = { outdir: 'dist', metafile: true, minify: true, charset: 'utf8' };
const withoutOtherCommands = {
  name: 'without-other-commands',
  setup: (bundler) =>
    bundler.onResolve({ filter: /./ }, ({ kind, path, importer }) =>
      kind === 'dynamic-import' && /cli.main\.ts$/.test(importer) && path !== './check'
        ? { external: true }
        : undefined,
    ),
};
const results = await Promise.all([
  build({
    ...forNode,
    ...shared,
    entryPoints: {
      extension: 'src/extension.ts',
      worker: 'src/worker/main.ts',
      commands: 'src/cli/main.ts',
    },
  }),
  // A check starts sooner without the other commands, which are a third of the code.
  build({
    ...forNode,
    ...shared,
    entryPoints: { check: 'src/cli/main.ts' },
    plugins: [...forNode.plugins, withoutOtherCommands],
  }),
  build({
    ...forNode,
    ...shared,
    entryPoints: { cli: 'src/cli/start.ts' },
    banner: { js: '#!/usr/bin/env node' },
  }),
  build({
    ...shared,
    entryPoints: { webview: 'src/webview/main.tsx' },
    bundle: true,
    target: 'chrome120',
    loader: { '.svg': 'text' },
    plugins: [textImports],
  }),
]);

const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const bundled = new Set(inputs.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
writeFileSync(
  'dist/NOTICES.txt',
  ['Blocks Judge bundles these packages.', ...[...bundled].sort().map(notice)].join(`\n\n${'='.repeat(78)}\n\n`),
);

writeFileSync('dist/README.md', ['README.md', 'README.zh-cn.md'].map(forExtensionPage).join('\n'));

/** That page loads nothing by a relative path, so the pictures and the links into the manual are left out. */
function forExtensionPage(readme) {
  return readFileSync(readme, 'utf8')
    .replace(/^.*(!\[|\(README).*\n/gm, '')
    .replace(/^## .*\n\n(\|.*\n){2}(\| \[.*\]\(docs\/.*\n)+/m, '')
    .replace(/\[([^\]]*)\]\((?!https:)[^)]*\)/g, '$1');
}

function notice(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
  const credit = author ? `, by ${author.name ?? author}` : '';
  return [`${name} ${version} (${license})${credit}`, ...texts].join('\n\n');
}
