import type { JSX } from 'preact';
import type { Figure } from '../core/game';
import { send } from './host';
import { Icon, type IconName } from './icons';
import type { FromPage } from './messages';

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** The label is then only a tooltip. */
  readonly isBare?: boolean;
  readonly isPrimary?: boolean;
  readonly disabled?: boolean;
  /** It takes one step, so each of several quick presses counts. */
  readonly repeats?: boolean;
  /** What a click does, or the message that it sends to the extension. */
  readonly action: (() => void) | FromPage;
}

/** It stays focusable when disabled, so that reaching the last step does not drop the keyboard's place. */
export function IconButton({
  icon,
  label,
  isBare,
  isPrimary,
  disabled,
  repeats,
  action,
}: IconButtonProps): JSX.Element {
  const onClick = (): unknown => disabled || (typeof action === 'function' ? action() : send(action));
  return (
    <button
      class={isPrimary ? 'primary' : undefined}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      data-repeats={repeats}
      onClick={onClick}
    >
      <Icon name={icon} />
      {!isBare && <span class="label">{label}</span>}
    </button>
  );
}

interface NumberBoxProps {
  readonly text: string;
  readonly min: number;
  readonly max: number;
  readonly onType: (text: string) => void;
  /** Called on Enter, on a step, and on leaving the box. */
  readonly onDone?: (text: string) => void;
}

/** It never corrects what is typed. Its owner says what is wrong, with `Objection`. */
export function NumberBox({ text, min, max, onType, onDone }: NumberBoxProps): JSX.Element {
  return (
    <input
      type="number"
      min={min}
      max={max}
      value={text}
      style={{ '--digits': String(max).length }}
      aria-invalid={text !== '' && !isWholeWithin(text, min, max)}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
      onChange={({ currentTarget }) => onDone?.(currentTarget.value)}
    />
  );
}

export function isWholeWithin(text: string, min: number, max: number): boolean {
  const value = Number(text);
  return text !== '' && Number.isInteger(value) && value >= min && value <= max;
}

export function Objection({ text }: { text: string }): JSX.Element {
  return (
    <p class="objection" role="alert">
      {text}
    </p>
  );
}

export function Figures({ figures }: { figures: readonly Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
