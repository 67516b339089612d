import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { NextStep as Step } from '../../core/doubts';
import { type Report, compilerLogOf, counterexampleOf, hangsOnLegality } from '../../judge/report';
import { coverageText, titleOf, toneOf } from '../../judge/wording';
import { IconButton } from '../controls';
import { send } from '../host';
import { Icon } from '../icons';
import type { PlayerState, ResultContent } from '../messages';
import { Details } from './details';
import { FailingInput } from './failing-input';
import { HelperButtons } from './legality';
import { NextStep, StatementBox, StepButton } from './next-step';
import { LongText, SourceLine, TONE_ICONS } from './parts';
import { Samples } from './samples';
import './result.css';

/** The latest result of a solution: what happened, at which line, on which input, and what to do next. */
export function ResultView({ content, stored }: { content: ResultContent; stored?: PlayerState }): JSX.Element {
  const { name, problemName, report, progress, notice, isStale, cut, own } = content;
  const needsSample = own?.nextStep === 'sample' && !content.testsName;
  const [failure, log] = report ? [counterexampleOf(report), compilerLogOf(report)] : [];
  const cards = own?.samples ?? [];
  // A sample that fails is shown on its own card.
  const isOnCard = cards.some((card) => card.name === content.keptAs && card.run && card.run.tone !== 'good');
  const step = stepOfReport(content);
  const age = isStale ? 'stale' : undefined;
  // While only samples are run, their cards matter more than what was not checked.
  const areRemarksLast = isOnCard || own?.nextStep === 'format';
  const remarks = report?.remarks.map((remark) => (
    <p key={remark} class="subtitle">
      {remark}
    </p>
  ));
  return (
    <main class="result">
      <p class="subtitle">
        <b>{name}</b> {problemName && `· ${problemName}`}
      </p>
      <div class="status" role="status" hidden={!progress && (!notice || needsSample)}>
        <Icon name={progress ? 'loading' : 'info'} />
        <span aria-live={progress ? 'off' : undefined}>{progress ?? notice}</span>
        {progress && <button onClick={() => send({ type: 'cancel' })}>{t('Cancel')}</button>}
      </div>
      <section class={age} aria-live="polite">
        {report && <Verdict report={report} step={step} />}
        {!areRemarksLast && remarks}
      </section>
      {report && failure && !isOnCard && (
        <section class={age}>
          <FailingInput content={content} stored={stored} report={report} failure={failure} />
        </section>
      )}
      {needsSample && !own.isInteractive && <StatementBox />}
      {needsSample && (
        <p class="sentence">
          {own.isInteractive
            ? t('Type a hidden input: what the interactor knows, such as a secret number.')
            : t('Or paste a sample, and its answer.')}
        </p>
      )}
      {!needsSample && <Actions content={content} step={step} hasInput={failure !== undefined && !isOnCard} />}
      {report && 'hint' in report && report.hint && (
        <details key={report.seed} class={age}>
          <summary>{t('Show a hint')}</summary>
          <p>{report.hint}</p>
        </details>
      )}
      {log && <LongText name="log" title={t('Compiler messages')} text={log} isCut={cut.includes('log')} />}
      {own && <Samples {...own} canDebug={content.canDebug} said={report?.notes ?? []} />}
      {own && (!step || isStale) && <NextStep own={own} isPrimary={report?.verdict === 'accepted'} />}
      {areRemarksLast && <section class={age}>{remarks}</section>}
      {report && (
        <Details
          report={report}
          isStderrCut={cut.includes('stderr')}
          isStderrOnCard={(!failure || isOnCard) && cards.some(({ run }) => run?.stderr.text)}
        />
      )}
    </main>
  );
}

/**
 * One next step is named, and a file that the problem lacks comes before what the report asks for.
 * A checker is the exception, since nothing helps without it. It is written from the format, so it waits for a draft.
 */
function stepOfReport({ own, report }: ResultContent): Step | undefined {
  const needsChecker = report?.nextStep?.file === 'checker' && own?.nextStep !== 'confirm';
  return own?.nextStep === undefined || needsChecker ? report?.nextStep : undefined;
}

function Verdict({ report, step }: { report: Report; step?: Step }): JSX.Element {
  const tone = toneOf(report);
  const { location, warnings } = report;
  const [main, ...others] =
    report.verdict === 'accepted'
      ? [t('No mistake was found: {0}.', coverageText(report)), ...report.notes]
      : report.notes;
  const lines = (leading: boolean): JSX.Element[] =>
    warnings
      .filter(({ leads = false }) => leads === leading)
      .map((warning) => <SourceLine key={warning.text} place={warning} warning={warning.text} />);
  return (
    <>
      <h1 class={tone}>
        <Icon name={TONE_ICONS[tone]} /> {titleOf(report)}
      </h1>
      {lines(true)}
      <p class="sentence">{main}</p>
      {others.length > 0 && <p>{others.join(' ')}</p>}
      {step && <p>{step.sentence}</p>}
      {location && <SourceLine place={location} />}
      {lines(false)}
    </>
  );
}

function Actions({ content, step, hasInput }: { content: ResultContent; step?: Step; hasInput: boolean }): JSX.Element {
  const { report, canCheck, canDebug, progress, keptAs, testsName } = content;
  const settings = (report?.verdict === 'inconclusive' && report.settings) || [];
  // The question beside the input has the buttons that matter, and one of them keeps it.
  const asksIfLegal = report !== undefined && hangsOnLegality(report);
  return (
    <div class="bar" hidden={!canCheck}>
      {step && <StepButton file={step.file} />}
      {step?.file === 'format' && content.own?.trustsFormat && <HelperButtons />}
      {report?.verdict === 'inconclusive' && report.missingLanguage && (
        <IconButton icon="tools" label={t('Choose a compiler…')} action={{ type: 'chooseCompiler' }} />
      )}
      {report?.verdict === 'inconclusive' && report.isUnexpected && (
        <IconButton icon="goToFile" label={t('Show the log')} action={{ type: 'showLog' }} />
      )}
      {settings.map((setting) => (
        <IconButton key={setting} icon="add" label={setting} isPrimary action={{ type: 'addSetting', setting }} />
      ))}
      {report?.pypy && <IconButton icon="tools" label={t('Use PyPy')} action={{ type: 'usePyPy' }} />}
      <IconButton
        icon="refresh"
        label={report ? t('Check again') : t('Check')}
        isPrimary={settings.length === 0 && !step && !asksIfLegal}
        disabled={progress !== undefined}
        action={{ type: 'checkAgain' }}
      />
      {testsName && (
        <IconButton icon="discard" label={t('Stop using the tests in {0}', testsName)} action={{ type: 'dropTests' }} />
      )}
      {hasInput && (
        <>
          {canDebug && <IconButton icon="debugAlt" label={t('Debug on this input')} action={{ type: 'debug' }} />}
          {!asksIfLegal && (
            <IconButton
              icon={keptAs ? 'check' : 'save'}
              label={keptAs ? t('Kept as {0}', keptAs) : t('Keep this input')}
              disabled={keptAs !== undefined}
              action={{ type: 'keep' }}
            />
          )}
          <IconButton icon="goToFile" label={t('Open input')} action={{ type: 'open', text: 'input' }} />
          <IconButton icon="copy" label={t('Copy input')} action={{ type: 'copyInput' }} />
        </>
      )}
    </div>
  );
}
