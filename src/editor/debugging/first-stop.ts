import * as vscode from 'vscode';
import type { SourceLine } from '../../core/errors';
import { Subscriber } from '../subscriber';
import { isSameFile } from './source-paths';

/** The id of our breakpoint while it is set. VS Code keeps breakpoints, so one can outlive the window. */
const MEMORY_KEY = 'debug.firstStop';

export interface Stop extends SourceLine {
  /** The start of the program gives way to any breakpoint of the user's. A faulty line does not. */
  readonly isStart: boolean;
}

/** A breakpoint that goes away once the program has stopped at it, or has ended. */
export class FirstStop extends Subscriber {
  private stop: Stop | undefined;

  constructor(private readonly memory: vscode.Memento) {
    super();
    // After a reload, VS Code tells of the kept breakpoints a moment later.
    this.subscriptions.push(vscode.debug.onDidChangeBreakpoints(() => this.stop ?? this.clear()));
    this.clear();
  }

  /** `files` are those of the program. */
  set(stop: Stop, files: readonly string[]): void {
    this.clear();
    const users = vscode.debug.breakpoints
      .filter((each) => each instanceof vscode.SourceBreakpoint)
      .filter(({ enabled, logMessage }) => enabled && !logMessage);
    const isInProgram = ({ location }: vscode.SourceBreakpoint): boolean =>
      files.some((file) => isSameFile(file, location.uri.fsPath));
    const isAtStop = ({ location }: vscode.SourceBreakpoint): boolean =>
      isSameFile(stop.file, location.uri.fsPath) && location.range.start.line + 1 === stop.line;
    if (users.some(stop.isStart ? isInProgram : isAtStop)) return;

    const place = new vscode.Location(vscode.Uri.file(stop.file), new vscode.Position(stop.line - 1, 0));
    const breakpoint = new vscode.SourceBreakpoint(place);
    this.stop = stop;
    void this.memory.update(MEMORY_KEY, breakpoint.id);
    vscode.debug.addBreakpoints([breakpoint]);
  }

  /** The debugger may have moved the start of the program to a later line, so any stop counts for that. */
  onStopped(file: string | undefined, line: number): void {
    const { stop } = this;
    if (stop && (stop.isStart || (stop.line === line && isSameFile(stop.file, file)))) this.clear();
  }

  clear(): void {
    this.stop = undefined;
    const ours = vscode.debug.breakpoints.filter(({ id }) => id === this.memory.get(MEMORY_KEY));
    if (ours.length === 0) return;
    void this.memory.update(MEMORY_KEY, undefined);
    vscode.debug.removeBreakpoints(ours);
  }
}
