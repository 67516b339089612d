import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../controls';
import { send } from '../host';
import type { OwnContent } from '../messages';

/** The step that would find more than the check that has just passed. */
export function NextStep({ step }: { step: 'format' | 'brute' }): JSX.Element {
  const isFormat = step === 'format';
  return (
    <div class="next-step">
      <p>
        {isFormat
          ? t(
              'Samples miss most mistakes. Describe the input in a few lines, and it is tested for crashes and slowness at every size.',
            )
          : t('Add a slow but sure solution, and the smallest input on which yours differs will be found.')}
      </p>
      <IconButton
        icon={isFormat ? 'edit' : 'add'}
        label={isFormat ? t('Describe the input') : t('Add a brute force')}
        isPrimary
        onClick={() => send({ type: isFormat ? 'describeInput' : 'addBruteForce' })}
      />
    </div>
  );
}

export function Samples({ samples }: OwnContent): JSX.Element {
  return (
    <details class="samples">
      <summary>{t('Samples ({0})', samples.length)}</summary>
      <ul>
        {samples.map(({ name, outcome }) => (
          <li key={name} class="bar">
            <IconButton
              icon="play"
              label={t('Run {0}', name)}
              isBare
              onClick={() => send({ type: 'runSample', name })}
            />
            <button class="link" onClick={() => send({ type: 'openSample', name })}>
              {name}
            </button>
            <span role="status">{outcome}</span>
          </li>
        ))}
      </ul>
      <SampleForm />
    </details>
  );
}

export function SampleForm(): JSX.Element {
  const [input, setInput] = useState('');
  const [answer, setAnswer] = useState('');
  function add(): void {
    send({ type: 'addSample', input, answer });
    setInput('');
    setAnswer('');
  }
  return (
    <div class="sample-form">
      <label>
        {t('Sample input')}
        <textarea rows={5} spellcheck={false} value={input} onInput={(event) => setInput(event.currentTarget.value)} />
      </label>
      <label>
        {t('Sample output')}
        <textarea
          rows={5}
          spellcheck={false}
          value={answer}
          onInput={(event) => setAnswer(event.currentTarget.value)}
        />
      </label>
      <div class="bar">
        <IconButton
          icon="add"
          label={t('Add the sample and check')}
          isPrimary
          disabled={input.trim() === ''}
          onClick={add}
        />
      </div>
    </div>
  );
}
