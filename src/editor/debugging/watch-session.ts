import type { DebugProtocol } from '@vscode/debugprotocol';
import type * as vscode from 'vscode';
import type { Debuggee } from '../../setup/debuggee';
import { renameSources } from './source-paths';

interface Listener {
  onRestart(): void;
  onStopped(file: string | undefined, line: number): void;
}

/** The parts of any request, response or event that are read here. */
interface AdapterMessage {
  readonly arguments?: DebugProtocol.DisconnectArguments;
  readonly body?: DebugProtocol.Capabilities &
    Partial<DebugProtocol.CapabilitiesEvent['body'] & DebugProtocol.StackTraceResponse['body']>;
}

/** Stands between VS Code and a debugger. Each message goes on as it is left here. */
export function watchSession({ originals, namesCopies }: Debuggee, listener: Listener): vscode.DebugAdapterTracker {
  // The C/C++ extension can map only folders, and its GDB garbles Chinese paths, so no debugger is given the user's.
  const toOriginals = namesCopies ? originals : [];
  const toCopies = toOriginals.map((pair) => pair.toReversed());
  return {
    onWillReceiveMessage(message: AdapterMessage): void {
      if (message.arguments?.restart === true) listener.onRestart();
      renameSources(message, toCopies);
    },
    onDidSendMessage(message: AdapterMessage): void {
      // A debugger's own restart would run the old build after an edit. Without one, VS Code starts the session anew.
      for (const offer of [message.body, message.body?.capabilities])
        if (offer?.supportsRestartRequest) offer.supportsRestartRequest = false;
      renameSources(message, toOriginals);
      // VS Code asks for the stack at each stop.
      const frame = message.body?.stackFrames?.at(0);
      if (frame) listener.onStopped(frame.source?.path, frame.line);
    },
  };
}
