// This passes the sample, but has a mistake. Mend it, and save.
const [, ...numbers] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

let best = 0;
let endingHere = 0;
for (const number of numbers) {
  endingHere = Math.max(endingHere + number, number);
  best = Math.max(best, endingHere);
}
console.log(best);
