import { bundleTests } from './bundling.mjs';
import { run } from './shell.mjs';
import './test-process.cjs';

await bundleTests('bench');
run(process.execPath, ['--expose-gc', 'out/test/bench/main.js', ...process.argv.slice(2)]);
