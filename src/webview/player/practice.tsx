import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { narrate, replay } from '../../core/play';
import type { Game, Play } from '../../core/game';
import { views } from '../boards';
import { Figures, IconButton } from '../controls';
import { askBestPlay } from '../host';
import { useFollowing } from '../scrolling';
import { type ModeProps, lastMove } from './mode';

const FINISH_TICK_MS = 400;
const FINISH_TICKS = 12;

/** The user's own play, held against the best result that each position still allows. */
export function Practice({ shown, game, testCase, best, progress, advance }: ModeProps): JSX.Element {
  const { played } = progress;
  const { rules, wording } = game;
  const { Board } = views[game.id];
  // Entry i is the best play after the first i moves.
  const [outlooks, setOutlooks] = useState<readonly Play[]>(() => followed([best], played));
  const [remark, setRemark] = useState<{ hint?: unknown; text: string }>();
  const [finishStride, setFinishStride] = useState(0);

  const { sentences, end: state } = useMemo(() => narrate(game, testCase, played), [played]);
  const last = useMemo(() => lastMove(game, testCase, played), [played]);
  const outlook = outlooks.at(played.length);
  const isAtStart = played.length === 0;
  const isOver = rules.result(state) !== null;
  const canAdvise = !isOver && outlook !== undefined && outlook.moves.length > 0;
  const bestEnd = useMemo(() => replay(game, testCase, best.moves), []);

  function play(moves: unknown[]): void {
    setRemark(undefined);
    advance({ played: moves });
    setOutlooks(followed(outlooks.slice(0, moves.length + 1), moves));
  }
  function takeBackTo(end: number): void {
    setFinishStride(0);
    play(played.slice(0, end));
  }
  function attempt(move: unknown): void {
    const objection = rules.objection(state, move);
    setFinishStride(0);
    if (objection) setRemark({ text: objection });
    else play([...played, move]);
  }

  useEffect(() => {
    if (outlook) return;
    return askBestPlay(shown.caseKey, played.slice(0, outlooks.length), (next) => {
      if (next) setOutlooks(followed([...outlooks, next], played));
      else setRemark({ text: t('The solver stopped. Make or undo a move to try again.') });
    });
  }, [played, outlooks]);

  useEffect(() => {
    if (!canAdvise) setFinishStride(0);
    if (!canAdvise || finishStride === 0) return;
    const timer = setTimeout(() => play([...played, ...outlook.moves.slice(0, finishStride)]), FINISH_TICK_MS);
    return () => clearTimeout(timer);
  }, [finishStride, played]);

  const list = useFollowing<HTMLOListElement>('li:last-child', played);
  function hint(): void {
    // A copy, so that the board points it out again when it is asked for again.
    const move = structuredClone(outlook?.moves[0]);
    setFinishStride(0);
    setRemark({ hint: move, text: t('Hint: {0}', wording.move(state, move)) });
  }
  const finish = (): void => setFinishStride(Math.ceil((outlook?.moves.length ?? 0) / FINISH_TICKS));
  return (
    <>
      <Figures figures={wording.figures(state, bestEnd)} />
      <Board state={state} last={last} next={remark?.hint} onMove={isOver ? undefined : attempt} />
      <div class="bar practice">
        <IconButton icon="discard" label={t('Undo')} repeats disabled={isAtStart} action={() => takeBackTo(-1)} />
        <IconButton icon="debugRestart" label={t('Restart')} disabled={isAtStart} action={() => takeBackTo(0)} />
        <IconButton icon="lightbulb" label={t('Hint')} disabled={!canAdvise} action={hint} />
        <IconButton icon="runAll" label={t('Finish from here')} disabled={!canAdvise} action={finish} />
      </div>
      <div class="caption" aria-live="polite" aria-atomic>
        {/* First, since it answers a click and a short panel may show only one line. */}
        <p>{remark?.text}</p>
        <p class={outlook && outlook.answer !== best.answer ? 'loss' : 'conclusion'}>
          {outlook ? assessment(game, state, best, outlook) : t('Working out the best result from here…')}
        </p>
      </div>
      {!isAtStart && <h2>{t('Your moves')}</h2>}
      <ol class="moves" ref={list}>
        {sentences.map((sentence, index) => {
          const loss = index + 1 < outlooks.length ? lossText(game, outlooks[index], outlooks[index + 1]) : undefined;
          return (
            <li key={index}>
              <span>
                {sentence} {loss && <b class="loss">✗ {loss}</b>}
              </span>
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** A move that follows the best play leaves the rest of that play, so it needs no solving. */
function followed(outlooks: readonly Play[], played: readonly unknown[]): Play[] {
  const all = [...outlooks];
  while (all.length <= played.length) {
    const { answer, moves } = all[all.length - 1];
    if (JSON.stringify(moves[0]) !== JSON.stringify(played[all.length - 1])) break;
    all.push({ answer, moves: moves.slice(1) });
  }
  return all;
}

function lossText({ wording }: Game, before: Play, after: Play): string | undefined {
  if (before.answer === after.answer) return undefined;
  return before.answer === null || after.answer === null
    ? t('put the target out of reach')
    : wording.loss(Math.abs(before.answer - after.answer));
}

function assessment(game: Game, state: unknown, best: Play, outlook: Play): string {
  const { rules, wording } = game;
  if (outlook.answer === null)
    return wording.conclusion(outlook.moves.reduce((at, move) => rules.apply(at, move), state));
  const loss = lossText(game, best, outlook);
  if (rules.result(state) !== null) {
    return loss
      ? t('✗ Finished with {0}. Your play {1}.', outlook.answer, loss)
      : t('✓ Finished with {0}, which is optimal.', outlook.answer);
  }
  return loss
    ? t('✗ Best result still reachable: {0}. Your play {1}.', outlook.answer, loss)
    : t('✓ Best result still reachable: {0}, which is optimal.', outlook.answer);
}
