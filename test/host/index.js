// The entry that VS Code calls, on the server and on the desktop alike.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Mocha from 'mocha';

export async function run() {
  const mocha = new Mocha({
    timeout: 120_000,
    slow: 5000,
    forbidPending: true,
    forbidOnly: true,
    grep: process.env.HOST_GREP,
  });
  for (const file of readdirSync(__dirname).filter((name) => name.endsWith('.test.js')))
    mocha.addFile(join(__dirname, file));
  const stats = await new Promise((done) => {
    const runner = mocha.run(() => done(runner.stats));
  });
  if (process.env.HOST_STATS_FILE) writeFileSync(process.env.HOST_STATS_FILE, JSON.stringify(stats));
  if (stats.failures > 0) throw new Error(`${stats.failures} tests failed.`);
}
