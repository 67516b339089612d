import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { NextStep as Step } from '../../core/doubts';
import { IconButton } from '../controls';
import { send } from '../host';
import type { OwnContent } from '../messages';

/** The step that would find more than the samples do. */
export function NextStep({ own, isPrimary }: { own: OwnContent; isPrimary: boolean }): JSX.Element | null {
  const step = own.nextStep;
  if (step === undefined || step === 'sample') return null;
  const text = {
    format: t(
      'Samples miss most mistakes. Describe the input in a few lines, and it is tested for crashes and slowness at every size.',
    ),
    confirm: t('The format is a draft. No input is generated from it until you confirm it.'),
    brute: t(
      'Add any accepted solution, or a slow but sure one, and the smallest input on which yours differs will be found.',
    ),
  }[step];
  const buttons = {
    format: { icon: 'edit', label: t('Describe the input'), action: { type: 'describeInput' }, isPrimary },
    confirm: { icon: 'check', label: t('Confirm this format'), action: { type: 'confirmDraft' }, isPrimary: true },
    brute: { icon: 'add', label: t('Add a brute force'), action: { type: 'addHelper', role: 'brute' }, isPrimary },
  } as const;
  return (
    <div class="next-step">
      <p>{text}</p>
      {step !== 'brute' && !own.isInteractive && <StatementBox />}
      <div class="bar">
        <IconButton {...buttons[step]} />
        {step === 'brute' && (
          <IconButton icon="goToFile" label={t('Choose a file…')} action={{ type: 'pickBruteForce' }} />
        )}
      </div>
    </div>
  );
}

/** The button for the step that a report names. */
export function StepButton({ file }: Pick<Step, 'file'>): JSX.Element {
  if (file === 'format')
    return <IconButton icon="edit" label={t('Open the format')} isPrimary action={{ type: 'openFormat' }} />;
  const label = { brute: t('Open the brute force'), gen: t('Add a generator'), checker: t('Add a checker') }[file];
  return (
    <IconButton
      icon={file === 'brute' ? 'edit' : 'add'}
      label={label}
      isPrimary
      action={{ type: 'addHelper', role: file }}
    />
  );
}

/** What is pasted or dropped is read at once. Nothing can be typed, so it holds nothing that could be lost. */
export function StatementBox(): JSX.Element {
  const label = t('Paste the statement here, and its format and samples are read from it');
  function take(event: Event, data: DataTransfer | null): void {
    event.preventDefault();
    // The HTML goes to the extension as a string. It never becomes part of this page.
    const [text, html] = ['text/plain', 'text/html'].map((type) => data?.getData(type) ?? '');
    send({ type: 'readStatement', statement: { text, html } });
  }
  return (
    <textarea
      class="statement"
      rows={2}
      aria-label={label}
      placeholder={label}
      onPaste={(event) => take(event, event.clipboardData)}
      onDrop={(event) => take(event, event.dataTransfer)}
      onInput={({ currentTarget }) => (currentTarget.value = '')}
    />
  );
}
