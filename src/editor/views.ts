import { t } from '@vscode/l10n';
import * as vscode from 'vscode';

/** Read-only documents. Each address holds all that is needed to show it again after a reload. */
export const VIEW_SCHEME = 'blocks-judge';

const LONGEST_IN_ADDRESS = 16 * 1024;
const MOST_LONG_TEXTS = 6;

/** What the address of a view holds. Exactly one of `text`, `long` and `outputOf` is given. */
interface ViewAddress {
  readonly text?: string;
  readonly long?: string;
  readonly outputOf?: string;
  readonly solution?: string;
}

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
export function inputBehind(uri: vscode.Uri | undefined): vscode.Uri | undefined {
  const { outputOf } = viewAt(uri);
  return outputOf ? vscode.Uri.parse(outputOf) : undefined;
}

/** The solution, if the document is a part of its result. */
export function solutionBehind(uri: vscode.Uri | undefined): vscode.Uri | undefined {
  const { solution } = viewAt(uri);
  return solution ? vscode.Uri.parse(solution) : undefined;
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

/** The text of any view but an output view. */
export function textAt(uri: vscode.Uri): string | undefined {
  const { text, long } = viewAt(uri);
  return long ? (longTexts.get(long) ?? t('This text is no longer at hand. Open it again from the result.')) : text;
}

function address(name: string, view: ViewAddress): vscode.Uri {
  const query = Buffer.from(JSON.stringify(view)).toString('base64url');
  return vscode.Uri.from({ scheme: VIEW_SCHEME, path: `/${name}`, query });
}

function viewAt(uri: vscode.Uri | undefined): ViewAddress {
  return uri?.scheme === VIEW_SCHEME ? (JSON.parse(Buffer.from(uri.query, 'base64url').toString()) as ViewAddress) : {};
}
