var removeBoxes = function (boxes) {
  const memo = new Map();
  function best(l, r, k) {
    if (l > r) return 0;
    const key = `${l},${r},${k}`;
    if (memo.has(key)) return memo.get(key);
    let top = best(l, r - 1, 0) + (k + 1) ** 2;
    for (let i = l; i < r; i++) if (boxes[i] === boxes[r]) top = Math.max(top, best(l, i, k + 1) + best(i + 1, r - 1, 0));
    memo.set(key, top);
    return top;
  }
  return best(0, boxes.length - 1, 0);
};

console.log('example', removeBoxes([1, 3, 2, 2, 2, 3, 4, 3, 1]));
module.exports = removeBoxes
