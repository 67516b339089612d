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
          : t('Add a slow but sure solution, and the smallest input on which yours differs will be found.')}
      </p>
      <IconButton
        icon={isFormat ? 'edit' : 'add'}
        label={isFormat ? t('Describe the input') : t('Add a brute force')}
        isPrimary={isPrimary}
        onClick={() => send({ type: isFormat ? 'describeInput' : 'addBruteForce' })}
      />
    </div>
  );
}
