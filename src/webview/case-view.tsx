import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { problemById } from '../problems/registry';
import { IconButton, NumberBox, Objection, isWholeWithin } from './controls';
import { send } from './host';
import type { CaseContent, PlayerState } from './messages';
import { Player, useBestPlay } from './player/player';

/** A case of an input document. */
export function CaseView({ content, stored }: { content: CaseContent; stored?: PlayerState }): JSX.Element {
  const { game, problemId, documentName, caseCount, notice } = content;
  const problem = problemById(problemId);
  const best = useBestPlay(game);
  // The picker stays in place through notices, so that it keeps the focus.
  return (
    <main>
      <header class="bar">
        <div>
          <h1>{problem.name}</h1>
          <p class="subtitle">
            {documentName}
            {game && best.play && (
              <>
                {' · '}
                <code>{problem.format.outputLine(best.play.answer, game.caseIndex)}</code>
              </>
            )}
          </p>
        </div>
        <CasePicker index={game?.caseIndex} count={caseCount} />
      </header>
      {game && stored ? (
        <Player key={problemId + game.caseKey} shown={game} best={best} stored={stored} />
      ) : (
        <p class="notice" role="status">
          {notice}
        </p>
      )}
    </main>
  );
}

function CasePicker({ index, count }: { index?: number; count: number }): JSX.Element | null {
  const [typed, setTyped] = useState<string>();
  useLayoutEffect(() => setTyped(undefined), [index, count]);
  if (count === 0) return null;
  const number = index === undefined ? undefined : index + 1;
  const select = (chosen: number): void => send({ type: 'select', caseIndex: chosen - 1 });
  const [previous, next] = [index ?? count, (number ?? 0) + 1].map((chosen) => () => select(chosen));
  const isCase = (text: string): boolean => isWholeWithin(text, 1, count);
  const finishTyping = (text: string): unknown => isCase(text) && select(Number(text));
  return (
    <>
      <nav class="bar">
        <IconButton
          icon="chevronLeft"
          label={t('Previous case')}
          isBare
          repeats
          disabled={index === 0}
          action={previous}
        />
        <label>
          {t('Case')}{' '}
          <NumberBox text={typed ?? String(number ?? '')} min={1} max={count} onType={setTyped} onDone={finishTyping} />{' '}
          / {count}
        </label>
        <IconButton
          icon="chevronRight"
          label={t('Next case')}
          isBare
          repeats
          disabled={number === count}
          action={next}
        />
      </nav>
      {typed !== undefined && !isCase(typed) && <Objection text={t('Enter a whole number from 1 to {0}.', count)} />}
    </>
  );
}
