import { useLayoutEffect } from 'preact/hooks';

/** Handles keys pressed anywhere, except those that the focused control uses itself. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      const owners =
        event.key === ' '
          ? 'select, textarea, summary, button, input:not([type=range])'
          : 'select, textarea, pre, input[type=number]';
      if (!action || event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest(owners))
        return;
      event.preventDefault();
      action();
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  });
}
