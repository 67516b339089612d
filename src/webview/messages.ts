// Both the page and the extension import this file.
import * as v from 'valibot';
import type { Play } from '../core/game';

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const moves = v.pipe(v.array(v.unknown()), v.maxLength(10_000));

/** A case to replay. Its key is the case itself, as JSON. */
const gameCaseSchema = v.object({ problemId: v.string(), caseIndex: index, caseKey: v.string() });
export type GameCase = v.InferOutput<typeof gameCaseSchema>;

/** How far the replay of a case has got, and the user's own moves on it. */
export const progressSchema = v.object({ step: index, played: moves });
export type Progress = v.InferOutput<typeof progressSchema>;

/** These stay as they are from case to case. */
export const preferencesSchema = v.object({ mode: v.picklist(['watch', 'play']), speed: v.number() });
export type Preferences = v.InferOutput<typeof preferencesSchema>;

/** A case of an input document, or a notice in its place. */
export interface CaseContent {
  readonly kind: 'case';
  readonly problemId: string;
  readonly documentName: string;
  /** 0 if no other case can be chosen. */
  readonly caseCount: number;
  readonly game?: GameCase;
  readonly notice?: string;
}

export type Content = CaseContent;

export interface ContentMessage {
  readonly type: 'content';
  readonly content: Content;
  readonly progress?: Progress;
  readonly preferences: Preferences;
}

export type ToPage =
  | ContentMessage
  /** Without a play, the solver was cancelled or failed. */
  | { readonly type: 'bestPlay'; readonly request: number; readonly play?: Play };

/** What the user asks of the screen that is on show. */
const actionSchema = v.variant('type', [v.object({ type: v.literal('select'), caseIndex: index })]);
export type Action = v.InferOutput<typeof actionSchema>;

export const fromPageSchema = v.variant('type', [
  actionSchema,
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('copy') }),
  v.object({ type: v.literal('preferences'), preferences: preferencesSchema }),
  v.object({ type: v.literal('progress'), game: gameCaseSchema, progress: progressSchema }),
  v.object({ type: v.literal('bestPlay'), request: index, caseKey: v.string(), played: moves }),
]);
export type FromPage = v.InferOutput<typeof fromPageSchema>;
