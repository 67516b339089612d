import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CaseView } from './case-view';
import { listen, send } from './host';
import type { ContentMessage } from './messages';
import { ResultView } from './result/result-view';

export function App(): JSX.Element | null {
  const [message, setMessage] = useState<ContentMessage>();
  useLayoutEffect(() => {
    send({ type: 'ready' });
    return listen((received) => {
      if (received.type === 'content') setMessage(received);
    });
  }, []);
  if (!message) return null;
  const { content, stored } = message;
  if (content.kind === 'case') return <CaseView content={content} stored={stored} />;
  return <ResultView content={content} stored={stored} />;
}
