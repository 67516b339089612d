// Keeps track of how far a search has got, so that a pass says only what was shown.
import { t } from '@vscode/l10n';
import type { CaseKit, Measure } from '../core/cases';
import type { Coverage } from './report';
import type { Trial } from './trial';

const MOST_NAMES = 3;
const MOST_DIGITS = 19;

export class Reached {
  private hasComparedSamples: boolean = false;
  /** The highest of each measure among the generated inputs. Undefined until there is such an input. */
  private run: Measure[] | undefined;
  private compared: Measure[] | undefined;

  constructor(private readonly kit: CaseKit<unknown>) {}

  add({ test, isRight = false }: Trial, isGenerated: boolean): void {
    this.hasComparedSamples ||= isRight;
    if (!isGenerated) return;
    const measures = this.kit.measure(test.cases);
    const higher = (known: readonly Measure[] = measures): Measure[] =>
      measures.map((measure, index) => (measure.value > known[index].value ? measure : known[index]));
    this.run = higher(this.run);
    if (isRight) this.compared = higher(this.compared);
  }

  coverage(planned: Coverage['extent']): Coverage {
    const { run, compared } = this;
    const telling = tellingMeasures(run ?? [], compared);
    const textOf = (measures: readonly Measure[] | undefined): string | undefined =>
      measures && telling.length > 0 ? telling.map((index) => measureText(measures[index])).join(', ') : undefined;
    return {
      extent: planned === 'part' || !this.hasComparedSamples ? 'part' : compared ? 'whole' : 'samples',
      comparedUpTo: textOf(compared),
      runUpTo: textOf(run),
    };
  }
}

export function coverageSentence({ comparedUpTo, runUpTo }: Coverage): string | undefined {
  if (runUpTo === undefined) return undefined;
  if (comparedUpTo === undefined) return t('Run for time and crashes up to {0}.', runUpTo);
  return comparedUpTo === runUpTo
    ? t('Answers compared up to {0}.', runUpTo)
    : t('Answers compared up to {0}; run for time and crashes up to {1}.', comparedUpTo, runUpTo);
}

/** The counts, and the values that were compared far less high than they were run. Failing those, any. */
function tellingMeasures(run: readonly Measure[], compared: readonly Measure[] = run): number[] {
  const indexes = [...run.keys()].filter((index) => run[index].value > 0);
  // A value that is no higher than some count is likely a position, which the count speaks for.
  const isPosition = ({ value }: Measure): boolean => run.some((count) => count.isCount && count.value >= value);
  const fellShort = (index: number): boolean => Number(compared[index].value) < Number(run[index].value) / 2;
  const telling = indexes.filter((index) => run[index].isCount || (fellShort(index) && !isPosition(run[index])));
  return (telling.length > 0 ? telling : indexes).slice(0, MOST_NAMES);
}

function measureText({ name, value }: Measure): string {
  const digits = String(value).length;
  // toLocaleString takes 20 ms at its first call.
  const grouped = String(value)
    .slice(0, MOST_DIGITS)
    .replace(/\B(?=(\d{3})+$)/g, ',');
  return digits > MOST_DIGITS ? `${name} ≈ 10^${digits - 1}` : `${name} = ${grouped}`;
}
