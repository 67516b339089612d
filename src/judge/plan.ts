// What a check is to run.
import type { Exam, Given, Policy, Stage, Test } from './exam';
import { STAGE_IDS, type StageId } from './report';

export interface Plan {
  readonly stages: readonly Stage[];
  /** Whether it is all that the problem has. */
  readonly isWhole: boolean;
}

/** Less than a whole check: only some stages, or only one input. */
export type Part = { readonly stageIds: readonly StageId[] } | { readonly given: Given };

const FILES: Policy = {
  isLight: false,
  isGenerated: false,
  isSanitized: false,
  toSanitize: 4,
  share: 0.3,
  overLimit: 'shrink',
};

/** The usual kinds of stage. */
export const POLICIES = {
  files: FILES,
  samples: { ...FILES, toSanitize: 10, overLimit: 'report' },
  small: { ...FILES, isLight: true, isGenerated: true, toSanitize: 10 },
  random: { ...FILES, isLight: true, isGenerated: true, toSanitize: 10, share: 0.6, overLimit: 'measure' },
  // Some of the budget is left to explain a timeout.
  largest: { ...FILES, isGenerated: true, toSanitize: 6, share: 0.75, overLimit: 'measure' },
} satisfies Record<string, Policy>;

export function planOf(exam: Exam, seed: number, part?: Part): Plan {
  const stages = part && 'given' in part ? [exam.stageFor(part.given)] : exam.stages(seed);
  const wanted = part && 'stageIds' in part ? part.stageIds : STAGE_IDS;
  const all = [...stages, sanitizedStage(stages)];
  return {
    stages: STAGE_IDS.flatMap((id) => all.filter((stage) => stage.id === id && wanted.includes(id))),
    isWhole: !part,
  };
}

/** A few tests of each stage, since each costs the sanitized copy several times as much. */
function sanitizedStage(stages: readonly Stage[]): Stage {
  return {
    ...FILES,
    id: 'sanitized',
    isSanitized: true,
    async *core() {
      for (const stage of stages) yield* firstTests(stage, stage.toSanitize);
    },
  };
}

export async function* firstTests(stage: Stage, count: number): AsyncGenerator<Test> {
  for (const tests of [stage.core(), stage.more?.() ?? []]) {
    for await (const test of tests) {
      yield test;
      if (--count <= 0) return;
    }
  }
}
