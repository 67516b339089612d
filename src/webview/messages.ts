// Both the page and the extension import this file.
import * as v from 'valibot';
import type { WrongTest } from '../core/cases';
import type { Play } from '../core/game';
import type { Spoken } from '../core/runs';
import type { MarkedOutputs, MarkedText } from '../core/marked-text';
import type { Report } from '../judge/report';

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const moves = v.pipe(v.array(v.unknown()), v.maxLength(10_000));

/** A case to replay. Its key is the case itself, as JSON. */
const gameCaseSchema = v.object({ problemId: v.string(), caseIndex: index, caseKey: v.string() });
export type GameCase = v.InferOutput<typeof gameCaseSchema>;

/** How far the replay of a case has got, the user's own moves on it, and their way through its explanation. */
export const progressSchema = v.object({ step: index, played: moves, trail: v.optional(v.array(v.array(index))) });
export type GameProgress = v.InferOutput<typeof progressSchema>;

/** These stay as they are from case to case. */
export const preferencesSchema = v.object({ mode: v.picklist(['watch', 'play', 'why']), speed: v.number() });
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

/** The latest result of a solution, and the check that is under way. */
export interface ResultContent {
  readonly kind: 'result';
  readonly name: string;
  readonly problemName?: string;
  /** Its long texts are cut down to what the page can show. */
  readonly report?: Report;
  /** Which of those texts were cut. */
  readonly cut: readonly ResultText[];
  /** The expected and the actual output of the failure. */
  readonly outputs?: MarkedOutputs;
  readonly progress?: string;
  /** Why the report, or the lack of one, may not be the last word. */
  readonly notice?: string;
  readonly isStale: boolean;
  /** False once the solution is gone. */
  readonly canCheck: boolean;
  /** Whether it is in a language that can be debugged. */
  readonly canDebug: boolean;
  /** The file in which the failing input has been kept. */
  readonly keptAs?: string;
  /** The name of the folder of tests that each check tries. */
  readonly testsName?: string;
  readonly own?: OwnContent;
  readonly game?: GameCase;
}

/** What the view shows only for a problem of the user's own. */
export interface OwnContent {
  readonly samples: readonly SampleCard[];
  /** The sample that would be added next. */
  readonly blank: SampleCard;
  /** The name of the sample, or of the answer, that can be brought back. */
  readonly deleted?: string;
  readonly isInteractive: boolean;
  readonly needsAnswers: boolean;
  /** Whether inputs are made from the format, with no validator to say which are legal. */
  readonly trustsFormat: boolean;
  /** The first thing that the problem still lacks. */
  readonly nextStep?: 'sample' | 'format' | 'confirm' | 'brute';
}

export interface SampleCard {
  readonly name: string;
  /** The path of its input file. */
  readonly path: string;
  readonly input: CardText;
  readonly answer?: CardText;
  readonly run?: CardRun;
}

export interface CardText {
  readonly text: string;
  readonly isCut: boolean;
}

export interface CardRun {
  readonly title: string;
  readonly tone: 'good' | 'bad' | 'doubtful';
  readonly usage: string;
  readonly sentence?: string;
  readonly output: MarkedText;
  readonly wrongTest?: WrongTest;
  /** Shown in place of the output. */
  readonly dialogue?: readonly Spoken[];
  readonly stderr: CardText;
  readonly computedAnswer?: string;
  readonly canBeAnswer: boolean;
  readonly isStale: boolean;
}

const filePartSchema = v.picklist(['input', 'answer']);
const samplePartSchema = v.picklist([...filePartSchema.options, 'output', 'stderr']);
export type SamplePart = v.InferOutput<typeof samplePartSchema>;

const resultTextSchema = v.picklist(['input', 'output', 'stderr', 'log']);
export type ResultText = v.InferOutput<typeof resultTextSchema>;

export type Content = CaseContent | ResultContent;

/** What the extension has stored for the player. From then on the page knows better, and reports each change. */
export interface PlayerState {
  readonly progress: GameProgress;
  readonly preferences: Preferences;
}

export interface ContentMessage {
  readonly type: 'content';
  readonly content: Content;
  /** Given if the content has a game. */
  readonly stored?: PlayerState;
}

export type ToPage =
  | ContentMessage
  /** Without a play, the solver was cancelled or failed. */
  | { readonly type: 'bestPlay'; readonly request: number; readonly play?: Play };

/** Each names its sample by the path of its input, so that a late message cannot reach another problem. */
const sampleActionSchema = v.variant('type', [
  v.object({
    type: v.literal('writeSample'),
    path: v.string(),
    part: filePartSchema,
    text: v.string(),
    /** Whether it is the first change since the box got the focus. */
    isFirstKey: v.boolean(),
  }),
  v.object({ type: v.literal('openSample'), path: v.string(), part: samplePartSchema }),
  v.object({ type: v.picklist(['runSample', 'debugSample', 'deleteSample', 'takeOutput']), path: v.string() }),
]);
export type SampleAction = v.InferOutput<typeof sampleActionSchema>;

/** These change the files of a problem of the user's own. */
const problemActionSchema = v.variant('type', [
  v.object({ type: v.picklist(['describeInput', 'confirmDraft', 'openFormat', 'pickBruteForce', 'undoDelete']) }),
  v.object({ type: v.literal('addHelper'), role: v.picklist(['brute', 'gen', 'checker', 'validator', 'interactor']) }),
  v.object({ type: v.literal('readStatement'), statement: v.object({ text: v.string(), html: v.string() }) }),
  v.object({ type: v.literal('addSetting'), setting: v.string() }),
]);
export type ProblemAction = v.InferOutput<typeof problemActionSchema>;

/** These take a part of the report elsewhere: to an editor, the clipboard or the debugger. */
const reportActionSchema = v.variant('type', [
  v.object({ type: v.picklist(['debug', 'copyInput']) }),
  v.object({ type: v.literal('open'), text: resultTextSchema }),
  v.object({ type: v.literal('goTo'), file: v.string(), line: index }),
]);
export type ReportAction = v.InferOutput<typeof reportActionSchema>;

export const isSampleAction = (action: Action): action is SampleAction => v.is(sampleActionSchema, action);
export const isProblemAction = (action: Action): action is ProblemAction => v.is(problemActionSchema, action);
export const isReportAction = (action: Action): action is ReportAction => v.is(reportActionSchema, action);

/** What the user asks of the screen that is on show. */
const actionSchema = v.variant('type', [
  sampleActionSchema,
  problemActionSchema,
  reportActionSchema,
  v.object({ type: v.literal('select'), caseIndex: index }),
  v.object({
    type: v.picklist([
      'checkAgain',
      'cancel',
      'keep',
      'callLegal',
      'chooseCompiler',
      'usePyPy',
      'dropTests',
      'showLog',
    ]),
  }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export const fromPageSchema = v.variant('type', [
  actionSchema,
  v.object({ type: v.picklist(['ready', 'copy']) }),
  v.object({ type: v.literal('preferences'), preferences: preferencesSchema }),
  v.object({ type: v.literal('progress'), game: gameCaseSchema, progress: progressSchema }),
  v.object({ type: v.literal('bestPlay'), request: index, caseKey: v.string(), played: moves }),
]);
export type FromPage = v.InferOutput<typeof fromPageSchema>;
