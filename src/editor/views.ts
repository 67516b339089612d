import { t } from '@vscode/l10n';
import * as vscode from 'vscode';

/** Read-only documents. Each address holds all that is needed to show it again after a reload. */
const SCHEME = 'blocks-judge';

const LONGEST_IN_ADDRESS = 16 * 1024;
const MOST_LONG_TEXTS = 6;

type View =
  | { readonly text: string; readonly solution?: string }
  | { readonly long: string; readonly solution?: string }
  | { readonly outputOf: string };

/** Texts that are too long for an address. They last until the window is reloaded. */
const longTexts: Map<string, string> = new Map();

export function textView(name: string, text: string, solution?: vscode.Uri): vscode.Uri {
  return address(name, { text, solution: solution?.toString() });
}

/** The expected output of an input document. It follows edits to the input. */
export function outputView(input: vscode.Uri): vscode.Uri {
  return address(`${baseName(input).replace(/\.in$/, '')}.expected.out`, { outputOf: input.toString() });
}

/** The input, if the document is an output view. */
export function inputBehind(uri: vscode.Uri): vscode.Uri | undefined {
  const view = viewAt(uri);
  return view && 'outputOf' in view ? vscode.Uri.parse(view.outputOf) : undefined;
}

/** The solution, if the document is a part of its result. */
export function solutionBehind(uri: vscode.Uri): vscode.Uri | undefined {
  const view = viewAt(uri);
  return view && 'solution' in view && view.solution ? vscode.Uri.parse(view.solution) : undefined;
}

/** A document for text of any origin, in which it stays plain. */
export async function documentOf(name: string, text: string, solution?: vscode.Uri): Promise<vscode.TextDocument> {
  if (text.length <= LONGEST_IN_ADDRESS) return vscode.workspace.openTextDocument(textView(name, text, solution));
  const long = crypto.randomUUID();
  longTexts.set(long, text);
  for (const old of [...longTexts.keys()].slice(0, -MOST_LONG_TEXTS)) longTexts.delete(old);
  return vscode.workspace.openTextDocument(address(name, { long, solution: solution?.toString() }));
}

export function baseName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

/** `outputOf` supplies the text of the output views, and `onDidChange` names a view whose text has changed. */
export function registerViews(
  outputOf: (input: vscode.Uri) => Promise<string>,
  onDidChange: vscode.Event<vscode.Uri>,
): vscode.Disposable {
  return vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    onDidChange,
    provideTextDocumentContent(uri) {
      const view = viewAt(uri);
      if (view && 'long' in view)
        return longTexts.get(view.long) ?? t('This text is no longer at hand. Open it again from the result.');
      return view && ('text' in view ? view.text : outputOf(vscode.Uri.parse(view.outputOf)));
    },
  });
}

function address(name: string, view: View): vscode.Uri {
  return vscode.Uri.from({
    scheme: SCHEME,
    path: `/${name}`,
    query: Buffer.from(JSON.stringify(view)).toString('base64url'),
  });
}

function viewAt(uri: vscode.Uri): View | undefined {
  return uri.scheme === SCHEME ? (JSON.parse(Buffer.from(uri.query, 'base64url').toString()) as View) : undefined;
}
