import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { clamp } from '../../core/clamp';
import { narrate } from '../../core/play';
import { views } from '../boards';
import { Figures, IconButton } from '../controls';
import { useKeys } from '../keys';
import { useFollowing } from '../scrolling';
import { type ModeProps, lastMove } from './mode';

const STEP_MS = 1200;
const SPEEDS = [0.5, 1, 2, 4, 16];

/** Steps through the optimal moves. */
export function Replay({ game, testCase, best, isCompact, advance, prefer, ...stored }: ModeProps): JSX.Element {
  const { moves } = best;
  const { speed } = stored.preferences;
  const { Board, Plan } = views[game.id];
  const { sentences, end } = useMemo(() => narrate(game, testCase, moves), []);
  const [isPlaying, setPlaying] = useState(false);
  const step = Math.min(stored.progress.step, moves.length);
  const isAtEnd = step === moves.length;

  const latest = useMemo(() => lastMove(game, testCase, moves.slice(0, step)), [step]);
  const state = latest ? game.rules.apply(latest.before, latest.move) : game.rules.start(testCase);

  useEffect(() => {
    if (isAtEnd) setPlaying(false);
    const timer = isPlaying && !isAtEnd ? setTimeout(() => advance({ step: step + 1 }), STEP_MS / speed) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, step, speed]);

  function jump(target: number): void {
    setPlaying(false);
    advance({ step: clamp(target, 0, moves.length) });
  }
  function togglePlaying(): void {
    if (isAtEnd) advance({ step: 0 });
    setPlaying(!isPlaying && moves.length > 0);
  }
  const [first, previous, next, last] = [0, step - 1, step + 1, moves.length].map((target) => () => jump(target));
  // Within a longer page, the other keys are needed for scrolling.
  const pageKeys = { Home: first, ArrowUp: previous, ArrowDown: next, End: last, ' ': togglePlaying };
  useKeys({ ArrowLeft: previous, ArrowRight: next, ...(isCompact ? {} : pageKeys) });

  const list = useFollowing<HTMLOListElement>('[aria-current]', step);
  useLayoutEffect(() => {
    if (list.current?.contains(document.activeElement))
      list.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [step]);
  const position = t('Step {0} of {1}', step, moves.length);
  return (
    <>
      <Figures figures={game.wording.figures(state, end)} />
      <Board state={state} last={latest} next={moves[step]} />
      <div class="bar transport">
        <IconButton icon="debugReverseContinue" label={t('First')} isBare disabled={step === 0} action={first} />
        <IconButton icon="arrowLeft" label={t('Previous')} isBare repeats disabled={step === 0} action={previous} />
        <IconButton
          icon={isPlaying ? 'debugPause' : 'play'}
          label={isPlaying ? t('Pause') : t('Play')}
          disabled={moves.length === 0}
          action={togglePlaying}
        />
        <IconButton icon="arrowRight" label={t('Next')} isBare repeats disabled={isAtEnd} action={next} />
        <IconButton icon="debugContinue" label={t('Last')} isBare disabled={isAtEnd} action={last} />
        <input
          type="range"
          aria-label={t('Step')}
          aria-valuetext={position}
          min={0}
          max={moves.length}
          value={step}
          onInput={(event) => jump(event.currentTarget.valueAsNumber)}
        />
        <select
          aria-label={t('Speed')}
          title={t('Speed')}
          value={speed}
          onChange={(event) => prefer({ speed: Number(event.currentTarget.value) })}
        >
          {SPEEDS.map((factor) => (
            <option key={factor} value={factor}>
              {factor}×
            </option>
          ))}
        </select>
      </div>
      {/* Below the buttons, which must not move when it wraps. */}
      <div class="caption" aria-live={isPlaying ? 'off' : 'polite'} aria-atomic>
        <p>
          <b>{position}</b> {sentences[step - 1]}
        </p>
        <p class={isAtEnd ? 'conclusion' : 'subtitle'}>
          {isAtEnd ? game.wording.conclusion(end) : t('Next: {0}', sentences[step])}
        </p>
      </div>
      {Plan && !isCompact && <Plan testCase={testCase} moves={moves} step={step} />}
      {moves.length > 0 && !isCompact && <h2>{t('Moves')}</h2>}
      <ol class="moves" ref={list} hidden={isCompact}>
        {sentences.map((sentence, index) => (
          <li key={index}>
            <button
              aria-current={index === step - 1 ? 'step' : undefined}
              tabIndex={index === Math.max(0, step - 1) ? 0 : -1}
              onClick={() => jump(index + 1)}
            >
              {sentence}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
