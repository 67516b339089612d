// Tries every stretch: slow, but surely right.
const [n, ...numbers] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

let best = -Infinity;
for (let first = 0; first < n; first++) {
  for (let last = first, sum = 0; last < n; last++) best = Math.max(best, (sum += numbers[last]));
}
console.log(best);
