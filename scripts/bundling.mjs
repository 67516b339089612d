import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

/** An import that ends in `?text` gives the file's text, whatever its language. */
export const textImports = {
  name: 'text-imports',
  setup(bundler) {
    bundler.onLoad({ filter: /\.(c|cpp|h|py|java|cjs|go|rs)$/ }, ({ path, suffix }) =>
      suffix === '?text' ? { contents: readFileSync(path), loader: 'text' } : undefined,
    );
  },
};

export const forNode = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  plugins: [textImports],
};

/** Tests import the TypeScript source, so they are bundled as it is. Each lands under out/, as in test/. */
export async function bundleTests(...folders) {
  const entryPoints = folders.flatMap((folder) =>
    readdirSync(`test/${folder}`).map((file) => `./test/${folder}/${file}`),
  );
  rmSync('out/test', { recursive: true, force: true });
  await build({ ...forNode, entryPoints, outbase: '.', outdir: 'out', packages: 'external', sourcemap: 'inline' });
}
