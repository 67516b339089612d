// One breadth-first search on typed arrays. It reads its input by opening /dev/stdin.
const numbers = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);

// A board is nine base-5 digits; its four color counts are packed as decimal digits.
function search() {
  const power = Int32Array.from({ length: 9 }, (_, i) => 5 ** i);
  const tally = [0, 1000, 100, 10, 1];
  const seen = new Uint8Array(5 ** 9);
  const cell = new Int32Array(9);
  const fewest = new Map();
  let level = [0];
  for (let steps = 0; level.length > 0; steps++) {
    const next = [];
    for (const board of level) {
      let counts = 0;
      for (let i = 0, rest = board; i < 9; i++, rest = (rest / 5) | 0) {
        cell[i] = rest % 5;
        counts += tally[cell[i]];
      }
      if (!fewest.has(counts)) fewest.set(counts, steps);
      for (let i = 0; i < 9; i++) {
        let near = 1;
        if (i >= 3) near |= 1 << cell[i - 3];
        if (i < 6) near |= 1 << cell[i + 3];
        if (i % 3 > 0) near |= 1 << cell[i - 1];
        if (i % 3 < 2) near |= 1 << cell[i + 1];
        for (let c = 1; c <= 4 && (near >> (c - 1)) & 1; c++) {
          const after = board + (c - cell[i]) * power[i];
          if (seen[after]) continue;
          seen[after] = 1;
          next.push(after);
        }
      }
    }
    level = next;
  }
  return [...fewest].map(([key, steps]) => ({ counts: [...String(key).padStart(4, '0')].map(Number), steps }));
}

const mixes = search();
for (let at = 0; numbers[at] > 0; at += 5) {
  const score = (mix) => mix.counts.reduce((sum, count, c) => sum + count * numbers[at + c], 0);
  const first = mixes.find((mix) => score(mix) >= numbers[at + 4]);
  console.log(`Case ${at / 5 + 1}: ${first ? first.steps : 'Impossible'}`);
}
