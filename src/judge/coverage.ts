// Keeps track of how far a search has got, so that a pass says only what was shown.
import { t } from '@vscode/l10n';
import type { InputModel, Measure } from '../core/cases';
import type { Coverage } from './report';
import { caseCountOf, measuresOf } from './test';
import { type AnyTrial, hasAnswered } from './trial';

const MOST_NAMES = 3;
const MOST_DIGITS = 19;
/** The very tiniest inputs go no further than `steps` above the least value. That matters if others go far `beyond` it. */
const TINIEST = { steps: 2, beyond: 10 };

/** Numbers of generated cases. */
export interface CaseCounts {
  compared: number;
  /** Run, with no answer to compare against. */
  unanswered: number;
  illegal: number;
}

export interface Tally extends Omit<Coverage, 'extent'> {
  readonly hasComparedAny: boolean;
  readonly ours: CaseCounts;
  readonly ofGenerator: CaseCounts;
  /** Whether answers were compared only at the very lowest values of some name, as for n up to 3 of 100. */
  readonly staysAtTiniest: boolean;
}

export class Reached {
  private hasComparedAny: boolean = false;
  private readonly ours: CaseCounts = { compared: 0, unanswered: 0, illegal: 0 };
  private readonly ofGenerator: CaseCounts = { ...this.ours };
  /** The lowest and the highest of each measure among the generated inputs. Undefined until there is such an input. */
  private lowest: Measure[] | undefined;
  private run: Measure[] | undefined;
  private compared: Measure[] | undefined;

  constructor(private readonly model: InputModel<unknown>) {}

  add(trial: AnyTrial, isGenerated: boolean): void {
    const { test, isRight = false, isVoid } = trial;
    this.hasComparedAny ||= isRight;
    if (!isGenerated || !hasAnswered(trial)) return;
    const counts = test.isFromGenerator ? this.ofGenerator : this.ours;
    counts[isVoid ? 'illegal' : isRight ? 'compared' : 'unanswered'] += caseCountOf(test);
    const measures = isVoid ? [] : measuresOf(test, this.model);
    if (measures.length === 0) return;

    const higher = (known: readonly Measure[] = measures): Measure[] =>
      measures.map((measure, index) => (measure.value > known[index].value ? measure : known[index]));
    this.lowest = (this.lowest ?? measures).map((known, index) =>
      measures[index].value < known.value ? measures[index] : known,
    );
    this.run = higher(this.run);
    if (isRight) this.compared = higher(this.compared);
  }

  tally(): Tally {
    const { lowest = [], run, compared, hasComparedAny, ours, ofGenerator } = this;
    const telling = tellingMeasures(run ?? [], compared);
    const textOf = (measures: readonly Measure[] | undefined): string | undefined =>
      measures && telling.length > 0 ? telling.map((index) => measureText(measures[index])).join(', ') : undefined;
    const staysAtTiniest = lowest.some(({ value }, index) => {
      const riseOf = (highest: readonly Measure[] = lowest): number => Number(highest[index].value) - Number(value);
      return riseOf(compared) <= TINIEST.steps && riseOf(run) >= TINIEST.beyond;
    });
    return { hasComparedAny, ours, ofGenerator, staysAtTiniest, comparedUpTo: textOf(compared), runUpTo: textOf(run) };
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
