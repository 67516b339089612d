// The command line starts here. A check has a bundle of its own, whose compiled code is kept from run to run.
import { join } from 'node:path';

if (process.argv[2] !== 'check') module.require(join(__dirname, 'commands.js'));
else void import('./kept-code').then(({ runWithKeptCode }) => runWithKeptCode(join(__dirname, 'check.js')));
