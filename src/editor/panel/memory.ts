import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type * as vscode from 'vscode';
import {
  type GameCase,
  type Preferences,
  type GameProgress,
  preferencesSchema,
  progressSchema,
} from '../../webview/messages';

const MOST_GAMES = 200;
const MOST_CHARACTERS = 1_000_000;

const placeSchema = v.object({
  uri: v.string(),
  problemId: v.string(),
  caseIndex: v.number(),
  caseKey: v.string(),
  caseCount: v.optional(v.number()),
  /** The document is gone. */
  isDetached: v.optional(v.boolean()),
});

/** Which case of which input the panel is on. */
export type CasePlace = v.InferOutput<typeof placeSchema>;

/** A case, or the result of the solution at an address. */
export type SavedScreen = { readonly place: CasePlace } | { readonly solution: string };

/** In format 1 the page kept all this itself, for its one case. */
const pageStateSchema = v.object({
  place: placeSchema,
  ...v.partial(preferencesSchema).entries,
  ...v.partial(progressSchema).entries,
});

/** What the panel keeps in the workspace state. The page keeps nothing, since it cannot write while hidden. */
export class PanelMemory {
  constructor(private readonly memory: vscode.Memento) {}

  get screen(): SavedScreen | undefined {
    return this.memory.get('panel.screen');
  }

  set screen(screen: SavedScreen) {
    void this.memory.update('panel.screen', screen);
  }

  get preferences(): Preferences {
    return this.memory.get('panel.preferences', { mode: 'watch', speed: 1 });
  }

  set preferences(preferences: Preferences) {
    void this.memory.update('panel.preferences', preferences);
  }

  progressOf(game: GameCase): GameProgress {
    return new Map(this.games()).get(digest(game)) ?? { step: 0, played: [] };
  }

  /** The games that have been left alone longest make room. */
  setProgress(game: GameCase, progress: GameProgress): void {
    const key = digest(game);
    const newestFirst = [[key, progress], ...this.games().filter(([other]) => other !== key)];
    let characters = 0;
    const kept = newestFirst.slice(0, MOST_GAMES).filter((entry) => {
      characters += JSON.stringify(entry).length;
      return characters <= MOST_CHARACTERS;
    });
    void this.memory.update('panel.progress', kept);
  }

  /** Takes over what a page of format 1 had saved. Any other state is ignored. */
  importPageState(state: unknown): void {
    if (!v.is(pageStateSchema, state)) return;
    const { place, mode = 'watch', speed = 1, step = 0, played = [] } = state;
    this.screen = { place };
    this.preferences = { mode, speed };
    this.setProgress(place, { step, played });
  }

  private games(): [string, GameProgress][] {
    return this.memory.get('panel.progress', []);
  }
}

/** Progress belongs to a case's content, wherever that stands. */
function digest({ problemId, caseKey }: GameCase): string {
  return createHash('sha256').update(`${problemId} ${caseKey}`).digest('base64url').slice(0, 22);
}
