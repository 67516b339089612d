import type { JSX } from 'preact';
import { clamp } from '../core/clamp';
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
  /** What a click does, or the message that it sends to the extension. */
  readonly action: (() => void) | FromPage;
}

/** It stays focusable when disabled, so that reaching the last step does not drop the keyboard's place. */
export function IconButton({ icon, label, isBare, isPrimary, disabled, action }: IconButtonProps): JSX.Element {
  const onClick = (): unknown => disabled || (typeof action === 'function' ? action() : send(action));
  return (
    <button
      class={isPrimary ? 'primary' : undefined}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
      {!isBare && <span class="label">{label}</span>}
    </button>
  );
}

interface NumberBoxProps {
  readonly value?: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** Whatever is typed becomes a whole number within its bounds. */
export function NumberBox({ value, min, max, onChange }: NumberBoxProps): JSX.Element {
  function change({ currentTarget: box }: JSX.TargetedEvent<HTMLInputElement>): void {
    // The box is put right here, since nothing else would do so if the value stays as it is.
    if (Number.isNaN(box.valueAsNumber)) return void (box.value = String(value ?? ''));
    box.valueAsNumber = clamp(Math.round(box.valueAsNumber), min, max);
    onChange(box.valueAsNumber);
  }
  return <input type="number" min={min} max={max} value={value ?? ''} onChange={change} />;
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
