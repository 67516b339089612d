// The command line starts here. Its commands are in a bundle of their own, so that a check can keep their compiled code.
import { join } from 'node:path';

const commands = join(__dirname, 'commands.js');
if (process.argv[2] === 'check') void import('./kept-code').then(({ runWithKeptCode }) => runWithKeptCode(commands));
else module.require(commands);
