import type { Report } from '../../judge/report';
import type { Result } from './result-files';

/**
 * What stands after a run of only some stages, when `standing` is the result for the same files.
 * Such a run can bring a failure to light, but its passing neither accepts the solution nor takes a verdict away.
 */
export function afterPartialRun(standing: Result | undefined, latest: Result, isShrunk: boolean): Result {
  if (!standing) return latest;
  const [before, now] = [standing.report, latest.report];
  if (isFailure(now)) return isFailure(before) && !isShrunk ? standing : latest;
  if (isFailure(before) || (before.verdict === 'accepted' && before.coverage.extent !== 'part')) return standing;
  if (before.verdict !== 'accepted' || now.verdict !== 'accepted') return latest;
  const others = before.stages.filter(({ id }) => !now.stages.some((stage) => stage.id === id));
  return { ...latest, report: { ...now, stages: [...others, ...now.stages] } };
}

function isFailure({ verdict }: Report): boolean {
  return verdict !== 'accepted' && verdict !== 'inconclusive';
}
