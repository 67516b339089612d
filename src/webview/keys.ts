import { useLayoutEffect } from 'preact/hooks';

/** Pressing one of these would do nothing, so it leaves Space to the page. */
const SPENT = '[aria-disabled=true], [aria-pressed=true], [aria-current]';

function ownersOf(key: string): string {
  if (key === ' ') return `select, textarea, summary, button:not(${SPENT}), input:not([type=range])`;
  return `select, textarea, pre, input[type=number]${key.startsWith('Arrow') ? ', input[type=radio]' : ''}`;
}

/** Handles keys pressed anywhere, except those that the focused control uses itself. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).closest(ownersOf(event.key))) return;
      event.preventDefault();
      action();
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  });
}
