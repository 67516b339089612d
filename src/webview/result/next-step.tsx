import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { IconButton } from '../controls';
import { send } from '../host';

/** The step that would find more than the samples do. */
export function NextStep({
  step,
  isPrimary,
}: {
  step: 'format' | 'confirm' | 'brute';
  isPrimary: boolean;
}): JSX.Element {
  const { text, icon, label, type } = (
    {
      format: {
        text: t(
          'Samples miss most mistakes. Describe the input in a few lines, and it is tested for crashes and slowness at every size.',
        ),
        icon: 'edit',
        label: t('Describe the input'),
        type: 'describeInput',
      },
      confirm: {
        text: t('The format is a draft. No input is generated from it until you confirm it.'),
        icon: 'check',
        label: t('Confirm this format'),
        type: 'confirmDraft',
      },
      brute: {
        text: t(
          'Add any accepted solution, or a slow but sure one, and the smallest input on which yours differs will be found.',
        ),
        icon: 'add',
        label: t('Add a brute force'),
        type: 'addBruteForce',
      },
    } as const
  )[step];
  return (
    <div class="next-step">
      <p>{text}</p>
      {step !== 'brute' && <StatementBox />}
      <div class="bar">
        <IconButton
          icon={icon}
          label={label}
          isPrimary={isPrimary || step === 'confirm'}
          onClick={() => send({ type })}
        />
        {step === 'brute' && (
          <IconButton icon="goToFile" label={t('Choose a file…')} onClick={() => send({ type: 'pickBruteForce' })} />
        )}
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
