import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../core/clamp';
import { COLORS, type Color, colorName } from '../../games/color-squares/colors';
import {
  type Placement,
  type Position,
  neededBy,
  placementAt,
  squareOf,
  supporters,
} from '../../games/color-squares/rules';
import { useKeys } from '../keys';
import type { BoardProps } from './view';
import './color-squares.css';

export function ColorSquaresBoard({ state, last, next, onMove }: BoardProps<Position, Placement>): JSX.Element {
  const [brush, setBrush] = useState<Color>('blue');
  const [cursor, setCursor] = useState(0);
  const grid = useRef<HTMLDivElement>(null);
  const squareAt = (square: number): HTMLElement | undefined => grid.current?.querySelectorAll('button')[square];
  // Only blue fits on an empty board.
  useLayoutEffect(() => {
    if (state.steps === 0) setBrush('blue');
  }, [state.steps]);
  // A hint picks its color and its square, so that a click or Enter there follows it.
  useLayoutEffect(() => {
    if (!onMove || !next) return;
    setBrush(next.color);
    setCursor(squareOf(next));
  }, [next]);

  /** From outside the board, an arrow first shows where the cursor is. */
  const arrow = (down: number, right: number) => (): void => {
    const { row, column } = placementAt(cursor, brush);
    const neighbor = squareOf({ row: clamp(row + down, 1, 3), column: clamp(column + right, 1, 3), color: brush });
    squareAt(grid.current?.contains(document.activeElement) ? neighbor : cursor)?.focus();
  };
  const arrows = { ArrowLeft: arrow(0, -1), ArrowRight: arrow(0, 1), ArrowUp: arrow(-1, 0), ArrowDown: arrow(1, 0) };
  const letters = Object.fromEntries(COLORS.map((color) => [color[0], () => setBrush(color)]));
  useKeys(onMove ? { ...arrows, ...letters } : {});

  const placed = last && squareOf(last.move);
  const replaced = last?.before.board[squareOf(last.move)];
  const allowing = last ? supporters(last.before.board, last.move) : [];

  return (
    <div class="board squares">
      <div class="grid" role="group" aria-label={t('The board')} ref={grid}>
        {state.board.map((color, square) => {
          const placement = placementAt(square, brush);
          const label = t(
            'Row {0}, column {1}: {2}',
            placement.row,
            placement.column,
            color ? colorName(color) : t('empty'),
          );
          const isNext = next && squareOf(next) === square;
          return (
            <button
              key={square}
              class={`square ${color ?? ''}${square === placed ? ' placed' : ''}`}
              aria-label={allowing.includes(square) ? `${label}, ${t('allowed the last block')}` : label}
              aria-disabled={!onMove}
              tabIndex={onMove && square === cursor ? 0 : -1}
              onFocus={() => setCursor(square)}
              onClick={() => onMove?.(placement)}
            >
              {color && letterOf(color)}
              {square === placed && replaced && <s class={`chip replaced ${replaced}`}>{letterOf(replaced)}</s>}
              {allowing.includes(square) && <span class="allowing">✓</span>}
              {isNext && <span class={`chip coming ${next.color}`}>{letterOf(next.color)}</span>}
            </button>
          );
        })}
      </div>
      <div class="legend" role="group" aria-label={t('Colors')}>
        {COLORS.map((color, index) => (
          <label key={color}>
            {onMove && <input type="radio" name="brush" checked={brush === color} onChange={() => setBrush(color)} />}
            <span class={`chip ${color}`} aria-hidden>
              {letterOf(color)}
            </span>
            <span>
              {colorName(color)} = <b>{state.weights[index]}</b>{' '}
              <span class="subtitle">
                {index === 0 ? t('anywhere') : t('beside {0}', neededBy(color).map(letterOf).join(' + '))}
              </span>
            </span>
          </label>
        ))}
        <p class="subtitle">
          {t('✓ allowed the last block. A struck-out letter was replaced, and a dashed one comes next.')}
        </p>
      </div>
    </div>
  );
}

function letterOf(color: Color): string {
  return color[0].toUpperCase();
}
