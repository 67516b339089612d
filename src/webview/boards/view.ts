import type { JSX } from 'preact';

/** How one problem is drawn. */
export interface View<Case = unknown, State = unknown, Move = unknown> {
  readonly Board: (props: BoardProps<State, Move>) => JSX.Element;
  /** Explains why the answer is the best. */
  readonly Why?: (props: WhyProps<Case>) => JSX.Element;
  /** One picture of the whole play. */
  readonly Plan?: (props: PlanProps<Case, Move>) => JSX.Element;
}

export interface BoardProps<State, Move> {
  readonly state: State;
  /** The move that led here. */
  readonly last?: { readonly before: State; readonly move: Move };
  /** The move to point out. A new object points it out anew. */
  readonly next?: Move;
  /** Given while the user may move. The move need not be legal. */
  readonly onMove?: (move: Move) => void;
}

export interface PlanProps<Case, Move> {
  readonly testCase: Case;
  readonly moves: readonly Move[];
  /** How many of the moves have been made. */
  readonly step: number;
}

export interface WhyProps<Case> {
  readonly testCase: Case;
  /** The states that the user has gone into, the one on show last. */
  readonly trail: readonly number[][];
  readonly setTrail: (trail: readonly number[][]) => void;
}

/** Forgets the types. The player only ever hands a view the values of its own problem. */
export function view<Case, State, Move>(typed: View<Case, State, Move>): View {
  return typed as View;
}
