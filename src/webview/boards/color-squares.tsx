import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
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
import { type BoardProps, onSingleClick } from './view';
import './color-squares.css';

export function ColorSquaresBoard({ state, last, next, onMove }: BoardProps<Position, Placement>): JSX.Element {
  const [brush, setBrush] = useState<Color>('blue');
  // A hint picks its color, so that clicking its square follows it.
  useLayoutEffect(() => next && setBrush(next.color), [onMove && next]);
  useKeys(onMove ? Object.fromEntries(COLORS.map((color) => [color[0], () => setBrush(color)])) : {});
  const placed = last && squareOf(last.move);
  const replaced = last?.before.board[squareOf(last.move)];
  const allowing = last ? supporters(last.before.board, last.move) : [];

  return (
    <div class="board squares">
      <div class="grid" role="group" aria-label={t('The board')} onKeyDown={onMove && moveFocus}>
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
              tabIndex={onMove ? 0 : -1}
              onClick={onSingleClick(() => onMove?.(placement))}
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

function moveFocus(event: JSX.TargetedKeyboardEvent<HTMLDivElement>): void {
  const offset = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 }[event.key];
  if (offset === undefined) return;
  event.preventDefault();
  const squares = [...event.currentTarget.querySelectorAll('button')];
  squares[squares.indexOf(event.target as HTMLButtonElement) + offset]?.focus();
}
