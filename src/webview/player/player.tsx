import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Play } from '../../core/game';
import { problemById } from '../../problems/registry';
import { views } from '../boards';
import { IconButton } from '../controls';
import { askBestPlay, send } from '../host';
import type { GameCase, Preferences, GameProgress } from '../messages';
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
  /** What the extension had stored. From then on the page knows better, and reports each change. */
  readonly progress: GameProgress;
  readonly preferences: Preferences;
  /** Only the replay, and only its board and buttons. */
  readonly isCompact?: boolean;
}

/** One case, to watch, to play or to have explained. Give it a key that changes with the case. */
export function Player({ shown, best, isCompact, ...stored }: PlayerProps): JSX.Element {
  const [progress, setProgress] = useState(stored.progress);
  const [preferences, setPreferences] = useState(stored.preferences);
  const testCase = useMemo((): unknown => JSON.parse(shown.caseKey), []);
  function advance(change: Partial<GameProgress>): void {
    setProgress({ ...progress, ...change });
    send({ type: 'progress', game: shown, progress: { ...progress, ...change } });
  }
  function prefer(change: Partial<Preferences>): void {
    setPreferences({ ...preferences, ...change });
    send({ type: 'preferences', preferences: { ...preferences, ...change } });
  }

  const { game } = problemById(shown.problemId);
  const { Why } = views[game.id];
  const mode = isCompact || (preferences.mode === 'why' && !Why) ? 'watch' : preferences.mode;
  const shared = best.play && { game, testCase, best: best.play };
  return (
    <>
      <div class="bar modes" hidden={isCompact}>
        <button aria-pressed={mode === 'watch'} onClick={() => prefer({ mode: 'watch' })}>
          {t('Optimal moves')}
        </button>
        <button aria-pressed={mode === 'play'} onClick={() => prefer({ mode: 'play' })}>
          {t('Play it yourself')}
        </button>
        <button hidden={!Why} aria-pressed={mode === 'why'} onClick={() => prefer({ mode: 'why' })}>
          {t('Why')}
        </button>
        <span class="spacer" />
        <IconButton
          icon="copy"
          label={mode === 'play' ? t('Copy my moves') : t('Copy moves')}
          disabled={mode === 'play' && progress.played.length === 0}
          onClick={() => send({ type: 'copy' })}
        />
      </div>
      {Why && mode === 'why' ? (
        <Why testCase={testCase} trail={progress.trail ?? []} setTrail={(trail) => advance({ trail })} />
      ) : !shared ? (
        <Waiting retry={best.retry} />
      ) : mode === 'watch' ? (
        <Replay
          {...shared}
          isCompact={isCompact}
          savedStep={progress.step}
          setStep={(step) => advance({ step })}
          speed={preferences.speed}
          setSpeed={(speed) => prefer({ speed })}
        />
      ) : (
        <Practice
          {...shared}
          caseKey={shown.caseKey}
          played={progress.played}
          setPlayed={(played) => advance({ played })}
        />
      )}
    </>
  );
}

function Waiting({ retry }: { retry?: () => void }): JSX.Element {
  return (
    <p class="notice" role="status">
      {retry ? (
        <>
          {t('Solving was stopped.')} <button onClick={retry}>{t('Solve again')}</button>
        </>
      ) : (
        <span class="delayed">{t('solving…')}</span>
      )}
    </p>
  );
}
