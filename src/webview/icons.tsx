import type { JSX } from 'preact';
import * as pictures from './icon-pictures';

export type IconName = keyof typeof pictures;

export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  return (
    <i
      class={`icon ${name}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      dangerouslySetInnerHTML={{ __html: pictures[name] }}
    />
  );
}
