import { t } from '@vscode/l10n';
import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import { ifPossible } from '../../core/log';
import { parseFormat } from '../../format/parse';
import { namesIn, stemOf } from '../../own/files';
import { isSourceFile } from '../checking/environment';

export const FORMAT_LANGUAGE = 'blocks-judge-format';

/** Gives our `.format` files their language, and its snippets. Other tools use that ending too, so the manifest does not claim it. */
export function registerFormatLanguage(): vscode.Disposable {
  function claim(document: vscode.TextDocument): void {
    const isUnclaimed =
      document.languageId === 'plaintext' && /[^/]\.format$/.test(document.uri.path) && !claimed.has(document);
    if (!isUnclaimed || !isOurs(document)) return;
    claimed.add(document);
    void vscode.languages.setTextDocumentLanguage(document, FORMAT_LANGUAGE);
  }
  // Once only, so that the user can choose another language.
  const claimed = new WeakSet<vscode.TextDocument>();
  vscode.workspace.textDocuments.forEach(claim);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(claim),
    vscode.workspace.onDidSaveTextDocument(claim),
    vscode.languages.registerCompletionItemProvider(FORMAT_LANGUAGE, {
      provideCompletionItems: (document, position) =>
        /^\s*\w*$/.test(document.lineAt(position).text.slice(0, position.character)) ? snippets() : [],
    }),
  );
}

/** It has a solution or a sample of its name beside it, or else it reads as a format. */
function isOurs(document: vscode.TextDocument): boolean {
  const { fsPath } = document.uri;
  const isRelative = (name: string): boolean =>
    name.startsWith(`${basename(stemOf(fsPath))}.`) &&
    (/\.\d+\.in$/.test(name) || isSourceFile(vscode.Uri.joinPath(document.uri, '..', name)));
  const isFormat = (): boolean => parseFormat(document.getText()).root.statements.length > 0;
  return namesIn(dirname(fsPath)).some(isRelative) || ifPossible(isFormat) === true;
}

function snippets(): vscode.CompletionItem[] {
  const shapes: [label: string, description: string, body: string][] = [
    ['limits', t('The time and memory limits'), 'time ${1:1} s\nmemory ${2:256} MB'],
    ['array', t('A count, and that many numbers'), '${1:n}: 1..${2:2e5}\n${3:a}[$1]: ${4:1}..${5:1e9}'],
    [
      'tests',
      t('Several tests, with a bound on their total size'),
      't: 1..${1:1e4}\nrepeat t\n\tn: 1..${2:2e5}\n\ta[n]: ${3:1}..${4:1e9}\nrequire sum(n) <= $2',
    ],
    ['permutation', t('A permutation'), '${1:n}: 1..${2:2e5}\np[$1]: 1..$1 distinct'],
    ['word', t('A word'), 's: "${1:a-z}"[1..${2:1e5}]'],
    ['grid', t('A grid of characters'), 'h: 1..${1:1000}, w: 1..${2:1000}\nrepeat h\n\trow: "${3:.#}"[w]'],
    ['tree', t('A tree, as its edges'), 'n: 1..${1:2e5}\ntree n'],
    [
      'graph',
      t('A graph with weights'),
      'n: 2..${1:1e5}, m: 1..${2:2e5}\ngraph n m ${3|connected,directed,directed acyclic,multi loops|}, w: 1..${4:1e9}',
    ],
    [
      'queries',
      t('Queries of two kinds'),
      'repeat ${1:q}\n\teither\n\t\t1, i: 1..n, x: ${2:1}..${3:1e9}\n\t\t2, l: 1..n, r: l..n',
    ],
    [
      'until',
      t('Tests up to a closing line, or the end of the file'),
      'repeat 1..${1:100} until ${2|0,end|}\n\tn: 1..${3:100}',
    ],
  ];
  return shapes.map(([label, description, body]) =>
    Object.assign(new vscode.CompletionItem({ label, description }, vscode.CompletionItemKind.Snippet), {
      insertText: new vscode.SnippetString(`${body}\n`),
    }),
  );
}
