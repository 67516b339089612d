// Both the page and the extension import this file.
import * as v from 'valibot';
import type { Solution } from '../core/problem';

export interface ShownCase {
  readonly documentName: string;
  readonly place: Place;
  readonly caseCount: number;
  readonly testCase: unknown;
  readonly solution: Solution;
}

export type ToPage =
  | { readonly type: 'case'; readonly shown: ShownCase }
  | { readonly type: 'notice'; readonly text: string; readonly caseCount: number }
  /** Without a solution, the solver was cancelled or failed. */
  | { readonly type: 'outlook'; readonly request: number; readonly solution?: Solution };

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Which case the panel is on. The page stores it, and hands it back after a reload. */
export const placeSchema = v.object({ uri: v.string(), problemId: v.string(), caseIndex: index, caseKey: v.string() });
export type Place = v.InferOutput<typeof placeSchema>;

export const fromPageSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('select'), caseIndex: index }),
  v.object({ type: v.literal('copy') }),
  v.object({
    type: v.literal('outlook'),
    request: index,
    caseKey: v.string(),
    played: v.pipe(v.array(v.unknown()), v.maxLength(10_000)),
  }),
]);
export type FromPage = v.InferOutput<typeof fromPageSchema>;
