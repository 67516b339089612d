import * as vscode from 'vscode';
import { toolchainsFor } from '../checking/environment';
import { withoutIcons } from '../plain-text';

/** The file ending of the `preset` language, or else of one that the user picks. `first` leads the list, and `only` narrows it. */
export async function pickExtension(
  question: string,
  { preset, first, only }: { preset?: string; first?: string; only?: readonly string[] },
): Promise<string | undefined> {
  const items = Object.entries(toolchainsFor())
    .filter(([, { extensions }]) => /^\.[\w+]+$/.test(extensions[0] ?? '') && (only?.includes(extensions[0]) ?? true))
    .map(([name, { extensions }]) => ({
      label: withoutIcons(name),
      description: extensions[0],
      isFirst: extensions.includes(first ?? ''),
    }))
    .sort((a, b) => Number(b.isFirst) - Number(a.isFirst));
  const item =
    items.find(({ label }) => label === preset) ??
    (await vscode.window.showQuickPick(items, { placeHolder: question, ignoreFocusOut: true }));
  return item?.description;
}
