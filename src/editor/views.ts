import * as vscode from 'vscode';

/** Read-only documents. Each address holds all that is needed to show it again after a reload. */
const SCHEME = 'blocks-judge';

type View = { readonly text: string; readonly solution?: string } | { readonly outputOf: string };

/** Supplies the text of the output views. */
export interface OutputSource {
  /** Fires with the input's address. */
  readonly onDidChange: vscode.Event<vscode.Uri>;
  outputOf(input: vscode.Uri): Promise<string>;
}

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

/** The solution that fails on this input, if the document is such an input. */
export function solutionBehind(uri: vscode.Uri): vscode.Uri | undefined {
  const view = viewAt(uri);
  return view && 'solution' in view && view.solution ? vscode.Uri.parse(view.solution) : undefined;
}

export function baseName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export function registerViews(outputs: OutputSource): vscode.Disposable {
  const changed = new vscode.EventEmitter<vscode.Uri>();
  return vscode.Disposable.from(
    changed,
    outputs.onDidChange((input) => changed.fire(outputView(input))),
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent(uri) {
        const view = viewAt(uri);
        return view && ('text' in view ? view.text : outputs.outputOf(vscode.Uri.parse(view.outputOf)));
      },
    }),
  );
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
