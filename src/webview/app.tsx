import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CaseView } from './case-view';
import { listen, send } from './host';
import type { ContentMessage } from './messages';

export function App(): JSX.Element | null {
  const [message, setMessage] = useState<ContentMessage>();
  useLayoutEffect(() => {
    send({ type: 'ready' });
    return listen((received) => {
      if (received.type === 'content') setMessage(received);
    });
  }, []);
  return message ? <CaseView {...message} /> : null;
}
