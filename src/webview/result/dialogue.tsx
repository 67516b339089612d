import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { withVisibleCharacters } from '../../core/output-text';
import type { Spoken } from '../../core/runs';
import { speakerName } from '../../judge/wording';

/** What a solution and its interactor said, line by line. */
export function Dialogue({ lines }: { lines: readonly Spoken[] }): JSX.Element {
  return (
    <pre class="dialogue" tabIndex={0} aria-label={t('Dialogue')}>
      {lines.map((line, index) => (
        <div key={index} class={line.by}>
          <span class="subtitle">{speakerName(line)}</span> <span>{withVisibleCharacters(line.text)}</span>
        </div>
      ))}
      {lines.length === 0 && <i class="subtitle">{t('(nothing)')}</i>}
    </pre>
  );
}
