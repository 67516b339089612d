import { basename } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { decode } from '../../core/decode';
import { ignore, orElse } from '../../core/log';
import type { Inspection, Mistake } from '../../format/inspect';
import type { Position } from '../../format/syntax';
import { type ProblemFiles, filesOf, stemOf } from '../../own/files';
import { withoutDraft } from '../../own/load-format';
import { readInputFile } from '../../own/test-files';
import type { ThreadPool } from '../../worker/thread-pool';
import { toolchainsFor } from '../checking/environment';
import { readCurrent } from '../checking/source-watcher';
import { link } from '../commands';
import { replacement } from '../documents';
import { diagnostic, quickFix, registerQuickFixes } from '../findings';
import { withoutIcons } from '../plain-text';
import { textView } from '../views';
import { FORMAT_LANGUAGE } from './format-language';

const TYPING_PAUSE_MS = 200;
const MOST_SAMPLE_LENSES = 6;
const LONGEST_EXAMPLE = 60;
const WARNING = vscode.DiagnosticSeverity.Warning;
const TOP = new vscode.Range(0, 0, 0, 0);

/** The problem that a document is an input of, if it has a format or a brute force. */
export function problemOfInput({ uri }: vscode.TextDocument): ProblemFiles | undefined {
  const files =
    uri.scheme === 'file' && uri.path.endsWith('.in') ? filesOf(stemOf(uri.fsPath), toolchainsFor(uri)) : undefined;
  return files && (files.format !== undefined || files.helpers.brute.length > 0) ? files : undefined;
}

/** Errors and lenses for formats and their inputs. They only read and generate: no program is run. */
export function registerInspections(threads: ThreadPool): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('blocks-judge-format');
  const changed = new vscode.EventEmitter<void>();
  const latest = new WeakMap<vscode.TextDocument, Found & { version: number }>();
  let working = new AbortController();

  /** A format and its inputs bear on each other, so all that are on show are looked at together. */
  async function inspectVisible(signal: AbortSignal): Promise<void> {
    await delay(TYPING_PAUSE_MS, undefined, { signal });
    const entries: [vscode.Uri, vscode.Diagnostic[]][] = [];
    for (const document of new Set(vscode.window.visibleTextEditors.map((editor) => editor.document))) {
      const inspect = document.languageId === FORMAT_LANGUAGE ? inspectFormat : inspectInput;
      const { version } = document;
      const found = await inspect(document, threads, signal);
      latest.set(document, { ...found, version });
      entries.push([document.uri, found.diagnostics]);
    }
    signal.throwIfAborted();
    collection.clear();
    collection.set(entries);
    changed.fire();
  }
  function refresh(): void {
    working.abort();
    working = new AbortController();
    // A newer refresh has taken over.
    inspectVisible(working.signal).catch(ignore);
  }
  function refreshFor({ path }: vscode.Uri): void {
    if (/\.(format|in|brute\.\w+)$/.test(path)) refresh();
  }

  refresh();
  const files = vscode.workspace.createFileSystemWatcher('**/*.{format,in,brute.*}');
  return vscode.Disposable.from(
    { dispose: () => working.abort() },
    collection,
    changed,
    files,
    files.onDidChange(refreshFor),
    files.onDidCreate(refreshFor),
    files.onDidDelete(refreshFor),
    vscode.languages.registerCodeLensProvider([{ language: FORMAT_LANGUAGE }, { scheme: 'file', pattern: '**/*.in' }], {
      onDidChangeCodeLenses: changed.event,
      provideCodeLenses: (document) =>
        latest.get(document)?.commands.map((command) => new vscode.CodeLens(TOP, command)),
    }),
    registerQuickFixes(FORMAT_LANGUAGE, (document, range) => {
      // After an edit, the fix would land in the wrong place.
      const { version, fix } = latest.get(document) ?? {};
      return version === document.version && fix?.diagnostics?.[0].range.start.line === range.start.line ? [fix] : [];
    }),
    vscode.window.onDidChangeVisibleTextEditors(refresh),
    vscode.workspace.onDidOpenTextDocument(({ uri }) => refreshFor(uri)),
    vscode.workspace.onDidChangeTextDocument(({ document }) =>
      document.languageId === FORMAT_LANGUAGE ? refresh() : refreshFor(document.uri),
    ),
  );
}

interface Found {
  readonly diagnostics: vscode.Diagnostic[];
  readonly commands: vscode.Command[];
  readonly fix?: vscode.CodeAction;
}

async function inspectFormat(document: vscode.TextDocument, threads: ThreadPool, signal: AbortSignal): Promise<Found> {
  const { samples } = filesOf(stemOf(document.uri.fsPath), toolchainsFor(document.uri));
  const texts = await Promise.all(samples.map(({ input }) => textOf(input)));
  const request = { text: document.getText(), inputs: texts, seed: 1 };
  const { fault, inputs = [], example } = await threads.run('inspectFormat', request, signal);
  const fits = inputs.map((input, index) => ({ path: samples[index].input, fault: input.fault?.message }));
  return {
    diagnostics: fault ? [diagnosticAt(document, fault, fault.message)] : [],
    commands: [...sampleLenses(fits), ...exampleLens(example)],
    fix: fault && fixOf(document, fault),
  };
}

function fixOf(document: vscode.TextDocument, fault: Mistake): vscode.CodeAction | undefined {
  const { line, column, message, fix } = fault;
  if (!fix) return undefined;
  const range = new vscode.Range(line - 1, column - 1, line - 1, column - 1 + fix.length);
  return quickFix(t('Write "{0}"', withoutIcons(fix.text.trim())), {
    edit: replacement(document, fix.text, range),
    diagnostics: [diagnosticAt(document, fault, message)],
    isPreferred: true,
  });
}

async function inspectInput(document: vscode.TextDocument, threads: ThreadPool, signal: AbortSignal): Promise<Found> {
  const files = problemOfInput(document);
  const text = files?.format && (await textOf(files.format));
  const { inputs }: Inspection = text
    ? await threads.run('inspectFormat', { text: withoutDraft(text), inputs: [document.getText()] }, signal)
    : {};
  const { fault, oddBreak } = inputs?.[0] ?? {};
  const warning =
    oddBreak && diagnosticAt(document, oddBreak, t("The line breaks differ from the format's from here on."), WARNING);
  return {
    diagnostics: fault ? [diagnosticAt(document, fault, fault.message)] : warning ? [warning] : [],
    commands: files?.helpers.brute.length
      ? [link(t('Expected output from the brute force'), 'solveWithBruteForce', document.uri)]
      : [],
  };
}

function textOf(path: string): Promise<string> {
  return readInputFile(path, readCurrent).then(decode, orElse(''));
}

interface SampleFit {
  readonly path: string;
  readonly fault?: string;
}

/** Many samples get a tally, and only the faulty ones are named. */
function sampleLenses(fits: readonly SampleFit[]): vscode.Command[] {
  if (fits.length <= MOST_SAMPLE_LENSES) return fits.map(sampleLens);
  const faulty = fits.filter(({ fault }) => fault !== undefined);
  const tally = { title: t('{0} of {1} samples fit', fits.length - faulty.length, fits.length), command: '' };
  return [tally, ...faulty.slice(0, MOST_SAMPLE_LENSES).map(sampleLens)];
}

function sampleLens({ path, fault }: SampleFit): vscode.Command {
  const name = withoutIcons(basename(path));
  const title = fault === undefined ? `✓ ${t('{0} fits', name)}` : `✗ ${t('{0} does not fit', name)}`;
  return { ...opening(vscode.Uri.file(path), title), tooltip: fault };
}

function exampleLens(example: string | undefined): vscode.Command[] {
  if (example === undefined || example.length > 10_000) return [];
  const line = example.trimEnd().replaceAll('\n', ' ↵ ');
  const start = line.slice(0, LONGEST_EXAMPLE) + (line.length > LONGEST_EXAMPLE ? '…' : '');
  return [opening(textView('example.txt', example), t('For example: {0}', withoutIcons(start)))];
}

function opening(uri: vscode.Uri, title: string): vscode.Command {
  return { title, command: 'vscode.open', arguments: [uri, vscode.ViewColumn.Beside] };
}

function diagnosticAt(
  document: vscode.TextDocument,
  { line, column }: Position,
  message: string,
  severity?: vscode.DiagnosticSeverity,
): vscode.Diagnostic {
  const start = document.validatePosition(new vscode.Position(line - 1, column - 1));
  const rest = document.lineAt(start).text.slice(start.character, start.character + 200);
  const length = /^(?:[\p{L}\p{N}_-]+|\S)?/u.exec(rest)?.[0].length;
  return diagnostic(new vscode.Range(start, start.translate(0, length)), message, severity);
}
