import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { IconButton } from '../controls';
import { send } from '../host';

/** The step that would find more than the samples do. */
export function NextStep({ step, isPrimary }: { step: 'format' | 'brute'; isPrimary: boolean }): JSX.Element {
  const isFormat = step === 'format';
  return (
    <div class="next-step">
      <p>
        {isFormat
          ? t(
              'Samples miss most mistakes. Describe the input in a few lines, and it is tested for crashes and slowness at every size.',
            )
          : t(
              'Add any accepted solution, or a slow but sure one, and the smallest input on which yours differs will be found.',
            )}
      </p>
      <div class="bar">
        <IconButton
          icon={isFormat ? 'edit' : 'add'}
          label={isFormat ? t('Describe the input') : t('Add a brute force')}
          isPrimary={isPrimary}
          onClick={() => send({ type: isFormat ? 'describeInput' : 'addBruteForce' })}
        />
        {!isFormat && (
          <IconButton icon="goToFile" label={t('Choose a file…')} onClick={() => send({ type: 'pickBruteForce' })} />
        )}
      </div>
    </div>
  );
}
