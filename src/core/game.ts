import type { GenericSchema } from 'valibot';
import type { InputModel, Growth } from './cases';
import type { Random } from './random';

/** A game apart from any judge: its rules, how to play it best, and how to say so. */
export interface Game<Case = unknown, State = unknown, Move = unknown> {
  readonly id: string;
  readonly rules: Rules<Case, State, Move>;
  readonly wording: Wording<State, Move>;
  readonly teaching: Teaching<Case>;
  /** Quicker than `bestPlay`, since no move is worked out. */
  answer(testCase: Case): Answer;
  /** The best answer still reachable from `state`, and the remaining moves that reach it. */
  bestPlay(state: State): Play<Move>;
}

/** Null stands for Impossible. */
export type Answer = number | null;

export interface Play<Move = unknown> {
  readonly answer: Answer;
  /** For Impossible, the moves that come closest. */
  readonly moves: readonly Move[];
}

export interface Rules<Case, State, Move> {
  readonly best: 'highest' | 'lowest';
  readonly moveSchema: GenericSchema<Move>;
  start(testCase: Case): State;
  /** Why the move is illegal, or undefined if it is legal. */
  objection(state: State, move: Move): string | undefined;
  /** Takes a legal move. */
  apply(state: State, move: Move): State;
  /** The answer that a finished play has earned; null while it is unfinished. */
  result(state: State): Answer;
}

export interface Wording<State, Move> {
  /** The rules, as Markdown. */
  statement(): string;
  move(before: State, move: Move): string;
  /** What the best play, which ends in `end`, achieves. */
  conclusion(end: State): string;
  /** The labelled numbers to show at `state`, when the best play ends in `end`. */
  figures(state: State, end: State): Figure[];
  /** The numbers of a case that its board does not show. */
  givens(start: State): Figure[];
  loss(amount: number): string;
}

export interface Teaching<Case> {
  /** How to solve it, as paragraphs of Markdown. */
  lesson(): string[];
  readonly wrongIdeas: readonly WrongIdea<Case>[];
  /** A small, legal case on which the ideas often part from the right answer. */
  probe(random: Random): Case;
  /** Whether the ideas answer it quickly. */
  isSmall(testCase: Case): boolean;
}

/** A mistake that many students make. */
export interface WrongIdea<Case> {
  answer(testCase: Case): Answer;
  /** Ends a sentence about "a program that…", and adds a question to think over. */
  behavior(): string;
}

export interface Figure {
  readonly label: string;
  readonly value: number;
}

/** Every case made here is legal under the statement. */
export interface CaseMaker<Case> extends Omit<InputModel<Case>, 'print' | 'isLegal' | 'legality' | 'measure'> {
  readonly shapes: readonly Shape<Case>[];
  /** What the size of a shape counts, and its largest legal value. */
  readonly scale: { label(): string; readonly max: number };
  /** How many files of the smallest cases are in the core. */
  readonly coreSmallFiles: number;
  /** Files at the edges of the statement, and those that decide speed. The sanitized copy runs the first six. */
  edges(random: Random): NamedFile<Case>[];
  /** More heavy files. */
  extremes(random: Random): NamedFile<Case>[];
  /** Cases of the largest size that take a solution to the ends of its arrays. */
  corners?(): Iterable<Case>;
  growth?(cases: readonly Case[]): Growth<Case>;
  /** To be asked of a solution whose time grows exponentially. */
  exponentialHint?(): string;
}

export interface Shape<Case> {
  name(): string;
  make(random: Random, size: number): Case;
}

export interface NamedFile<Case = unknown> {
  readonly name: string;
  readonly cases: readonly Case[];
  readonly caveat?: string;
  /** Each of its cases belongs in a teacher's set. */
  readonly isEssential?: boolean;
}
