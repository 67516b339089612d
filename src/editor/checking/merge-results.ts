import { type Report, STAGE_IDS } from '../../judge/report';
import type { Result } from './result-files';

/**
 * What stands after a run of only a part, when `standing` is the result for the same files.
 * Such a run can bring a failure to light, but its passing neither accepts the solution nor takes a verdict away.
 */
export function afterPartialRun(standing: Result | undefined, latest: Result, isShrunk: boolean): Result {
  if (!standing) return latest;
  const [before, now] = [standing.report, latest.report];
  const isOverruled = isFailure(now) ? !isFailure(before) || isShrunk : !isFailure(before) && !outweighs(before, now);
  const [lead, other] = isOverruled ? [latest, standing] : [standing, latest];
  // The other run still speaks for what the leading one did not reach.
  const stages = [...lead.report.stages, ...other.report.stages];
  const samples = [...(now.samples ?? []), ...(before.samples ?? [])];
  const report = {
    ...lead.report,
    stages: STAGE_IDS.flatMap((id) => stages.find((stage) => stage.id === id) ?? []),
    samples: samples.filter((run) => samples.find(({ name }) => name === run.name) === run),
  };
  return { ...lead, report, snapshot: { ...standing.snapshot, ...latest.snapshot } };
}

function isFailure({ verdict }: Report): boolean {
  return verdict !== 'accepted' && verdict !== 'inconclusive';
}

/** Neither is a failure. */
function outweighs(before: Report, now: Report): boolean {
  const isSuspicion = now.verdict === 'inconclusive' && now.suspected !== undefined;
  if (before.verdict === 'accepted') return before.coverage.extent !== 'part' && !isSuspicion;
  // One part that passes does not clear up a doubt about another.
  return now.verdict === 'accepted' && before.verdict === 'inconclusive' && before.counterexample !== undefined;
}
