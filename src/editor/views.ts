import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { printOutput } from '../core/output';
import type { Inputs } from './inputs';

/** Read-only documents. Each address holds all that is needed to show it again after a reload. */
const SCHEME = 'blocks-judge';

type View = { readonly text: string; readonly solution?: string } | { readonly outputOf: string };

export function textView(name: string, text: string, solution?: vscode.Uri): vscode.Uri {
  return address(name, { text, solution: solution?.toString() });
}

/** The expected output of an input document. It follows edits to the input. */
export function outputView(input: vscode.Uri): vscode.Uri {
  return address(`${baseName(input).replace(/\.in$/, '')}.expected.out`, { outputOf: input.toString() });
}

/** The solution that fails on this input, if the document is such an input. */
export function solutionBehind(uri: vscode.Uri): vscode.Uri | undefined {
  const view = uri.scheme === SCHEME ? viewAt(uri) : undefined;
  return view && 'solution' in view && view.solution ? vscode.Uri.parse(view.solution) : undefined;
}

export function baseName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export function registerViews(inputs: Inputs): vscode.Disposable {
  const changed = new vscode.EventEmitter<vscode.Uri>();
  return vscode.Disposable.from(
    changed,
    inputs.onDidChange((document) => document.isClosed || changed.fire(outputView(document.uri))),
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changed.event,
      async provideTextDocumentContent(uri) {
        const view = viewAt(uri);
        if ('text' in view) return view.text;
        const analysis = inputs.analysisOf(await vscode.workspace.openTextDocument(vscode.Uri.parse(view.outputOf)));
        if (analysis?.status === 'solved') return printOutput(analysis.answers());
        return analysis?.status === 'working' ? t('solving…') : t('The input has no answers at the moment.');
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

function viewAt(uri: vscode.Uri): View {
  return JSON.parse(Buffer.from(uri.query, 'base64url').toString()) as View;
}
