import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { IconButton } from '../controls';
import { send } from '../host';

/** The step that would find more than the samples do. */
export function NextStep({ step, isPrimary }: { step: 'format' | 'brute'; isPrimary: boolean }): JSX.Element {
  return step === 'format' ? (
    <div class="next-step">
      <p>
        {t(
          'Samples miss most mistakes. Describe the input in a few lines, and it is tested for crashes and slowness at every size.',
        )}
      </p>
      <StatementBox />
      <IconButton
        icon="edit"
        label={t('Describe the input')}
        isPrimary={isPrimary}
        onClick={() => send({ type: 'describeInput' })}
      />
    </div>
  ) : (
    <div class="next-step">
      <p>
        {t(
          'Add any accepted solution, or a slow but sure one, and the smallest input on which yours differs will be found.',
        )}
      </p>
      <div class="bar">
        <IconButton
          icon="add"
          label={t('Add a brute force')}
          isPrimary={isPrimary}
          onClick={() => send({ type: 'addBruteForce' })}
        />
        <IconButton icon="goToFile" label={t('Choose a file…')} onClick={() => send({ type: 'pickBruteForce' })} />
      </div>
    </div>
  );
}

/** What is pasted or dropped is read at once. Nothing can be typed, so it holds nothing that could be lost. */
export function StatementBox(): JSX.Element {
  const label = t('Paste the statement here, and its format and samples are read from it');
  function onInput(event: JSX.TargetedInputEvent<HTMLTextAreaElement>): void {
    const { value } = event.currentTarget;
    event.currentTarget.value = '';
    if (value.trim().length > 1) send({ type: 'readStatement', text: value });
  }
  return <textarea class="statement" rows={2} aria-label={label} placeholder={label} onInput={onInput} />;
}
