import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Click, type Row, boxesTaken, rules } from '../../games/blocks/rules';
import { useFollowing } from '../scrolling';
import { boxColor } from './blocks-colors';
import type { PlanProps } from './view';

const BOX_HEIGHT = 26;
const TALLEST_ARC = 150;
const ORDER_HEIGHT = 22;

/** The original row. Arcs join the boxes that vanish together, with the click's number below. */
export function BlocksPlan({ testCase: row, moves, step }: PlanProps<Row, Click>): JSX.Element {
  const [fits, setFits] = useState(row.length <= 30);
  // Past this, numbers would be too small to read, so only the arcs and colors are drawn.
  const isOverview = fits && row.length > 40;
  const frame = useFollowing<HTMLDivElement>('.current text', step);
  const { width, height, top, groups } = useMemo(() => draw(row, moves), [moves]);
  return (
    <>
      <div class="bar">
        <h2>{t('The whole plan')}</h2>
        <span class="spacer" />
        {row.length > 12 && (
          <label>
            <input type="checkbox" checked={fits} onChange={() => setFits(!fits)} /> {t('Fit to width')}
          </label>
        )}
      </div>
      <div class="plan" ref={frame}>
        <svg
          role="img"
          aria-label={t('Arcs join the boxes that vanish together. The numbers below give the order of the clicks.')}
          class={isOverview ? 'overview' : undefined}
          preserveAspectRatio={isOverview ? 'none' : undefined}
          viewBox={`0 ${top} ${width} ${height}`}
          style={
            fits ? { width: '100%', maxWidth: width * 1.4, height: isOverview ? height : undefined } : { width, height }
          }
        >
          {groups.map((group, index) => (
            <g key={index} class={index === step ? 'current' : index < step ? 'done' : undefined}>
              {group}
            </g>
          ))}
        </svg>
      </div>
      <p class="subtitle">
        {t('Arcs join the boxes that vanish together. The numbers below give the order of the clicks.')}
      </p>
    </>
  );
}

function draw(
  row: Row,
  moves: readonly Click[],
): { width: number; height: number; top: number; groups: JSX.Element[] } {
  const digits = Math.max(String(moves.length).length, ...row.map((color) => String(color).length));
  const pitch = Math.max(30, 8 * digits + 8);
  const center = (origin: number): number => (origin + 0.5) * pitch;
  // It grows with the span, so an arc always clears those nested inside it.
  const rise = (span: number): number => 4 + (TALLEST_ARC * span ** 0.75) / (span ** 0.75 + 10);

  let position = rules.start(row);
  let tallest = 0;
  const groups = moves.map((click, order) => {
    const origins = boxesTaken(position, click).map(({ origin }) => origin);
    position = rules.apply(position, click);
    const arcs = origins.slice(1).map((origin, index) => {
      const span = origin - origins[index];
      tallest = Math.max(tallest, rise(span));
      return `M${center(origins[index])} 0A${(span * pitch) / 2} ${rise(span)} 0 0 1 ${center(origin)} 0`;
    });
    return (
      <>
        <path d={arcs.join('')} style={{ color: boxColor(click.color) }} />
        {origins.map((origin) => (
          <g key={origin} transform={`translate(${center(origin)})`}>
            <rect x={2 - pitch / 2} width={pitch - 4} height={BOX_HEIGHT} rx={4} fill={boxColor(click.color)} />
            <text y={BOX_HEIGHT / 2}>{click.color}</text>
            <text class="order" y={BOX_HEIGHT + ORDER_HEIGHT / 2}>
              {order + 1}
            </text>
          </g>
        ))}
      </>
    );
  });
  return { width: row.length * pitch, height: tallest + 4 + BOX_HEIGHT + ORDER_HEIGHT, top: -tallest - 4, groups };
}
