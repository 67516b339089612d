// Usage: npm test [-- LAYER... [--grep TEXT] [--all]]. Runs every layer by default, and ends with one total.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import Mocha from 'mocha';
import { bundleTests } from './bundling.mjs';
import { npm, run } from './shell.mjs';
import { installChromium, installPrograms } from './system-tools.mjs';
import './test-process.cjs';
import { fetchServer } from './vscode-server.mjs';
import { installPackage, runHostSuite } from './workbench.mjs';

const { values, positionals } = parseArgs({
  options: { grep: { type: 'string' }, all: { type: 'boolean' } },
  allowPositionals: true,
});
if (values.all) process.env.TEST_ALL = '1';

const build = () => run(process.execPath, ['scripts/build.mjs']);
const pack = () => npm(['run', 'package', '--silent']);
const forEditor = [installPrograms, installChromium, fetchServer];
const SLOW_PROGRAMS = ['collection', 'own-problems', 'check', 'solve', 'homework', 'lines', 'truth'];
/** Those that open fresh windows lead, since each such window ends the shared one. */
const SLOW_IN_BROWSER = ['first-run', 'stored', 'checking', 'result', 'keeping', 'samples'];
const layers = {
  unit: { needs: [build], test: () => runMocha('unit', { jobs: 2 }) },
  // Many of its programs sleep, so a third job keeps two cores busy.
  programs: { needs: [pack, installPrograms], test: () => runMocha('programs', { jobs: 3, first: SLOW_PROGRAMS }) },
  host: { needs: [build, ...forEditor], test: () => runHostSuite(values.grep) },
  browser: {
    needs: [pack, ...forEditor, installPackage],
    test: () => runMocha('browser', { jobs: 2, first: SLOW_IN_BROWSER }),
  },
};

/** The layers of a group run side by side. The host layer mostly waits, which leaves time for the unit tests. */
const GROUPS = [['unit', 'host'], ['programs'], ['browser']];

const chosen = positionals.length > 0 ? positionals : Object.keys(layers);
const unknown = chosen.find((name) => !Object.hasOwn(layers, name));
if (unknown) {
  console.error(`There is no layer "${unknown}". Choose from: ${Object.keys(layers).join(', ')}`);
  process.exit(1);
}

const needs = new Set(chosen.flatMap((name) => layers[name].needs));
// Packaging builds too.
if (needs.has(pack)) needs.delete(build);
for (const prepare of needs) prepare();
await bundleTests(...chosen, 'support/driver');

const total = { passes: 0, failures: 0 };
const times = [`preparing ${Math.round(process.uptime())} s`];
for (const group of GROUPS.map((names) => names.filter((name) => chosen.includes(name)))) {
  if (group.length === 0) continue;
  const title = group.join(' and ');
  console.log(`\n===== ${title} =====`);
  const start = process.uptime();
  for (const { passes, failures } of await Promise.all(group.map(runLayer))) {
    total.passes += passes;
    // A layer that ran nothing has failed.
    total.failures += passes + failures === 0 ? 1 : failures;
  }
  times.push(`${title} ${Math.round(process.uptime() - start)} s`);
}
console.log(`Time: ${times.join(', ')}`);
console.log(`${total.passes} passed, ${total.failures} failed`);
process.exit(total.failures > 0 ? 1 : 0);

function runLayer(name) {
  return layers[name].test().catch((error) => {
    console.error(error);
    return { passes: 0, failures: 1 };
  });
}

/** With several jobs, that many files run side by side, each in a process of its own. The `first` start first, so that the jobs end together. */
function runMocha(layer, { jobs = 1, first = [] } = {}) {
  const mocha = new Mocha({
    timeout: 180_000,
    slow: 5000,
    forbidPending: true,
    forbidOnly: true,
    grep: values.grep,
    parallel: jobs > 1,
    jobs,
    require: [resolve('scripts/test-process.cjs')],
  });
  const files = new Set([...first.map((name) => `${name}.test.js`), ...readdirSync(`out/test/${layer}`)]);
  for (const file of files) mocha.addFile(resolve(`out/test/${layer}`, file));
  return new Promise((done) => {
    const runner = mocha.run(() => done(runner.stats));
  });
}
