import { parse } from 'valibot';
import type { Game, Play } from './game';

export function bestPlayOf<Case, State, Move>(game: Game<Case, State, Move>, testCase: Case): Play<Move> {
  return game.bestPlay(game.rules.start(testCase));
}

/** The state after moves from an untrusted source. Throws at a malformed or illegal one. */
export function replay<Case, State, Move>(
  { rules }: Game<Case, State, Move>,
  testCase: Case,
  moves: readonly unknown[],
): State {
  return moves.reduce((state: State, unchecked) => {
    const move = parse(rules.moveSchema, unchecked);
    const objection = rules.objection(state, move);
    if (objection) throw new Error(objection);
    return rules.apply(state, move);
  }, rules.start(testCase));
}

/** A sentence for each move, and the state after the last. */
export function narrate<Case, State, Move>(
  { rules, wording }: Game<Case, State, Move>,
  testCase: Case,
  moves: readonly Move[],
): { sentences: string[]; end: State } {
  let state = rules.start(testCase);
  const sentences = moves.map((move) => {
    const sentence = wording.move(state, move);
    state = rules.apply(state, move);
    return sentence;
  });
  return { sentences, end: state };
}

/** The best play as a numbered plain-text list, closed by what it achieves. */
export function listMoves<Case, State, Move>(
  game: Game<Case, State, Move>,
  testCase: Case,
  moves: readonly Move[],
): string[] {
  const { sentences, end } = narrate(game, testCase, moves);
  return [...numbered(sentences), game.wording.conclusion(end)];
}

export function numbered(sentences: readonly string[]): string[] {
  return sentences.map((sentence, index) => `${index + 1}. ${sentence}`);
}
