import type { Play } from '../core/game';
import type { FromPage, ToPage } from './messages';

const api = acquireVsCodeApi();
// The extension has taken over whatever an older page saved, and must not do so twice.
api.setState({});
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
export function askBestPlay(caseKey: string, played: unknown[], receive: (play?: Play) => void): () => void {
  const request = ++lastRequest;
  send({ type: 'bestPlay', request, caseKey, played });
  return listen((message) => {
    if (message.type === 'bestPlay' && message.request === request) receive(message.play);
  });
}
