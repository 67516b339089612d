import { readdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

export const forNode = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  loader: { '.c': 'text', '.cpp': 'text', '.h': 'text', '.py': 'text', '.java': 'text', '.txt': 'text' },
};

/** Tests import the TypeScript source, so they are bundled as it is. Each lands under out/, as in test/. */
export async function bundleTests(...folders) {
  const entryPoints = folders.flatMap((folder) =>
    readdirSync(`test/${folder}`).map((file) => `./test/${folder}/${file}`),
  );
  rmSync('out/test', { recursive: true, force: true });
  await build({ ...forNode, entryPoints, outbase: '.', outdir: 'out', packages: 'external', sourcemap: 'inline' });
}
