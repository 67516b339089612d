const REDRAW_MS = 100;

let drawnAt = 0;
let pending: NodeJS.Timeout | undefined;

/** Shows progress on one line of a terminal, and nowhere else. The last text always gets drawn. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY) return;
  clearTimeout(pending);
  const wait = drawnAt + REDRAW_MS - Date.now();
  if (wait > 0) {
    pending = setTimeout(showStatus, wait + 1, text);
    return;
  }
  drawnAt = Date.now();
  process.stderr.write(`\r\x1b[K${text.slice(0, process.stderr.columns - 1)}`);
}

export function clearStatus(): void {
  clearTimeout(pending);
  if (drawnAt > 0) process.stderr.write('\r\x1b[K');
}
