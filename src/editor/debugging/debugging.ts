import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { decode } from '../../core/decode';
import { ignore, logError } from '../../core/log';
import { type Report, counterexampleOf } from '../../judge/report';
import { debugFamilyOf } from '../../runner/toolchains';
import type { DebugInput, Debuggee } from '../../setup/debuggee';
import { runJob } from '../../worker/judge-process';
import type { Snapshot } from '../../worker/snapshot';
import { currentRangeOf } from '../checking/diagnostics';
import { circumstancesFor, mayRun, problemFor } from '../checking/environment';
import type { Solution } from '../checking/solution-store';
import { isCurrent } from '../checking/source-watcher';
import { unsavedAt } from '../documents';
import { type NotificationButton, detailsButton, notify, runTask } from '../notifications';
import { Subscriber } from '../subscriber';
import { documentOf } from '../views';
import { DEBUGGERS, type Debugger } from './debuggers';
import { FirstStop, type Stop } from './first-stop';
import { watchSession } from './watch-session';

/** VS Code ends a session that it restarts, and starts it again 0.3 s later. */
const RESTART_PATIENCE_MS = 10_000;
const MOST_OUTPUT_BYTES = 16 << 20;

/** One build, and the session that runs it. */
interface DebuggedBuild {
  readonly debuggee: Debuggee;
  readonly snapshot: Snapshot;
  readonly stop?: Stop;
  /** Aborting it removes the build. */
  readonly lease: AbortController;
  readonly column?: vscode.ViewColumn;
  readonly startAfresh: () => Promise<unknown>;
  session?: vscode.DebugSession;
  isRestarting?: boolean;
}

/** Runs one solution at a time under an installed debugger. */
export class Debugging extends Subscriber {
  private lease: AbortController | undefined;
  private run: DebuggedBuild | undefined;
  private readonly firstStop: FirstStop;

  constructor(memory: vscode.Memento) {
    super();
    this.firstStop = new FirstStop(memory);
    this.subscriptions.push(
      this.firstStop,
      { dispose: () => this.lease?.abort() },
      vscode.debug.registerDebugAdapterTrackerFactory('*', { createDebugAdapterTracker: (each) => this.track(each) }),
      vscode.debug.onDidTerminateDebugSession((session) => this.onEnd(session)),
    );
  }

  /** Takes the place of any earlier run. The source is shown in `column`. */
  async start(solution: Solution, input: DebugInput, column?: vscode.ViewColumn): Promise<void> {
    const { uri } = solution;
    const installed = mayRun(uri) ? installedDebuggersFor(uri) : [];
    if (installed.length === 0) return;
    const [earlierLease, earlierSession, lease] = [this.lease, this.run?.session, new AbortController()];
    [this.lease, this.run] = [lease, undefined];
    if (earlierSession) await vscode.debug.stopDebugging(earlierSession).then(undefined, ignore);
    earlierLease?.abort();
    lease.signal.addEventListener('abort', () => this.lease === lease && this.firstStop.clear());
    this.firstStop.clear();

    const task = { title: t('Building for the debugger'), failure: t('Debugging could not start.'), controller: lease };
    const run = await runTask(task, async (signal): Promise<DebuggedBuild> => {
      const report = solution.progress?.report ?? solution.result?.report;
      const failingInput = report && counterexampleOf(report)?.input;
      const job = { path: uri.fsPath, problem: problemFor(solution), input, failingInput };
      // Saving may format it, and so move its lines.
      await unsavedAt(uri.fsPath)?.save();
      const { result: debuggee, snapshot } = await runJob('debug', job, circumstancesFor(uri), signal);
      for (const [, path] of debuggee.originals) await unsavedAt(path)?.save();
      // The debugger would open it in whichever group is active, which may be the result's.
      await vscode.window.showTextDocument(uri, { viewColumn: column, preview: false });
      const startAfresh = (): Promise<void> => this.start(solution, input, column);
      return { debuggee, snapshot, stop: await stopFor(debuggee, report), lease, column, startAfresh };
    });
    // A header may have been formatted as it was saved, or anything edited during the build.
    const isStale = run && !(await isCurrent(run.snapshot));
    if (isStale && !lease.signal.aborted) return this.start(solution, input, column);
    if (!run || lease.signal.aborted || !(await this.launch(run, installed, uri))) lease.abort();
  }

  private async launch(run: DebuggedBuild, installed: readonly Debugger[], uri: vscode.Uri): Promise<boolean> {
    const { debuggee, stop } = run;
    const chosen = installed.find((each) => each.settings(debuggee, process.platform));
    if (!chosen) {
      const message = t('The C/C++ extension needs GDB, which was not found. Install GDB, or the extension CodeLLDB.');
      notify('warning', message, showing('vadimcn.vscode-lldb'));
      return false;
    }
    if (!stop)
      notify(
        'information',
        t('The first line of the solution was not found, so it stops only at your breakpoints or at a crash.'),
      );
    this.run = run;
    this.setFirstStop(run);
    const { program, folder: cwd } = debuggee;
    const common = { type: chosen.type, request: 'launch', name: 'Blocks Judge', program, cwd };
    const configuration = { ...common, ...chosen.settings(debuggee, process.platform) };
    const folder = vscode.workspace.getWorkspaceFolder(uri);
    try {
      // Where this gives false, VS Code or the debugger has said why.
      return await vscode.debug.startDebugging(folder, configuration, { suppressSaveBeforeStart: true });
    } catch (error) {
      logError(error);
      notify('error', t('Debugging could not start.'), detailsButton(t('Show details'), String(error)));
      return false;
    }
  }

  private track(session: vscode.DebugSession): vscode.DebugAdapterTracker | undefined {
    const { run } = this;
    // VS Code's debugger for JavaScript runs the program in a second session, under the first.
    const root = session.parentSession ?? session;
    if (!run || root.configuration.program !== run.debuggee.program) return undefined;
    const isRestart = run.isRestarting && session === root;
    if (session === root) [run.session, run.isRestarting] = [session, false];
    if (isRestart) void isCurrent(run.snapshot).then((isSame) => isSame || this.run !== run || run.startAfresh());
    if (isRestart) this.setFirstStop(run);
    return watchSession(run.debuggee, {
      onRestart: () => (run.isRestarting ||= session === root),
      onStopped: (file, line) => this.run === run && this.firstStop.onStopped(file, line),
    });
  }

  private setFirstStop({ stop, debuggee }: DebuggedBuild): void {
    const files = debuggee.originals.map(([, path]) => path);
    if (stop) this.firstStop.set(stop, files);
  }

  private onEnd(session: vscode.DebugSession): void {
    const { run } = this;
    if (run?.session?.id !== session.id) return;
    const release = (): void => {
      if (this.run === run) this.run = undefined;
      run.lease.abort();
    };
    if (run.isRestarting) return void setTimeout(() => run.isRestarting && release(), RESTART_PATIENCE_MS);
    void showOutputFile(run).finally(release);
  }
}

/** Tells the user why, if there is none. */
function installedDebuggersFor({ path }: vscode.Uri): Debugger[] {
  const family = debugFamilyOf(path);
  if (!family) {
    notify('information', t('Only C, C++, Python and JavaScript can be debugged from here.'));
    return [];
  }
  const types = vscode.extensions.all.flatMap(({ packageJSON }) => {
    const { contributes } = packageJSON as { contributes?: { debuggers?: { type: string }[] } };
    return [contributes?.debuggers ?? []].flat().map(({ type }) => type);
  });
  const installed = DEBUGGERS[family].filter(({ type }) => types.includes(type));
  const [{ extension }] = DEBUGGERS[family];
  if (installed.length === 0)
    notify('information', t('To debug, install or enable the extension {0}.', extension), showing(extension));
  return installed;
}

function showing(extension: string): NotificationButton {
  return { title: t('Show the extension'), run: () => vscode.commands.executeCommand('extension.open', extension) };
}

/** The faulty line, if it was found on this input and is still there. Otherwise the start. */
async function stopFor(
  { isOnFailingInput, originals, firstLine }: Debuggee,
  report?: Report,
): Promise<Stop | undefined> {
  const place = isOnFailingInput ? report?.location : undefined;
  // It may also be a line of a brute force.
  if (place && originals.some(([, path]) => path === place.file)) {
    await vscode.workspace.openTextDocument(vscode.Uri.file(place.file));
    const range = currentRangeOf(place);
    if (range) return { file: place.file, line: range.start.line + 1, isStart: false };
  }
  return firstLine && { ...firstLine, isStart: true };
}

/** Shows the file that the program wrote, since it is about to be removed and no console has shown it. */
async function showOutputFile({ debuggee: { outputFile }, column }: DebuggedBuild): Promise<void> {
  const size = outputFile && statSync(outputFile, { throwIfNoEntry: false })?.size;
  if (!size) return;
  const start = await buffer(createReadStream(outputFile, { end: MOST_OUTPUT_BYTES - 1 }));
  const document = await documentOf(basename(outputFile), decode(start) + (size > start.length ? '…' : ''));
  await vscode.window.showTextDocument(document, { viewColumn: column, preserveFocus: true });
}
