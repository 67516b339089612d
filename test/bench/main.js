// Usage: npm run bench [-- PART... --blocks PROGRAM --color-squares PROGRAM]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchChecker } from './checker';
import { benchEveryday } from './everyday';
import { executableOf } from './measuring';
import { benchOwnProblems } from './own-problems';
import { benchRates } from './rates';
import { benchBlocks, benchColorSquares, benchSizes } from './solvers';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    blocks: { type: 'string', default: 'test/solutions/blocks/accepted/textbook.cpp' },
    'color-squares': { type: 'string', default: 'test/solutions/color-squares/accepted/one-search.cpp' },
  },
});
const wants = (part) => positionals.length === 0 || positionals.includes(part);

console.log(`Node ${process.version}, ${process.arch}, ${cpus().length} × ${cpus()[0].model}`);
if (wants('blocks')) benchBlocks(executableOf(values.blocks));
if (wants('sizes')) benchSizes();
if (wants('color-squares')) benchColorSquares(executableOf(values['color-squares']));
(async () => {
  if (wants('everyday')) await benchEveryday();
  if (wants('check')) await benchChecker(values.blocks, values['color-squares']);
  if (wants('own')) await benchOwnProblems();
  if (wants('rates')) benchRates();
})();
