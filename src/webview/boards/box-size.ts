import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const [SMALLEST, LARGEST] = [22, 64];
/** A box with its margins, as multiples of its size. blocks.css has the same figures. */
const [PITCH, LINE_HEIGHT] = [1.12, 1.34];
/** The board's padding and border. */
const FRAME = 22;
const SHARE_OF_WINDOW = 0.45;

/** The largest boxes of which `count` fit the board, and the height that they take. */
export function useBoxSize(board: RefObject<HTMLElement>, count: number): { size: number; height?: number } {
  const [room, setRoom] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const measure = (): void =>
      setRoom({ width: (board.current?.offsetWidth ?? 0) - FRAME, height: window.innerHeight * SHARE_OF_WINDOW });
    const observer = new ResizeObserver(measure);
    observer.observe(document.documentElement);
    window.addEventListener('resize', measure);
    measure();
    return () => {
      observer.disconnect();
      window.removeEventListener('resize', measure);
    };
  }, []);
  if (!room) return { size: SMALLEST };

  const lines = (size: number): number => Math.ceil(count / Math.max(1, Math.floor(room.width / (size * PITCH))));
  const height = (size: number): number => lines(size) * size * LINE_HEIGHT;
  // A row reads best on one line, as long as its boxes stay large.
  const fits = (size: number): boolean =>
    lines(size) === 1 || (count > 12 && size <= 44 && height(size) <= room.height);
  let size = LARGEST;
  while (size > SMALLEST && !fits(size)) size--;
  return { size, height: Math.ceil(Math.min(height(size), room.height)) + FRAME + 1 };
}
