import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { clamp } from '../../core/clamp';
import { type Click, type Position, clickAt } from '../../games/blocks/rules';
import { useKeys } from '../keys';
import { useFollowing } from '../scrolling';
import { boxColor } from './blocks-colors';
import { useBoxSize } from './box-size';
import type { BoardProps } from './view';
import './blocks.css';

export function BlocksBoard({ state, last, next, onMove }: BoardProps<Position, Click>): JSX.Element {
  const { row } = state;
  const [cursor, setCursor] = useState(0);
  const [hasFocus, setFocus] = useState(false);
  const [isHovered, setHovered] = useState(false);
  const frame = useFollowing<HTMLDivElement>('.marked', next);
  // The size is that of the whole row, so that the buttons below stay put as it gets shorter.
  const { size, width, height } = useBoxSize(frame, state.length, String(state.highestColor).length);
  // The boxes of the last move stay in the page while they shrink away.
  const drawn = last?.before.row ?? row;
  const pointed =
    onMove && (hasFocus || isHovered) && row.length > 0 ? clickAt(state, Math.min(cursor, row.length - 1)) : undefined;

  function hover(index: number): void {
    setCursor(index);
    setHovered(true);
  }

  // A hint takes the cursor along, so that Enter follows it.
  useLayoutEffect(() => onMove && next && setCursor(next.box - 1), [next]);

  function pointAt(index: number): void {
    setCursor(clamp(index, 0, row.length - 1));
    frame.current?.focus({ preventScroll: true });
    requestAnimationFrame(() => frame.current?.querySelector('.pointed')?.scrollIntoView({ block: 'nearest' }));
  }
  // From outside the row, an arrow first shows where the cursor is.
  const keys = {
    ArrowLeft: () => pointAt(pointed ? pointed.box - 2 : cursor),
    ArrowRight: () => pointAt(pointed ? pointed.box - 1 + pointed.count : cursor),
    Home: () => pointAt(0),
    End: () => pointAt(row.length - 1),
  };
  useKeys(onMove ? keys : {});

  function onKeyDown(event: KeyboardEvent): void {
    if (!pointed || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    onMove?.(pointed);
    pointAt(pointed.box - 1);
  }

  const label = onMove
    ? t('The row. Choose a segment with the arrow keys, and press Enter.')
    : t(
        'The row: {0}',
        row
          .slice(0, 50)
          .map(({ color }) => color)
          .join(' '),
      );
  return (
    <div
      ref={frame}
      class={`board row${next ? ' pointing' : ''}`}
      style={{ '--size': `${size}px`, '--width': `${width}px`, height }}
      role={onMove ? 'listbox' : 'img'}
      aria-label={label}
      aria-orientation={onMove && 'horizontal'}
      aria-activedescendant={pointed && `box-${row[pointed.box - 1].origin}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onFocus={() => setFocus(true)}
      onBlur={() => setFocus(false)}
      onMouseLeave={() => setHovered(false)}
    >
      {drawn.map(({ color, origin }, place) => {
        const isGone = covers(last?.move, place);
        const index = last && place >= last.move.box ? place - last.move.count : place;
        const isLive = onMove !== undefined && !isGone;
        const isHead = isLive && pointed?.box === index + 1;
        return (
          <span
            key={origin}
            id={`box-${origin}`}
            class={
              isGone
                ? 'box gone'
                : `box${covers(next, index) ? ' marked' : ''}${covers(pointed, index) ? ' pointed' : ''}`
            }
            style={{ '--fill': boxColor(color) }}
            role={isLive ? 'option' : undefined}
            aria-hidden={isGone || undefined}
            aria-label={
              isHead ? t('Box {0}, color {1}, a segment of {2}', pointed.box, color, pointed.count) : undefined
            }
            onMouseMove={isLive ? () => hover(index) : undefined}
            onClick={isLive ? () => onMove(clickAt(state, index)) : undefined}
          >
            {color}
          </span>
        );
      })}
      {row.length === 0 && <span class="cleared">{t('The row is cleared.')}</span>}
    </div>
  );
}

function covers(click: Click | undefined, index: number): boolean {
  return click !== undefined && index >= click.box - 1 && index < click.box - 1 + click.count;
}
