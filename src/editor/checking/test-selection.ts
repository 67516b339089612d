import * as vscode from 'vscode';

const POLL_MS = 400;

/**
 * Calls back with the top row under which the user has selected something in the Testing view.
 * VS Code has no event for that, only this unlisted command. Without it, the row's own button remains.
 */
export function onDidSelectTest(
  controllerId: string,
  hasRows: () => boolean,
  listener: (rowId: string) => void,
): vscode.Disposable {
  let last: string | undefined;
  async function poll(): Promise<void> {
    if (!hasRows() || !vscode.window.state.active) return;
    const selection = await vscode.commands.executeCommand<{ include: string[] } | undefined>(
      '_testing.getExplorerSelection',
    );
    // There is none while the view is hidden.
    if (!selection || selection.include[0] === last) return;
    [last] = selection.include;
    const [controller, rowId] = last?.split('\0') ?? [];
    if (controller === controllerId && rowId && selection.include.length === 1) listener(rowId);
  }
  const timer = setInterval(() => void poll().catch(() => clearInterval(timer)), POLL_MS);
  return new vscode.Disposable(() => clearInterval(timer));
}
