import type { Game, Play } from '../../core/game';
import { replay } from '../../core/play';
import type { BoardProps } from '../boards/view';
import type { GameCase, GameProgress, PlayerState, Preferences } from '../messages';

/** What the player hands to each of its modes, once the best play is known. */
export interface ModeProps extends PlayerState {
  readonly shown: GameCase;
  readonly game: Game;
  readonly testCase: unknown;
  readonly best: Play;
  readonly isCompact?: boolean;
  readonly advance: (change: Partial<GameProgress>) => void;
  readonly prefer: (change: Partial<Preferences>) => void;
}

/** The last of the moves, and the state before it. */
export function lastMove(
  game: Game,
  testCase: unknown,
  moves: readonly unknown[],
): BoardProps<unknown, unknown>['last'] {
  return moves.length > 0 ? { before: replay(game, testCase, moves.slice(0, -1)), move: moves.at(-1) } : undefined;
}
