import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import * as vscode from 'vscode';
import { logError } from '../../core/log';
import { type Action, type Content, type FromPage, type ToPage, fromPageSchema } from '../../webview/messages';
import { openTabs } from '../documents';
import type { GameService } from './game-service';
import type { CasePlace, PanelMemory, SavedScreen } from './memory';
import { panelPage } from './page';

export const PANEL_TYPE = 'blocksJudge.moves';

/** Something that the panel can show. */
export interface Screen extends vscode.Disposable {
  readonly title: string;
  readonly onDidChange: vscode.Event<void>;
  content(): Content;
  act(action: Action): void | Promise<void>;
  saved(): SavedScreen;
}

/** The one webview. It shows a screen at a time, and comes back after a reload. */
export class Panel implements vscode.WebviewPanelSerializer {
  private view: vscode.WebviewPanel | undefined;
  private current: Screen | undefined;

  constructor(
    private readonly assets: vscode.Uri,
    private readonly memory: PanelMemory,
    private readonly games: GameService,
    private readonly createScreen: (saved: SavedScreen) => Screen,
  ) {}

  /** The address of the solution whose result the panel has. */
  get solution(): string | undefined {
    const saved = this.current?.saved();
    return saved && 'solution' in saved ? saved.solution : undefined;
  }

  get visibleSolution(): string | undefined {
    return this.view?.visible ? this.solution : undefined;
  }

  /** The input whose moves the panel has, while it has the focus. No text editor is active then. */
  get inputInFocus(): vscode.Uri | undefined {
    const place = this.placeInFocus;
    return place && !place.isDetached ? vscode.Uri.parse(place.uri) : undefined;
  }

  get placeInFocus(): CasePlace | undefined {
    const saved = this.view?.active ? this.current?.saved() : undefined;
    return saved && 'place' in saved ? saved.place : undefined;
  }

  async show(saved: SavedScreen, preserveFocus: boolean = false): Promise<void> {
    const dormantColumn = this.view ? undefined : await closeDormantPanels();
    if (!this.view) {
      const viewColumn = dormantColumn ?? vscode.ViewColumn.Beside;
      this.adopt(vscode.window.createWebviewPanel(PANEL_TYPE, '', { viewColumn, preserveFocus }));
    } else {
      // It must not cover the document that it is about.
      const wouldCover = this.view.viewColumn === vscode.window.activeTextEditor?.viewColumn;
      if (!this.view.visible || !preserveFocus)
        this.view.reveal(wouldCover ? vscode.ViewColumn.Beside : undefined, preserveFocus);
    }
    this.replace(saved);
  }

  /** Copies the moves that are on show. */
  async copyMoves(): Promise<void> {
    const { game, kind } = this.current?.content() ?? {};
    if (!game) return;
    if (kind === 'result' || this.memory.preferences.mode !== 'play') await this.games.copyBestMoves(game);
    else await this.games.copyOwnMoves(game, this.memory.progressOf(game).played);
  }

  deserializeWebviewPanel(view: vscode.WebviewPanel, pageState: unknown): Promise<void> {
    this.memory.importPageState(pageState);
    const saved = this.memory.screen;
    if (saved) {
      this.adopt(view);
      this.replace(saved);
    } else {
      view.dispose();
    }
    return Promise.resolve();
  }

  private adopt(view: vscode.WebviewPanel): void {
    this.view?.dispose();
    this.view = view;
    view.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [this.assets] };
    view.webview.onDidReceiveMessage((message: unknown) => {
      if (v.is(fromPageSchema, message)) this.receive(message).catch(logError);
    });
    view.onDidDispose(() => {
      this.current?.dispose();
      this.games.stop();
      this.view = this.current = undefined;
    });
    view.webview.html = panelPage(view.webview, this.assets);
  }

  /** Leaves the panel where it is, seen or not. */
  replace(saved: SavedScreen): void {
    this.current?.dispose();
    this.current = this.createScreen(saved);
    this.current.onDidChange(() => this.draw());
    this.draw();
  }

  private draw(): void {
    if (!this.view || !this.current) return;
    const content = this.current.content();
    const { preferences } = this.memory;
    const stored = content.game && { progress: this.memory.progressOf(content.game), preferences };
    this.view.title = this.current.title;
    const saved = this.current.saved();
    if (!isDeepStrictEqual(saved, this.memory.screen)) this.memory.screen = saved;
    this.post({ type: 'content', content, stored });
  }

  private async receive(message: FromPage): Promise<void> {
    switch (message.type) {
      case 'ready':
        return this.draw();
      case 'copy':
        return this.copyMoves();
      case 'preferences':
        this.memory.preferences = message.preferences;
        return;
      case 'progress':
        return this.memory.setProgress(message.game, message.progress);
      case 'bestPlay': {
        const game = this.current?.content().game;
        const play = game?.caseKey === message.caseKey ? await this.games.bestPlay(game, message.played) : undefined;
        return this.post({ type: 'bestPlay', request: message.request, play });
      }
      default:
        return this.current?.act(message);
    }
  }

  private post(message: ToPage): void {
    void this.view?.webview.postMessage(message);
  }
}

export function isPanelTab({ input }: vscode.Tab): boolean {
  return input instanceof vscode.TabInputWebview && input.viewType.endsWith(PANEL_TYPE);
}

/** A panel that was hidden during a reload is a bare tab until it is looked at, and cannot be revealed. Returns its column. */
async function closeDormantPanels(): Promise<vscode.ViewColumn | undefined> {
  const dormant = openTabs().filter(isPanelTab);
  const column = dormant.find(({ group }) => !group.isActive)?.group.viewColumn;
  await vscode.window.tabGroups.close(dormant, true);
  return column;
}
