import type * as vscode from 'vscode';
import type { Debuggee } from '../../subjects/debuggee';
import { FirstStop, type Stop } from './first-stop';
import { type Message, renameSources } from './protocol';

/** Stands between VS Code and a debugger. Each message goes on as it is left here. */
export function watchSession(
  session: vscode.DebugSession,
  { originals, namesCopies }: Debuggee,
  stop: Stop | undefined,
  onRestart: () => void,
): vscode.DebugAdapterTracker {
  // The C/C++ extension can map only folders, and its GDB garbles Chinese paths, so no debugger is given the user's.
  const toOriginals = namesCopies ? originals : [];
  const toCopies = toOriginals.map((pair) => pair.toReversed());
  const files = originals.map(([, path]) => path);
  const firstStop = stop && new FirstStop(session, stop, files);
  return {
    onWillReceiveMessage(message: Message): void {
      if (message.arguments?.restart === true) onRestart();
      firstStop?.toDebugger(message);
      renameSources(message, toCopies);
    },
    onDidSendMessage(message: Message): void {
      // A debugger's own restart would rush past the first stop. Without one, VS Code starts the session anew.
      for (const offer of [message.body, message.body?.capabilities])
        if (offer?.supportsRestartRequest) offer.supportsRestartRequest = false;
      renameSources(message, toOriginals);
      firstStop?.fromDebugger(message);
    },
  };
}
