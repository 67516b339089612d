// An interval table with no third dimension: it joins two runs of a color, but never three.
const numbers = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let at = 1;

for (let tc = 1; tc <= numbers[0]; tc++) {
  const runs = [];
  for (let left = numbers[at++]; left > 0; left--) {
    const color = numbers[at++];
    if (runs.length === 0 || runs[runs.length - 1].color !== color) runs.push({ color, len: 0 });
    runs[runs.length - 1].len++;
  }
  // best[l][end] covers runs l..end-1.
  const best = Array.from({ length: runs.length + 1 }, () => new Int32Array(runs.length + 1));
  for (let l = runs.length - 1; l >= 0; l--) {
    for (let end = l + 1; end <= runs.length; end++) {
      let score = runs[l].len ** 2 + best[l + 1][end];
      for (let i = l + 1; i < end; i++) {
        if (runs[i].color !== runs[l].color) continue;
        score = Math.max(score, (runs[l].len + runs[i].len) ** 2 + best[l + 1][i] + best[i + 1][end]);
      }
      best[l][end] = score;
    }
  }
  console.log(`Case ${tc}: ${best[0][runs.length]}`);
}
