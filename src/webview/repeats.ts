const CONTROLS = 'button, [role=listbox]';

/**
 * A double click or a held Enter acts once, since the first press changes what the second would hit.
 * Only a button with `data-repeats` takes every press.
 */
export function ignoreRepeatedPresses(): void {
  let pressed: Element | null = null;
  function ignore(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }
  function onMouse(event: MouseEvent): void {
    const control = (event.target as Element).closest(CONTROLS);
    if (event.detail <= 1) pressed = control;
    else if (control === pressed ? control?.matches(':not([data-repeats])') : pressed) ignore(event);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const control = (event.target as Element).closest(CONTROLS);
    if (event.repeat && event.key === 'Enter' && control?.matches(':not([data-repeats])')) ignore(event);
  }
  window.addEventListener('mousedown', onMouse, true);
  window.addEventListener('click', onMouse, true);
  window.addEventListener('keydown', onKeyDown, true);
}
