import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { type Report, hasTried } from '../../judge/report';
import { stageName, stageText } from '../../judge/wording';
import { LongText } from './parts';

interface Props {
  readonly report: Report;
  readonly isStderrCut: boolean;
  /** Whether a sample's card shows the report's standard error already. */
  readonly isStderrOnCard: boolean;
}

/** What is folded away below the result. */
export function Details({ report, isStderrCut, isStderrOnCard }: Props): JSX.Element {
  const { stderr, limits, cpuMs, peakKb, seed } = report;
  const stages = report.stages.filter(hasTried);
  const rows = limits && [
    ...stages.map((stage) => [stageName(stage.id), stageText(stage)]),
    [t('Longest CPU time'), t('{0} of {1} s', cpuMs === undefined ? '?' : (cpuMs / 1000).toFixed(2), limits.seconds)],
    [t('Most memory'), t('{0} of {1} MB', peakKb === undefined ? '?' : (peakKb / 1024).toFixed(1), limits.megabytes)],
    [t('Seed'), String(seed)],
  ];
  return (
    <>
      {stderr && !isStderrOnCard && (
        <details>
          <summary>{t('Standard error')}</summary>
          <LongText name="stderr" text={stderr} isCut={isStderrCut} />
        </details>
      )}
      {rows && (
        <details>
          <summary>{t('Stages, time and memory')}</summary>
          <table>
            {rows.map(([name, value]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{value}</td>
              </tr>
            ))}
          </table>
        </details>
      )}
    </>
  );
}
