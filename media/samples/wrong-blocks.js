// A Blocks solution that passes the sample and is still wrong.
// Run "Check my Blocks solution" to see where, then mend it by deleting one line.
const numbers = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

function bestScore(colors) {
  const runs = [];
  for (const color of colors) {
    if (runs.at(-1)?.color === color) runs.at(-1).length++;
    else runs.push({ color, length: 1 });
  }
  const size = colors.length + 1;
  const memo = new Int32Array(size ** 3);

  // The best score for runs left..right, when `extra` more boxes join the last of them.
  function best(left, right, extra) {
    if (left > right) return 0;
    const key = (left * size + right) * size + extra;
    if (memo[key] > 0) return memo[key];
    const joined = runs[right].length + extra;
    let score = best(left, right - 1, 0) + joined * joined;
    for (let other = right - 2; other >= left; other--) {
      if (runs[other].color !== runs[right].color) continue;
      score = Math.max(score, best(other + 1, right - 1, 0) + best(left, other, joined));
      break;
    }
    return (memo[key] = score);
  }
  return best(0, runs.length - 1, 0);
}

const caseCount = numbers.shift();
for (let index = 1; index <= caseCount; index++) {
  console.log(`Case ${index}: ${bestScore(numbers.splice(0, numbers.shift()))}`);
}
