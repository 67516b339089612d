import { basename } from 'node:path';
import type * as vscode from 'vscode';
import type { SourceLine } from '../../core/trouble';
import { type Breakpoint, type Message, isSameFile } from './protocol';

export interface Stop extends SourceLine {
  /** The start of the program gives way to any breakpoint of the user's. A faulty line does not. */
  readonly isStart: boolean;
}

/** Stops once at a line. Only the debugger is told of this breakpoint, so VS Code can neither show it nor keep it. */
export class FirstStop {
  private isWanted: boolean = true;
  /** The user's, in the same file. Each request replaces all of a file's. */
  private others: readonly Breakpoint[] = [];

  constructor(
    private readonly session: vscode.DebugSession,
    private readonly stop: Stop,
    private readonly files: readonly string[],
  ) {}

  /** What we send from here reaches the debugger before VS Code lets the program run. */
  fromDebugger({ event, body }: Message): void {
    if (event === 'initialized') this.resend();
    // VS Code asks for the stack at each stop.
    const frame = body?.stackFrames?.at(0);
    const isThere = frame?.line === this.stop.line && isSameFile(this.stop.file, frame.source?.path);
    if (!this.isWanted || !(this.stop.isStart ? event === 'stopped' : isThere)) return;
    this.isWanted = false;
    this.resend();
  }

  /** Adds the stop to a request for its file. */
  toDebugger({ command, arguments: request }: Message): void {
    if (command !== 'setBreakpoints' || !request) return;
    const { file, line, isStart } = this.stop;
    const { source, breakpoints = [], isOurs } = request;
    const isUsers = !isOurs && this.files.some((each) => isSameFile(each, source?.path));
    const givesWay = isUsers && isStart && this.isWanted && breakpoints.some(({ logMessage }) => !logMessage);
    if (givesWay) this.isWanted = false;
    if (isOurs) request.source = { name: basename(file), path: file };
    else if (isSameFile(file, source?.path)) this.others = breakpoints;
    else return givesWay ? this.resend() : undefined;
    const isNeeded = this.isWanted && !this.others.some((other) => other.line === line);
    request.breakpoints = [...this.others, ...(isNeeded ? [{ line }] : [])];
    request.lines = request.breakpoints.map((each) => each.line);
  }

  /** It is filled in as it passes, since a remote VS Code would take a path in it for one on the user's own machine. */
  private resend(): void {
    // It fails in a session that is over, or that only starts another.
    this.session.customRequest('setBreakpoints', { source: {}, isOurs: true }).then(undefined, () => undefined);
  }
}
