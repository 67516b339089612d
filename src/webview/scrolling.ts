import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Keeps the first match of `selector` in sight inside a scrolling element, without moving the page. */
export function useFollowing<Frame extends HTMLElement>(selector: string, trigger: unknown): RefObject<Frame> {
  const ref = useRef<Frame>(null);
  useLayoutEffect(() => {
    const target = ref.current?.querySelector(selector)?.getBoundingClientRect();
    if (!ref.current || !target) return;
    const frame = ref.current.getBoundingClientRect();
    if (target.top < frame.top || target.bottom > frame.bottom)
      ref.current.scrollTop += target.top - frame.top - frame.height / 3;
    if (target.left < frame.left || target.right > frame.right)
      ref.current.scrollLeft += target.left - frame.left - frame.width / 3;
  }, [trigger]);
  return ref;
}
