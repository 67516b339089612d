import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { type Report, compilerLogOf, counterexampleOf } from '../../judge/report';
import { coverageText, titleOf, toneOf } from '../../judge/wording';
import { IconButton } from '../controls';
import { send } from '../host';
import { Icon } from '../icons';
import type { ContentMessage, ResultContent } from '../messages';
import { Details } from './details';
import { FailingInput } from './failing-input';
import { NextStep, SampleForm, Samples } from './own-problem';
import { LongText, SourceLine } from './parts';
import './result.css';

const ICONS = { good: 'passFilled', bad: 'error', doubtful: 'question' } as const;

/** The latest result of a solution: what happened, at which line, on which input, and what to do next. */
export function ResultView(message: ContentMessage & { content: ResultContent }): JSX.Element {
  const { content } = message;
  const { name, problemName, report, progress, notice, isStale, cut, own } = content;
  const needsSample = own?.nextStep === 'sample';
  const [failure, log] = report ? [counterexampleOf(report), compilerLogOf(report)] : [];
  const age = isStale ? 'stale' : undefined;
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
        {report && <Verdict report={report} />}
      </section>
      {report && failure && (
        <section class={age}>
          <FailingInput {...message} report={report} failure={failure} />
        </section>
      )}
      {own?.nextStep && own.nextStep !== 'sample' && report?.verdict === 'accepted' && !progress && (
        <NextStep step={own.nextStep} />
      )}
      {needsSample ? (
        <>
          <p class="sentence">{t("Paste a sample from the problem's statement, and its answer.")}</p>
          <SampleForm />
        </>
      ) : (
        <Actions {...content} />
      )}
      {report && 'hint' in report && report.hint && (
        <details key={report.seed} class={age}>
          <summary>{t('Show a hint')}</summary>
          <p>{report.hint}</p>
        </details>
      )}
      {log && <LongText name="log" title={t('Compiler messages')} text={log} isCut={cut.includes('log')} />}
      {report && <Details report={report} isStderrCut={cut.includes('stderr')} />}
      {own && !needsSample && <Samples {...own} />}
    </main>
  );
}

function Verdict({ report }: { report: Report }): JSX.Element {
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
        <Icon name={ICONS[tone]} /> {titleOf(report)}
      </h1>
      {lines(true)}
      <p class="sentence">{main}</p>
      {others.length > 0 && <p>{others.join(' ')}</p>}
      {location && <SourceLine place={location} />}
      {lines(false)}
      {report.remarks.map((remark) => (
        <p key={remark} class="subtitle">
          {remark}
        </p>
      ))}
    </>
  );
}

function Actions({ report, canCheck, progress, keptAs }: ResultContent): JSX.Element {
  const hasInput = report !== undefined && counterexampleOf(report) !== undefined;
  return (
    <div class="bar" hidden={!canCheck}>
      {report?.verdict === 'inconclusive' && report.missingLanguage && (
        <IconButton icon="tools" label={t('Choose a compiler…')} onClick={() => send({ type: 'chooseCompiler' })} />
      )}
      <IconButton
        icon="refresh"
        label={t('Check again')}
        isPrimary
        disabled={progress !== undefined}
        onClick={() => send({ type: 'checkAgain' })}
      />
      {hasInput && (
        <>
          <IconButton
            icon={keptAs ? 'check' : 'save'}
            label={keptAs ? t('Kept as {0}', keptAs) : t('Keep this input')}
            disabled={keptAs !== undefined}
            onClick={() => send({ type: 'keep' })}
          />
          <IconButton icon="goToFile" label={t('Open input')} onClick={() => send({ type: 'open', text: 'input' })} />
          <IconButton icon="copy" label={t('Copy input')} onClick={() => send({ type: 'copyInput' })} />
        </>
      )}
    </div>
  );
}
