import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const [SMALLEST, LARGEST] = [22, 64];
/** As multiples of a box's size. blocks.css has the same figures. */
const [GAP, LINE_HEIGHT, FONT_SIZE] = [0.12, 1.34, 0.48];
const [SMALLEST_FONT, BOX_PADDING] = [11, 4];
/** The width of a bold digit in the widest common font, in ems. */
const DIGIT_WIDTH = 0.7;
/** The board's padding and border, and a pixel for rounding. */
const FRAME = 23;
const SHARE_OF_WINDOW = 0.45;
/** The heading and figures above the board, and the buttons below it. */
const SURROUNDINGS = 170;

interface BoxSize {
  readonly size: number;
  /** More than the size where the digits need it. */
  readonly width: number;
  /** The height of the whole board. */
  readonly height?: number;
}

/** The largest boxes of which `count` fit the board. */
export function useBoxSize(board: RefObject<HTMLElement>, count: number, digits: number): BoxSize {
  const [room, setRoom] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const measure = (): void =>
      setRoom({ width: (board.current?.offsetWidth ?? 0) - FRAME, height: window.innerHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(document.documentElement);
    window.addEventListener('resize', measure);
    measure();
    return () => {
      observer.disconnect();
      window.removeEventListener('resize', measure);
    };
  }, []);
  const width = (size: number): number =>
    Math.max(size, Math.ceil(digits * DIGIT_WIDTH * Math.max(SMALLEST_FONT, size * FONT_SIZE)) + BOX_PADDING);
  if (!room) return { size: SMALLEST, width: width(SMALLEST) };

  const lines = (size: number): number =>
    Math.ceil(count / Math.max(1, Math.floor(room.width / (width(size) + size * GAP))));
  const linesIn = (height: number, size: number): number => Math.max(1, Math.floor(height / (size * LINE_HEIGHT)));
  const share = room.height * SHARE_OF_WINDOW;
  // A row reads best on one line, as long as its boxes stay large.
  const fits = (size: number): boolean =>
    lines(size) === 1 || (count > 12 && size <= 44 && lines(size) <= linesIn(share, size));
  let size = LARGEST;
  while (size > SMALLEST && !fits(size)) size--;
  // The board takes more than its share of the height if that saves scrolling.
  const isWhole = lines(size) <= linesIn(Math.max(share, room.height - SURROUNDINGS), size);
  const shownLines = isWhole ? lines(size) : linesIn(share, size);
  return { size, width: width(size), height: Math.ceil(shownLines * size * LINE_HEIGHT) + FRAME };
}
