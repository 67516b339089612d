import * as vscode from 'vscode';

/** The page's shell. All that it shows arrives later, as messages. */
export function panelPage(webview: vscode.Webview, assets: vscode.Uri): string {
  const url = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource}`;
  return `<!doctype html>
<html lang="${vscode.l10n.bundle ? vscode.env.language : 'en'}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width">
    <link rel="stylesheet" href="${url('webview.css')}">
  </head>
  <body data-translations="${encodeURIComponent(JSON.stringify(vscode.l10n.bundle ?? {}))}">
    <script nonce="${nonce}" src="${url('webview.js')}"></script>
  </body>
</html>`;
}
