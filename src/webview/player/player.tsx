import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Play } from '../../core/game';
import { problemById } from '../../problems/registry';
import { views } from '../boards';
import { IconButton } from '../controls';
import { askBestPlay, send } from '../host';
import type { GameCase, GameProgress, PlayerState, Preferences } from '../messages';
import { Practice } from './practice';
import { Replay } from './replay';

interface BestPlay {
  readonly play?: Play;
  /** Given once the solver has been cancelled. */
  readonly retry?: () => void;
}

export function useBestPlay(shown: GameCase | undefined): BestPlay {
  const [attempt, setAttempt] = useState(0);
  const [reply, setReply] = useState<{ question: string; play?: Play }>();
  const question = `${attempt} ${shown?.problemId} ${shown?.caseKey}`;
  useEffect(() => shown && askBestPlay(shown.caseKey, [], (play) => setReply({ question, play })), [question]);
  if (reply?.question !== question) return {};
  return reply.play ? { play: reply.play } : { retry: () => setAttempt(attempt + 1) };
}

interface PlayerProps {
  readonly shown: GameCase;
  readonly best: BestPlay;
  readonly stored: PlayerState;
  /** Only the board and the buttons of the replay. It stands for a failing input, so it always opens on that, at step 0. */
  readonly isCompact?: boolean;
}

/** One case, to watch, to play or to have explained. Give it a key that changes with the case. */
export function Player({ shown, best, isCompact, stored }: PlayerProps): JSX.Element {
  const [progress, setProgress] = useState(isCompact ? { step: 0, played: [] } : stored.progress);
  const [preferences, setPreferences] = useState(stored.preferences);
  const testCase = useMemo((): unknown => JSON.parse(shown.caseKey), []);
  function advance(change: Partial<GameProgress>): void {
    setProgress({ ...progress, ...change });
    if (!isCompact) send({ type: 'progress', game: shown, progress: { ...progress, ...change } });
  }
  function prefer(change: Partial<Preferences>): void {
    setPreferences({ ...preferences, ...change });
    send({ type: 'preferences', preferences: { ...preferences, ...change } });
  }

  const { game } = problemById(shown.problemId);
  const { Why } = views[game.id];
  const mode = isCompact || (preferences.mode === 'why' && !Why) ? 'watch' : preferences.mode;
  const Mode = mode === 'play' ? Practice : Replay;
  const shared = { shown, game, testCase, isCompact, progress, preferences, advance, prefer };
  const modeButton = (name: Preferences['mode'], label: string): JSX.Element => (
    <button aria-pressed={mode === name} onClick={() => prefer({ mode: name })}>
      {label}
    </button>
  );
  return (
    <>
      <div class="bar modes" hidden={isCompact}>
        {modeButton('watch', t('Optimal moves'))}
        {modeButton('play', t('Play it yourself'))}
        {Why && modeButton('why', t('Why'))}
        <span class="spacer" />
        <IconButton
          icon="copy"
          label={mode === 'play' ? t('Copy my moves') : t('Copy moves')}
          disabled={mode === 'play' && progress.played.length === 0}
          action={{ type: 'copy' }}
        />
      </div>
      {Why && mode === 'why' ? (
        <Why testCase={testCase} trail={progress.trail ?? []} setTrail={(trail) => advance({ trail: [...trail] })} />
      ) : best.play ? (
        <Mode {...shared} best={best.play} />
      ) : best.retry ? (
        <p class="notice" role="status">
          {t('Solving was stopped.')} <button onClick={best.retry}>{t('Solve again')}</button>
        </p>
      ) : (
        <p class="notice" role="status">
          <span class="delayed">{t('solving…')}</span>
        </p>
      )}
    </>
  );
}
