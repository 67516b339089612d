// What a check is to run.
import type { Build } from '../runner/program-builder';
import type { LoadedProblem, Given } from './loaded-problem';
import type { Policy, Stage, Wanted } from './stage';
import type { Test } from './test';
import { type Coverage, type StageId, STAGE_IDS } from './report';

export interface Plan {
  readonly stages: readonly Stage[];
  /** The most that a pass of it can show. */
  readonly extent: Coverage['extent'];
}

/** Less than a whole check: only the samples, some stages, or one input. */
export type Part = 'samples' | { readonly stageIds: readonly StageId[] } | { readonly given: Given };

const FILES: Policy = {
  isLight: false,
  isGenerated: false,
  isListed: false,
  isSanitized: false,
  toSanitize: 4,
  isEndless: false,
  shrinkSeconds: 20,
  overLimit: 'shrink',
};

/** The usual kinds of stage. */
export const POLICIES = {
  files: FILES,
  // A sample is small already, and the user is waiting for it.
  samples: { ...FILES, isListed: true, toSanitize: 100, shrinkSeconds: 2, overLimit: 'report' },
  judgeTests: { ...FILES, toSanitize: 10, overLimit: 'report' },
  small: { ...FILES, isLight: true, isFavored: true, isGenerated: true, toSanitize: 10 },
  random: { ...FILES, isLight: true, isGenerated: true, toSanitize: 10, overLimit: 'measure' },
  largest: { ...FILES, isGenerated: true, toSanitize: 6, overLimit: 'measure' },
  further: { ...FILES, isLight: true, isGenerated: true, isEndless: true, toSanitize: 0 },
} satisfies Record<string, Policy>;

export function stageIdsOf(part: Part): readonly StageId[] {
  return part === 'samples' ? ['sample', 'own'] : 'given' in part ? ['own', 'sanitized'] : part.stageIds;
}

export function planOf(problem: LoadedProblem, seed: number, solution?: Build, part?: Part): Plan {
  if (part === 'samples') {
    const listed = problem.stages(seed).filter(({ isListed }) => isListed);
    return { stages: listed.map((stage) => ({ ...stage, conclude: undefined })), extent: 'samples' };
  }
  const stages = part && 'given' in part ? [problem.stageFor(part.given)] : problem.stages(seed, solution);
  const wanted = part && 'stageIds' in part ? part.stageIds : STAGE_IDS;
  const all = [...stages, sanitizedStage(stages)];
  const ordered = STAGE_IDS.flatMap((id) => all.filter((stage) => stage.id === id));
  return { stages: ordered.filter(({ id }) => wanted.includes(id)), extent: part ? 'part' : 'whole' };
}

/** A few tests of each stage, since each costs the sanitized copy several times as much, and then the endless ones. */
function sanitizedStage(stages: readonly Stage[]): Stage {
  return {
    ...FILES,
    id: 'sanitized',
    isSanitized: true,
    isEndless: true,
    async *core(wanted) {
      for (const stage of stages) if (stage.toSanitize > 0) yield* firstTests(stage, stage.toSanitize, wanted);
    },
    more: (wanted) => stages.find(({ isLight, isEndless }) => isLight && isEndless)?.more?.(wanted) ?? [],
  };
}

export async function firstTestOf({ stages }: Plan): Promise<Test | undefined> {
  for (const stage of stages) for await (const test of firstTests(stage, 1)) return test;
  return undefined;
}

export async function* firstTests(stage: Stage, count: number, wanted: Wanted = 'any'): AsyncGenerator<Test> {
  for (const tests of [stage.core(wanted), stage.more?.(wanted) ?? []]) {
    for await (const test of tests) {
      yield test;
      if (--count <= 0) return;
    }
  }
}
