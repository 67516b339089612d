// Installs the locked packages unless they are already there, so that each npm script works in a fresh clone.
import { statSync } from 'node:fs';
import { npm } from './shell.mjs';

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) npm(['ci', '--ignore-scripts']);
