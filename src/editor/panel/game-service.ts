import { t } from '@vscode/l10n';
import type { Play } from '../../core/game';
import { listMoves, narrate, numbered } from '../../core/play';
import { problemById } from '../../problems/registry';
import type { GameCase } from '../../webview/messages';
import type { ThreadPool } from '../../worker/thread-pool';
import { copyText, runTask, showBriefly, solverTask } from '../notifications';

/** What the page's player needs from the extension: best plays, and the clipboard. */
export class GameService {
  private working: AbortController = new AbortController();
  /** The page asks again each time it comes into view. */
  private lastFromStart: { game: GameCase; play: Play } | undefined;

  constructor(private readonly threads: ThreadPool) {}

  /** The best play after `played`. Undefined if it was cancelled, or overtaken by a newer question. */
  async bestPlay(game: GameCase, played: readonly unknown[]): Promise<Play | undefined> {
    const known = this.lastFromStart;
    if (played.length === 0 && known?.game.problemId === game.problemId && known.game.caseKey === game.caseKey)
      return known.play;
    this.stop();
    this.working = new AbortController();
    const request = { problemId: game.problemId, testCase: JSON.parse(game.caseKey) as unknown, played };
    const task = solverTask(t('Finding the optimal moves'), this.working);
    const play = await runTask(task, (signal) => this.threads.run('bestPlay', request, signal));
    if (play && played.length === 0) this.lastFromStart = { game, play };
    return play;
  }

  async copyBestMoves(shown: GameCase): Promise<void> {
    const play = await this.bestPlay(shown, []);
    if (!play) return;
    const { game, format } = problemById(shown.problemId);
    const moves = listMoves(game, JSON.parse(shown.caseKey), play.moves);
    await copyLines([format.outputLine(play.answer, shown.caseIndex), ...moves], t('Copied the optimal moves.'));
  }

  async copyOwnMoves(shown: GameCase, played: readonly unknown[]): Promise<void> {
    if (played.length === 0) return showBriefly(t('You have made no move yet.'));
    const { sentences } = narrate(problemById(shown.problemId).game, JSON.parse(shown.caseKey), played);
    await copyLines(numbered(sentences), t('Copied your moves.'));
  }

  stop(): void {
    this.working.abort();
  }
}

function copyLines(lines: readonly string[], confirmation: string): Promise<void> {
  return copyText(`${lines.join('\n')}\n`, confirmation);
}
