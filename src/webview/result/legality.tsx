// What to do about a failing input that the statement may not allow.
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { type Counterexample, type Report, type StageId, hangsOnLegality } from '../../judge/report';
import { legalityQuestion } from '../../judge/wording';
import { IconButton } from '../controls';
import type { ResultContent } from '../messages';

const GIVEN_STAGES: readonly StageId[] = ['saved', 'sample', 'own', 'tests'];

interface Props {
  readonly content: ResultContent;
  readonly report: Report;
  readonly failure: Counterexample;
}

/** A format that is not in doubt may lack a rule all the same, so the way out is there too, folded away. */
export function Legality({ content, report, failure }: Props): JSX.Element | null {
  const { unread, stage, isShrunk } = failure;
  if (!unread) {
    const isMade = stage !== undefined && (isShrunk || !GIVEN_STAGES.includes(stage));
    return isMade && content.own?.trustsFormat && content.canCheck ? (
      <details>
        <summary>{t('Is this input not legal?')}</summary>
        <Remedies />
      </details>
    ) : null;
  }
  return (
    <div class="unread" role="note">
      <b class="doubtful">{legalityQuestion()}</b>
      <ul>
        {unread.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {hangsOnLegality(report) && content.canCheck && (
        <>
          <div class="bar">
            <IconButton
              icon="check"
              label={t('This input is legal')}
              isPrimary
              disabled={content.progress !== undefined}
              action={{ type: 'callLegal' }}
            />
          </div>
          <Remedies />
        </>
      )}
    </div>
  );
}

function Remedies(): JSX.Element {
  return (
    <>
      <p>
        {t(
          'If it is not legal, add the rule to the format. Where no format can state it, add a generator that keeps it or a validator that checks it.',
        )}
      </p>
      <div class="bar">
        <IconButton icon="edit" label={t('Open the format')} action={{ type: 'openFormat' }} />
        <HelperButtons />
      </div>
    </>
  );
}

/** Either helper makes up for a rule that the format cannot state. */
export function HelperButtons(): JSX.Element {
  return (
    <>
      <IconButton icon="add" label={t('Add a generator')} action={{ type: 'addHelper', role: 'gen' }} />
      <IconButton icon="add" label={t('Add a validator')} action={{ type: 'addHelper', role: 'validator' }} />
    </>
  );
}
