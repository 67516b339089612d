import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Counterexample, type Report, hangsOnLegality } from '../../judge/report';
import { turnsOnOutput } from '../../judge/wording';
import { problemById } from '../../problems/registry';
import { views } from '../boards';
import { Figures } from '../controls';
import type { GameCase, PlayerState, ResultContent } from '../messages';
import { Player, useBestPlay } from '../player/player';
import { Dialogue } from './dialogue';
import { Legality } from './legality';
import { LongText, WrongTestView } from './parts';

interface Props {
  readonly stored?: PlayerState;
  readonly content: ResultContent;
  readonly report: Report;
  readonly failure: Counterexample;
}

/** The input that fails, the two answers, and for a wrong answer in a game the play that proves ours. */
export function FailingInput({ content, report, failure, stored }: Props): JSX.Element {
  const { game, cut, outputs } = content;
  const hasReplay = report.verdict === 'wrong-answer' && failure.hasWrongValue;
  const best = useBestPlay(hasReplay ? game : undefined);
  const isDrawnWhole = game !== undefined && failure.caseCount === 1;
  const hasFailed = report.verdict !== 'inconclusive' || hangsOnLegality(report);
  const title = !hasFailed
    ? t('Input')
    : failure.isShrunk
      ? t('The smallest failing input found')
      : t('The failing input');
  const showsOutputs = turnsOnOutput(report) || (outputs?.expected !== undefined && !cut.includes('output'));
  return (
    <>
      {failure.wrongTest && <WrongTestView test={failure.wrongTest} />}
      {isDrawnWhole ? (
        <h2>{title}</h2>
      ) : (
        <LongText name="input" title={title} text={failure.input} isCut={cut.includes('input')} />
      )}
      <Legality content={content} report={report} failure={failure} />
      {game && hasReplay && !isDrawnWhole && <h2>{t('The best play of case {0}', game.caseIndex + 1)}</h2>}
      {game && hasReplay && stored && (
        <Player
          key={`${report.seed} ${game.problemId} ${game.caseKey}`}
          shown={game}
          best={best}
          stored={stored}
          isCompact
        />
      )}
      {game && !hasReplay && isDrawnWhole && <StartingBoard shown={game} />}
      {failure.dialogue && (
        <div class="long-text">
          <h2>{t('Dialogue')}</h2>
          <Dialogue lines={failure.dialogue} />
        </div>
      )}
      {outputs && showsOutputs && !failure.dialogue && (
        <div class="outputs">
          {outputs.expected && <LongText name="output" title={t('Expected output')} text={outputs.expected} />}
          <LongText name="output" title={t('Your output')} text={outputs.actual} isCut={cut.includes('output')} />
        </div>
      )}
    </>
  );
}

function StartingBoard({ shown }: { shown: GameCase }): JSX.Element {
  const { game } = problemById(shown.problemId);
  const { Board } = views[game.id];
  const state = useMemo(() => game.rules.start(JSON.parse(shown.caseKey)), [shown.caseKey]);
  return (
    <>
      <Figures figures={game.wording.givens(state)} />
      <Board state={state} />
    </>
  );
}
