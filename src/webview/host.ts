import { useState } from 'preact/hooks';
import type { Solution } from '../core/problem';
import type { FromPage, Place, ToPage } from './messages';

/** What survives hiding the panel and reloading the window. */
interface Saved {
  readonly place?: Place;
  readonly speed?: number;
  readonly mode?: 'watch' | 'play';
  readonly step?: number;
  readonly played?: readonly unknown[];
}

const api = acquireVsCodeApi<Saved>();
let saved: Saved = api.getState() ?? {};
// Not from 0, so that a late reply to the page before this one is not taken for ours.
let lastRequest = Date.now();

export function send(message: FromPage): void {
  api.postMessage(message);
}

/** Returns a function that stops listening. */
export function listen(receive: (message: ToPage) => void): () => void {
  const listener = (event: MessageEvent<ToPage>): void => receive(event.data);
  window.addEventListener('message', listener);
  return () => window.removeEventListener('message', listener);
}

/** Asks for the best play after `played`. Returns a function that withdraws the question. */
export function askOutlook(caseKey: string, played: unknown[], receive: (solution?: Solution) => void): () => void {
  const request = ++lastRequest;
  send({ type: 'outlook', request, caseKey, played });
  return listen((message) => {
    if (message.type === 'outlook' && message.request === request) receive(message.solution);
  });
}

/** Progress is kept only while the case stays the same. */
export function moveTo(place: Place): void {
  const isSameCase = saved.place?.problemId === place.problemId && saved.place.caseKey === place.caseKey;
  saved = api.setState(isSameCase ? { ...saved, place } : { place, speed: saved.speed });
}

export function useSaved<Key extends keyof Saved>(
  key: Key,
  initial: NonNullable<Saved[Key]>,
): [NonNullable<Saved[Key]>, (value: NonNullable<Saved[Key]>) => void] {
  const [value, setValue] = useState(saved[key] ?? initial);
  function update(next: NonNullable<Saved[Key]>): void {
    saved = api.setState({ ...saved, [key]: next });
    setValue(next);
  }
  return [value, update];
}
