import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { withVisibleCharacters } from '../../core/output-text';
import type { Place } from '../../judge/report';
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
  readonly text: string;
  readonly isCut?: boolean;
}

export function LongText({ name, title, text, isCut }: LongTextProps): JSX.Element {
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
        {withVisibleCharacters(text.replace(/\r?\n$/, '')) || <i class="subtitle">{t('(nothing)')}</i>}
      </pre>
    </div>
  );
}
