import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { problemById } from '../problems/registry';
import { IconButton, NumberBox } from './controls';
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
  if (count === 0) return null;
  const number = index === undefined ? undefined : index + 1;
  const select = (chosen: number): void => send({ type: 'select', caseIndex: chosen - 1 });
  const [previous, next] = [index ?? count, (number ?? 0) + 1].map((chosen) => () => select(chosen));
  return (
    <nav class="bar">
      <IconButton icon="chevronLeft" label={t('Previous case')} isBare disabled={index === 0} action={previous} />
      <label>
        {t('Case')} <NumberBox value={number} min={1} max={count} onChange={select} /> / {count}
      </label>
      <IconButton icon="chevronRight" label={t('Next case')} isBare disabled={number === count} action={next} />
    </nav>
  );
}
