import type { JSX } from 'preact';
import type { Figure } from '../core/game';
import { Icon, type IconName } from './icons';

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** The label is then only a tooltip. */
  readonly isBare?: boolean;
  readonly isPrimary?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

/** It stays focusable when disabled, so that reaching the last step does not drop the keyboard's place. */
export function IconButton({ icon, label, isBare, isPrimary, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      class={isPrimary ? 'primary' : undefined}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
      {!isBare && <span class="label">{label}</span>}
    </button>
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
