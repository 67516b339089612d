// From a failure to the smallest input that shows it, and what else can be seen there.
import { type CaseKit, caseCountOf, testOf } from '../core/exam';
import { tidy } from '../core/output-text';
import { type Trend, measureGrowth } from './growth';
import { LANES, type Referee } from './referee';
import type { Failure } from './search';
import { type Shrunk, shrink } from './shrink';
import type { Trial } from './trial';
import { isOverLimit } from './verdicts';

const SHRINK_MS = 20_000;
const LEAST_REPEATS = 2;
/** Quick programs get many more tries, since one that is rarely right would otherwise look steady. */
const [MOST_REPEATS, REPEAT_MS] = [30, 200];

export interface Investigation<Case = unknown> {
  readonly failure: Failure<Case>;
  readonly shrinking: 'finished' | 'out-of-time' | 'not-tried';
  readonly trend?: Trend;
  readonly isErratic?: boolean;
  readonly passesAlone?: boolean;
}

export interface Investigator<Case> {
  readonly referee: Referee<Case>;
  readonly kit: CaseKit<Case>;
  readonly knowsAnswers: boolean;
  readonly hasPassed: (testCase: Case) => boolean;
  readonly onPhase: (phase: 'shrinking' | 'timing') => void;
}

export async function investigate<Case>(tools: Investigator<Case>, found: Failure<Case>): Promise<Investigation<Case>> {
  if (found.fault === 'time-limit') return investigateTimeout(tools, found);
  // Our large inputs are there to break limits, and shrinking one would only end on the borderline.
  if (found.fault === 'memory-limit' && found.stage !== 'small' && found.stage !== 'own')
    return { failure: found, shrinking: 'not-tried' };

  // A smaller input cannot be found wrong without its answer.
  if (found.mismatch && !tools.knowsAnswers) return { failure: found, shrinking: 'not-tried' };

  const { referee } = tools;
  const shrunk = await shrinkFor(tools, found, LANES, referee.leash(0.1));
  const { trial } = shrunk;
  const isQuick = !isOverLimit(trial.fault) && !trial.run.stoppedFor;
  const isErratic = isQuick && trial.fault !== 'undefined-behavior' && (await variesBetweenRuns(referee, trial));
  const passesAlone = isQuick && !isErratic && (await eachPassesAlone(tools, trial));
  return { ...outcomeOf(found, shrunk), isErratic, passesAlone };
}

/** Slowness is explained by its growth. A hang is shrunk on a short leash, and then confirmed once. */
async function investigateTimeout<Case>(tools: Investigator<Case>, found: Failure<Case>): Promise<Investigation<Case>> {
  const { referee, kit, onPhase } = tools;
  if (found.stage === 'sample') return { failure: found, shrinking: 'not-tried' };
  onPhase('timing');
  const trend = found.stage === 'small' ? undefined : await measureGrowth(referee, kit, found.test);
  const unshrunk = { failure: found, shrinking: 'not-tried', trend } as const;
  if ((trend && trend.kind !== 'abrupt') || !found.run.stoppedFor) return unshrunk;

  const shrunk = await shrinkFor(tools, found, LANES, referee.leash(0));
  if (shrunk.trial === found) return { ...outcomeOf(found, shrunk), trend };
  const confirmed = await referee.try(shrunk.trial.test);
  return confirmed.fault === 'time-limit' ? outcomeOf(found, { ...shrunk, trial: confirmed }) : unshrunk;
}

/** The shortest beginning of the file that fails, whose last case is therefore the one at fault. */
export async function singleOut<Case>(
  referee: Referee<Case>,
  kit: CaseKit<Case>,
  found: Failure<Case>,
): Promise<Failure<Case>> {
  const { name, cases = [] } = found.test;
  let shortest = found;
  for (let passing = 0; caseCountOf(shortest.test) - passing > 1;) {
    const length = (passing + caseCountOf(shortest.test)) >> 1;
    const trial = await referee.try(testOf(kit, name, cases.slice(0, length)));
    if (trial.fault === found.fault) shortest = { ...trial, stage: found.stage };
    else passing = length;
  }
  return shortest;
}

function shrinkFor<Case>(
  tools: Investigator<Case>,
  found: Trial<Case>,
  lanes: number,
  seconds: number,
): Promise<Shrunk<Case>> {
  const deadline = Date.now() + SHRINK_MS;
  // What it needed for the first failure, it may need for the next.
  const patience = found.fault === 'time-limit' ? seconds : Math.max(seconds, (2 * found.run.wallMs) / 1000);
  tools.onPhase('shrinking');
  return shrink(tools.referee, tools.kit, found, {
    pace: { lanes, seconds: Math.min(patience, tools.referee.seconds) },
    hasTime: () => Date.now() < deadline,
    hasPassed: tools.hasPassed,
  });
}

function outcomeOf<Case>({ stage, test }: Failure<Case>, { trial, isFinished }: Shrunk<Case>): Investigation<Case> {
  return {
    failure: { ...trial, stage },
    shrinking: !test.cases ? 'not-tried' : isFinished ? 'finished' : 'out-of-time',
  };
}

async function variesBetweenRuns<Case>(referee: Referee<Case>, trial: Trial<Case>): Promise<boolean> {
  const started = Date.now();
  for (
    let repeat = 0;
    repeat < LEAST_REPEATS || (repeat < MOST_REPEATS && Date.now() - started < REPEAT_MS);
    repeat++
  ) {
    const again = await referee.try(trial.test);
    if (isOverLimit(again.fault)) continue;
    if (again.fault !== trial.fault || tidy(again.run.stdout) !== tidy(trial.run.stdout)) return true;
  }
  return false;
}

async function eachPassesAlone<Case>({ referee, kit }: Investigator<Case>, { test }: Trial<Case>): Promise<boolean> {
  const { name, cases = [] } = test;
  if (cases.length < 2 || cases.length > kit.perFile.most || !cases.every((testCase) => kit.isLegal([testCase])))
    return false;
  const singles = cases.map((testCase) => testOf(kit, name, [testCase]));
  const pace = { lanes: 1, seconds: referee.seconds };
  const { found } = await referee.findFirst(
    singles.values(),
    pace,
    ({ fault, isVoid }) => fault !== undefined || isVoid === true,
  );
  return found === undefined;
}
