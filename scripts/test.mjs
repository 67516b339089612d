// Usage: npm test [-- LAYER... [--grep TEXT]]. Runs every layer by default, and ends with one total.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import Mocha from 'mocha';
import { bundleTests } from './bundling.mjs';
import { npm } from './shell.mjs';
import { installChromium, installPrograms } from './system-tools.mjs';
import { fetchServer } from './vscode-server.mjs';
import { runHostSuite } from './workbench.mjs';

const { values, positionals } = parseArgs({ options: { grep: { type: 'string' } }, allowPositionals: true });
const layers = { unit: runMocha, programs: runMocha, host: () => runHostSuite(values.grep), browser: runMocha };
const chosen = positionals.length > 0 ? positionals : Object.keys(layers);

process.setSourceMapsEnabled(true);
// Each test file is a bundle of its own, with its own exit listeners.
process.setMaxListeners(50);
npm(['run', 'package', '--silent']);
await bundleTests(...chosen);
installPrograms();
if (chosen.includes('host') || chosen.includes('browser')) {
  installChromium();
  fetchServer();
}

const total = { passes: 0, failures: 0 };
for (const layer of chosen) {
  console.log(`\n===== ${layer} =====`);
  const { passes, failures } = await layers[layer](layer).catch((error) => {
    console.error(error);
    return { passes: 0, failures: 1 };
  });
  total.passes += passes;
  // A layer that ran nothing has failed.
  total.failures += passes + failures === 0 ? 1 : failures;
}
console.log(`${total.passes} passed, ${total.failures} failed`);
process.exit(total.failures > 0 ? 1 : 0);

function runMocha(layer) {
  const mocha = new Mocha({ timeout: 180_000, slow: 5000, forbidPending: true, forbidOnly: true, grep: values.grep });
  for (const file of readdirSync(`out/test/${layer}`)) mocha.addFile(resolve(`out/test/${layer}`, file));
  return new Promise((done) => {
    const runner = mocha.run(() => done(runner.stats));
  });
}
