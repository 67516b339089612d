// Slow, plain solvers that share no code with the product.

/** Tries every order of clicks. */
export function blocksByClicking(row, memo = new Map()) {
  const key = row.join();
  if (row.length === 0 || memo.has(key)) return memo.get(key) ?? 0;
  let best = 0;
  for (let start = 0, end = 0; start < row.length; start = end) {
    while (row[end] === row[start]) end++;
    best = Math.max(best, (end - start) ** 2 + blocksByClicking(row.toSpliced(start, end - start), memo));
  }
  memo.set(key, best);
  return best;
}

/** The textbook O(n⁴) recurrence. */
export function blocksByTextbook(row) {
  const size = row.length + 1;
  const memo = new Int32Array(size ** 3);
  function best(left, right, extra) {
    if (left > right) return 0;
    if (right > left && row[right - 1] === row[right]) return best(left, right - 1, extra + 1);
    const key = (left * size + right) * size + extra;
    if (memo[key] > 0) return memo[key];
    let score = best(left, right - 1, 0) + (extra + 1) ** 2;
    for (let other = left; other < right; other++) {
      if (row[other] !== row[right] || row[other + 1] === row[right]) continue;
      score = Math.max(score, best(left, other, extra + 1) + best(other + 1, right - 1, 0));
    }
    return (memo[key] = score);
  }
  return best(0, row.length - 1, 0);
}

/** Searches all boards, as strings like "b.r......", and returns a function from a case to its answer. */
export function squaresOracle(start = '.........') {
  const fewest = new Map();
  const seen = new Set([start]);
  for (let layer = [start], steps = 0; layer.length > 0; steps++) {
    const next = [];
    for (const board of layer) {
      const blocks = [...board].sort().join('');
      if (!fewest.has(blocks)) fewest.set(blocks, steps);
      for (let square = 0; square < 9; square++) {
        const around =
          (board[square - 3] ?? '') +
          (board[square + 3] ?? '') +
          (square % 3 > 0 ? board[square - 1] : '') +
          (square % 3 < 2 ? board[square + 1] : '');
        for (const color of 'brgy') {
          const after = board.slice(0, square) + color + board.slice(square + 1);
          if (!seen.has(after)) next.push(after);
          seen.add(after);
          if (!around.includes(color)) break;
        }
      }
    }
    layer = next;
  }
  return ({ weights, target }) => {
    const scored = [...fewest].map(([blocks, steps]) => ({
      steps,
      score: [...blocks].reduce((sum, block) => sum + (weights['brgy'.indexOf(block)] ?? 0), 0),
    }));
    return {
      steps: scored.find(({ score }) => score >= target)?.steps ?? null,
      top: Math.max(...scored.map(({ score }) => score)),
    };
  };
}
