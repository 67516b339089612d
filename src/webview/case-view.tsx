import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { clamp } from '../core/clamp';
import { problemById } from '../problems/registry';
import { IconButton } from './controls';
import { send } from './host';
import type { CaseContent, ContentMessage } from './messages';
import { Player, useBestPlay } from './player/player';

/** A case of an input document. */
export function CaseView({ content, progress, preferences }: ContentMessage & { content: CaseContent }): JSX.Element {
  const { game, problemId, documentName, caseCount, notice } = content;
  const problem = problemById(problemId);
  const best = useBestPlay(game);
  // The picker stays in place through notices, so that it keeps the focus.
  return (
    <main>
      <header>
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
      {game && progress ? (
        <Player key={problemId + game.caseKey} shown={game} best={best} progress={progress} preferences={preferences} />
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
  const select = (caseIndex: number): void => send({ type: 'select', caseIndex });
  function onChange({ currentTarget: box }: JSX.TargetedEvent<HTMLInputElement>): void {
    const typed = Number.isNaN(box.valueAsNumber) ? (index ?? 0) + 1 : Math.round(box.valueAsNumber);
    box.valueAsNumber = clamp(typed, 1, count);
    select(box.valueAsNumber - 1);
  }
  return (
    <nav class="bar">
      <IconButton
        icon="chevronLeft"
        label={t('Previous case')}
        isBare
        disabled={index === 0}
        onClick={() => select((index ?? count) - 1)}
      />
      <label>
        {t('Case')}{' '}
        <input type="number" min={1} max={count} value={index === undefined ? '' : index + 1} onChange={onChange} /> /{' '}
        {count}
      </label>
      <IconButton
        icon="chevronRight"
        label={t('Next case')}
        isBare
        disabled={index === count - 1}
        onClick={() => select((index ?? -1) + 1)}
      />
    </nav>
  );
}
