import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import type { WrongTest } from '../../core/cases';
import { withVisibleCharacters } from '../../core/output-text';
import type { MarkedText } from '../../core/marked-text';
import type { Place } from '../../judge/report';
import { fromLine, wrongTestName } from '../../judge/wording';
import { send } from '../host';
import { Icon } from '../icons';
import type { ResultText } from '../messages';

export const TONE_ICONS = { good: 'passFilled', bad: 'error', doubtful: 'question' } as const;

/** A line of the user's code, as a link to it. */
export function SourceLine({ place: { file, line, code }, warning }: { place: Place; warning?: string }): JSX.Element {
  return (
    <button
      class={warning ? 'source-line warning' : 'source-line'}
      title={file}
      onClick={() => send({ type: 'goTo', file, line })}
    >
      <span>
        {warning && <Icon name="warning" label={t('Warning')} />}{' '}
        <u>{t('{0}, line {1}', file.replace(/^.*[\\/]/, ''), line)}</u> {warning}
      </span>
      {code && <code>{code}</code>}
    </button>
  );
}

interface LongTextProps {
  readonly name: ResultText;
  readonly title?: string;
  readonly text: string | MarkedText;
  readonly isCut?: boolean;
}

export function LongText({ name, text, isCut, ...props }: LongTextProps): JSX.Element {
  const title = props.title && typeof text !== 'string' ? fromLine(props.title, text.firstLine) : props.title;
  return (
    <div class={`long-text ${name}`}>
      <div class="bar">
        {title && <h2>{title}</h2>}
        {isCut && (
          <button class="link" onClick={() => send({ type: 'open', text: name })}>
            {name === 'output' ? t('Compare in full') : t('Open all of it')}
          </button>
        )}
      </div>
      <pre tabIndex={0} aria-label={title}>
        {typeof text === 'string' ? shownText(text.replace(/\r?\n$/, '')) : <MarkedWords {...text} />}
      </pre>
    </div>
  );
}

export function MarkedWords({ pieces, goesOn, isExpected }: MarkedText): JSX.Element {
  return (
    <>
      {pieces.map(({ text, isWrong }, index) =>
        isWrong ? (
          <mark key={index} class={isExpected ? 'expected' : undefined}>
            {withVisibleCharacters(text)}
          </mark>
        ) : (
          withVisibleCharacters(text)
        ),
      )}
      {pieces.length === 0 && shownText('')}
      {goesOn && '\n…'}
    </>
  );
}

/** The one test of many that has failed. */
export function WrongTestView({ test, isStale }: { test: WrongTest; isStale?: boolean }): JSX.Element {
  const columns = [
    [t('Input'), shownText(test.input)],
    [t('Expected output'), <MarkedWords key="expected" {...test.expected} />],
    [t('Your output'), <MarkedWords key="actual" {...test.actual} />],
  ] as const;
  return (
    <div class={isStale ? 'wrong-test stale' : 'wrong-test'}>
      <b>{wrongTestName(test)}</b>
      <div class="card-texts">
        {columns.map(([title, text]) => (
          <div key={title}>
            <span class="subtitle">{title}</span>
            <pre>{text}</pre>
          </div>
        ))}
      </div>
    </div>
  );
}

function shownText(text: string): ComponentChildren {
  return withVisibleCharacters(text) || <i class="subtitle">{t('(nothing)')}</i>;
}
