const REDRAW_MS = 100;

let drawnAt = 0;

/** Shows progress on one line of a terminal, and nowhere else. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY || Date.now() - drawnAt < REDRAW_MS) return;
  drawnAt = Date.now();
  process.stderr.write(`\r\x1b[K${text}`);
}

export function clearStatus(): void {
  if (drawnAt > 0) process.stderr.write('\r\x1b[K');
}
