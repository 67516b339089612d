// The result of a check, as plain data. The command line, the Testing view and the panel all show this.
import type { WrongTest } from '../core/cases';
import type { AnswerDoubt, InputDoubt, NextStep } from '../core/doubts';
import type { Limits } from '../core/limits';
import type { Spoken, Usage } from '../core/runs';
import { type SourceLine, type ErrorDetails, explainedError } from '../core/errors';
import type { Fault, Verdict } from './verdicts';

export const DEFAULT_BUDGET_SECONDS = 18;

/** In the order in which they start. From `small` on, they take turns. */
export const STAGE_IDS = [
  'saved',
  'sample',
  'own',
  'tests',
  'small',
  'random',
  'sanitized',
  'extremes',
  'further',
] as const;
export type StageId = (typeof STAGE_IDS)[number];

export type Report = Accepted | Failed | Inconclusive | CompileFailed;

interface Common extends Usage {
  readonly problemId: string;
  readonly seed: number;
  /** The stages that the check got to. */
  readonly stages: readonly StageResult[];
  /** With the allowance for a slow language. Unknown before the solution is built. */
  readonly limits?: Limits;
  /** What happened and what to try, the main sentence first. */
  readonly notes: readonly string[];
  /** The faulty line. */
  readonly location?: Place;
  /** Lines that look like bugs, whatever the verdict. */
  readonly warnings: readonly LineMessage[];
  /** What was not looked for, and the like. */
  readonly remarks: readonly string[];
  readonly stderr?: string;
  readonly samples?: readonly SampleRun[];
  /** The path of a PyPy that the solution might be checked with instead. */
  readonly pypy?: string;
  readonly nextStep?: NextStep;
}

export interface Accepted extends Common {
  readonly verdict: 'accepted';
  readonly coverage: Coverage;
}

/** What a pass has shown. The stages hold the counts, and the remarks each shortfall. */
export interface Coverage {
  /** `samples` if no generated answer was compared. `part` if no answer at all was, or too little to go by. */
  readonly extent: 'whole' | 'samples' | 'part';
  /** The largest sizes among the generated inputs, such as "n = 2,000". */
  readonly comparedUpTo?: string;
  readonly runUpTo?: string;
}

export interface Failed extends Common {
  readonly verdict: Fault;
  /** It gives part of the solution away, so it is shown only on request. */
  readonly hint?: string;
  readonly counterexample: Counterexample;
}

export interface Inconclusive
  extends Common, Pick<ErrorDetails, 'missingLanguage' | 'sharedCompiler' | 'settings' | 'isUnexpected'> {
  readonly verdict: 'inconclusive';
  /** An input on which something failed, but which proves nothing. */
  readonly counterexample?: Counterexample;
  /** The verdict that it would earn, if the doubt were settled against the solution. */
  readonly suspected?: Fault;
  /** Why it is only suspected. If both the answer and the input are in doubt, it is the doubt on the answer. */
  readonly doubt?: (InputDoubt | AnswerDoubt)['kind'];
  readonly compilerLog?: string;
}

export interface CompileFailed extends Common {
  readonly verdict: 'compile-error';
  readonly compilerLog: string;
  readonly errors: readonly LineMessage[];
}

export interface StageResult extends Usage {
  readonly id: StageId;
  /** How many cases were answered correctly. */
  readonly correct: number;
  /** How many ran cleanly, with no answer to compare against. */
  readonly unverified: number;
  /** How many had an output that differs from the answer, but may be right. */
  readonly doubtful?: number;
  /** How many were left out as illegal, or as probably illegal. */
  readonly skipped?: number;
  /** False after a fault, or if the search ended before the stage did. */
  readonly isComplete: boolean;
  readonly fault?: Fault;
  /** The fault is only suspected, since its input may not be legal. */
  readonly isSuspected?: boolean;
}

/** How one sample went. Its input and its answer are in their files. */
export interface SampleRun extends Usage {
  readonly name: string;
  /** `doubtful` is nearly right. `different` may be another right answer. */
  readonly outcome: 'right' | 'unknown' | 'doubtful' | 'different' | 'illegal' | Fault;
  readonly sentence?: string;
  readonly output: string;
  /** Whether `output` is all that was printed, byte for byte. */
  readonly isWhole: boolean;
  readonly dialogue?: readonly Spoken[];
  readonly wrongWords?: readonly number[];
  readonly wrongTest?: WrongTest;
  /** The brute force's answer, for a sample that has no answer file. */
  readonly computedAnswer?: string;
  readonly stderr: string;
}

export interface Counterexample {
  readonly stage?: StageId;
  readonly input: string;
  /** Undefined if the right answer is not known. */
  readonly expected?: string;
  readonly actual: string;
  /** The words that differ, counted from 0. */
  readonly wrongWords?: readonly number[];
  readonly wrongTest?: WrongTest;
  /** The name of the file that it is, or that it was shrunk from. */
  readonly origin?: string;
  /** Of an interactive problem. It is shown in place of the outputs. */
  readonly dialogue?: readonly Spoken[];
  readonly caseCount: number;
  readonly hasWrongValue: boolean;
  /** Whether no smaller input was left to try. */
  readonly isShrunk: boolean;
  /** Why this input may not be legal: the rules that the format may lack, and the samples that it does not read. */
  readonly unread?: readonly string[];
  /** Of a game: the case to look at, counted from 0, and its key for the replay. */
  readonly replay?: { readonly caseIndex: number; readonly caseKey: string };
  /** The optimal moves of the wrong case, as text. */
  readonly proof: readonly string[];
}

const LONGEST_CODE = 200;

export interface Place extends SourceLine {
  /** The line's text when it was checked, trimmed and cut to LONGEST_CODE. */
  readonly code?: string;
  /** Of the lines that had that text, which of them it was, from 0, and how many there were. */
  readonly among?: readonly [index: number, count: number];
}

export interface LineMessage extends Place {
  readonly column?: number;
  readonly text: string;
  /** Whatever else was found may only be its effect, so it is shown first. */
  readonly leads?: boolean;
}

export type Progress = Phase & {
  /** These two are given only when they are new. The report is of a failure that is still being looked into. */
  readonly samples?: readonly SampleRun[];
  readonly report?: Report;
};

type Phase =
  | { readonly phase: 'waiting' | 'compiling' }
  | {
      readonly phase: 'running';
      readonly stages: readonly StageResult[];
      /** The stage whose turn it is. */
      readonly running: StageId;
      /** What is left of the time budget. It is not given while the samples run, since they have no budget. */
      readonly secondsLeft?: number;
    }
  | {
      readonly phase: 'shrinking' | 'timing' | 'locating';
      readonly stages: readonly StageResult[];
      readonly fault: Fault;
      readonly isSuspected: boolean;
    };

export function inconclusive(error: unknown, { problemId, seed }: Pick<Report, 'problemId' | 'seed'>): Inconclusive {
  const { message, details } = explainedError(error);
  const { location, log, stderr, input, dialogue, ...remedies } = details;
  return {
    problemId,
    seed,
    verdict: 'inconclusive',
    stages: [],
    notes: [message],
    location,
    compilerLog: log,
    stderr: stderr || undefined,
    counterexample:
      input === undefined
        ? undefined
        : { input, dialogue, actual: '', caseCount: 1, hasWrongValue: false, isShrunk: false, proof: [] },
    ...remedies,
    warnings: [],
    remarks: [],
  };
}

export function codeOf(line: string): string {
  return line.trim().slice(0, LONGEST_CODE);
}

/** The indexes of the lines with this code. Only ASCII counts, since an editor may read the rest in another encoding. */
export function twinsOf(code: string, lines: readonly string[]): number[] {
  const plain = (text: string): string => text.replace(/[^!-~]/g, '');
  const wanted = plain(code);
  return lines.flatMap((line, index) => (plain(line) === wanted ? index : []));
}

export function counterexampleOf(report: Report): Counterexample | undefined {
  return 'counterexample' in report ? report.counterexample : undefined;
}

/** The verdict, or else the one that is suspected. */
export function apparentVerdictOf(report: Report): Verdict {
  return report.verdict === 'inconclusive' ? (report.suspected ?? report.verdict) : report.verdict;
}

/** Whether the solution has failed, and all that is in doubt is a rule that the format may lack. */
export function hangsOnLegality(report: Report): report is Inconclusive & { suspected: Fault } {
  return report.verdict === 'inconclusive' && report.doubt === 'format';
}

export function compilerLogOf(report: Report): string | undefined {
  return 'compilerLog' in report ? report.compilerLog : undefined;
}

/** The sanitized copy runs cases that the other stages have counted. */
export function totalOf(stages: readonly StageResult[], counter: 'correct' | 'unverified' | 'skipped'): number {
  return stages.reduce((sum, stage) => sum + (stage.id === 'sanitized' ? 0 : (stage[counter] ?? 0)), 0);
}

/** Whether it has anything to show, if only inputs that were left out. */
export function hasTried(stage: StageResult): boolean {
  return hasRun(stage) || (stage.skipped ?? 0) > 0;
}

export function hasRun(stage: StageResult): boolean {
  return stage.correct + stage.unverified + (stage.doubtful ?? 0) > 0 || stage.fault !== undefined;
}
