// Assumes that all the boxes of a color can always meet.
export default function removeBoxes(boxes) {
  const counts = new Map();
  for (const color of boxes) counts.set(color, (counts.get(color) ?? 0) + 1);
  return [...counts.values()].reduce((sum, count) => sum + count * count, 0);
}
