import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { outputLine } from '../core/output';
import { problemById } from '../problems/registry';
import { IconButton } from './controls';
import { listen, moveTo, send, useSaved } from './host';
import type { ShownCase, ToPage } from './messages';
import { Practice } from './practice';
import { Replay } from './replay';

export function App(): JSX.Element | null {
  const [content, setContent] = useState<Exclude<ToPage, { type: 'outlook' }>>();
  useEffect(() => {
    send({ type: 'ready' });
    return listen((message) => {
      if (message.type === 'case') moveTo(message.shown.place);
      if (message.type === 'case' || message.type === 'notice') setContent(message);
    });
  }, []);

  if (!content) return null;
  const shown = content.type === 'case' ? content.shown : undefined;
  const problem = shown && problemById(shown.place.problemId);
  // The picker stays in place through notices, so that it keeps the focus.
  return (
    <main>
      <header>
        <div>
          <h1>{problem?.name}</h1>
          {shown && (
            <p class="subtitle">
              {shown.documentName} · <code>{outputLine(shown.solution.answer, shown.place.caseIndex)}</code>
            </p>
          )}
        </div>
        <CasePicker
          index={shown?.place.caseIndex}
          count={content.type === 'case' ? content.shown.caseCount : content.caseCount}
        />
      </header>
      {content.type === 'case' ? (
        <Modes key={content.shown.place.problemId + content.shown.place.caseKey} shown={content.shown} />
      ) : (
        <p class="notice" role="status">
          {content.text}
        </p>
      )}
    </main>
  );
}

function CasePicker({ index, count }: { index?: number; count: number }): JSX.Element | null {
  if (count === 0) return null;
  const select = (caseIndex: number): void => {
    if (Number.isInteger(caseIndex) && caseIndex >= 0 && caseIndex < count) send({ type: 'select', caseIndex });
  };
  return (
    <nav class="bar">
      <IconButton
        icon="chevron-left"
        label={t('Previous case')}
        disabled={index === 0}
        onClick={() => select((index ?? count) - 1)}
      />
      <label>
        {t('Case')}{' '}
        <input
          type="number"
          min={1}
          max={count}
          value={index === undefined ? '' : index + 1}
          onKeyDown={(event) => event.stopPropagation()}
          onChange={(event) => select(event.currentTarget.valueAsNumber - 1)}
        />{' '}
        / {count}
      </label>
      <IconButton
        icon="chevron-right"
        label={t('Next case')}
        disabled={index === count - 1}
        onClick={() => select((index ?? -1) + 1)}
      />
    </nav>
  );
}

function Modes({ shown }: { shown: ShownCase }): JSX.Element {
  const [mode, setMode] = useSaved('mode', 'watch');
  return (
    <>
      <div class="bar modes">
        <button aria-pressed={mode === 'watch'} onClick={() => setMode('watch')}>
          {t('Optimal moves')}
        </button>
        <button aria-pressed={mode === 'play'} onClick={() => setMode('play')}>
          {t('Play it yourself')}
        </button>
        <span class="spacer" />
        <IconButton icon="copy" label={t('Copy moves')} showsLabel onClick={() => send({ type: 'copy' })} />
      </div>
      {mode === 'watch' ? <Replay shown={shown} /> : <Practice shown={shown} />}
    </>
  );
}
