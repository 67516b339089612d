import { basename } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { decode } from '../../core/decode';
import type { Inspection } from '../../format/inspect';
import type { Position } from '../../format/syntax';
import { type ProblemFiles, filesOf, stemOf } from '../../own/files';
import { withoutDraft } from '../../own/load-format';
import { readInputFile } from '../../own/test-files';
import type { ThreadPool } from '../../worker/thread-pool';
import { toolchainsFor } from '../checking/environment';
import { readCurrent } from '../checking/source-watcher';
import { link } from '../commands';
import { withoutIcons } from '../plain-text';
import { textView } from '../views';
import { FORMAT_LANGUAGE } from './format-language';

const TYPING_PAUSE_MS = 200;
const MOST_SAMPLE_LENSES = 6;
const LONGEST_EXAMPLE = 60;
const TOP = new vscode.Range(0, 0, 0, 0);

/** The problem that a document is an input of, if it has a format or a brute force. */
export function problemOfInput({ uri }: vscode.TextDocument): ProblemFiles | undefined {
  const files =
    uri.scheme === 'file' && uri.path.endsWith('.in') ? filesOf(stemOf(uri.fsPath), toolchainsFor(uri)) : undefined;
  return files && (files.format !== undefined || files.helpers.brute.length > 0) ? files : undefined;
}

/** Errors and lenses for formats and their inputs. They only read and generate: no program is run. */
export class Inspections implements vscode.CodeLensProvider, vscode.Disposable {
  private readonly collection: vscode.DiagnosticCollection =
    vscode.languages.createDiagnosticCollection('blocks-judge-format');
  private readonly changed: vscode.EventEmitter<void> = new vscode.EventEmitter();
  private readonly lenses: WeakMap<vscode.TextDocument, vscode.CodeLens[]> = new WeakMap();
  private working: AbortController = new AbortController();
  private readonly listeners: vscode.Disposable;
  readonly onDidChangeCodeLenses: vscode.Event<void> = this.changed.event;

  constructor(private readonly threads: ThreadPool) {
    const refreshFor = ({ path }: vscode.Uri): void => void (/\.(format|in|brute\.\w+)$/.test(path) && this.refresh());
    const files = vscode.workspace.createFileSystemWatcher('**/*.{format,in,brute.*}');
    this.listeners = vscode.Disposable.from(
      this.collection,
      this.changed,
      files,
      files.onDidChange(refreshFor),
      files.onDidCreate(refreshFor),
      files.onDidDelete(refreshFor),
      vscode.languages.registerCodeLensProvider(
        [{ language: FORMAT_LANGUAGE }, { scheme: 'file', pattern: '**/*.in' }],
        this,
      ),
      vscode.window.onDidChangeVisibleTextEditors(() => this.refresh()),
      vscode.workspace.onDidOpenTextDocument(({ uri }) => refreshFor(uri)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => refreshFor(document.uri)),
    );
    this.refresh();
  }

  provideCodeLenses(document: vscode.TextDocument): vscode.CodeLens[] {
    return this.lenses.get(document) ?? [];
  }

  dispose(): void {
    this.working.abort();
    this.listeners.dispose();
  }

  /** A format and its inputs bear on each other, so all that are on show are looked at together. */
  private refresh(): void {
    this.working.abort();
    const { signal } = (this.working = new AbortController());
    const inspectAll = async (): Promise<void> => {
      await delay(TYPING_PAUSE_MS, undefined, { signal });
      const entries: [vscode.Uri, vscode.Diagnostic[]][] = [];
      for (const document of new Set(vscode.window.visibleTextEditors.map((editor) => editor.document))) {
        const found = await (document.languageId === FORMAT_LANGUAGE
          ? this.ofFormat(document, signal)
          : this.ofInput(document, signal));
        this.lenses.set(
          document,
          found.commands.map((command) => new vscode.CodeLens(TOP, command)),
        );
        entries.push([document.uri, found.diagnostics]);
      }
      signal.throwIfAborted();
      this.collection.clear();
      this.collection.set(entries);
      this.changed.fire();
    };
    // A newer refresh has taken over.
    inspectAll().catch(() => undefined);
  }

  private async ofFormat(document: vscode.TextDocument, signal: AbortSignal): Promise<Found> {
    const { samples } = filesOf(stemOf(document.uri.fsPath), toolchainsFor(document.uri));
    const texts = await Promise.all(samples.map(({ input }) => textOf(input)));
    const {
      fault,
      inputs = [],
      example,
    } = await this.threads.run('inspectFormat', { text: document.getText(), inputs: texts, seed: 1 }, signal);
    const fits = inputs.map((input, index) => {
      const name = withoutIcons(basename(samples[index].input));
      const title = input.fault ? `✗ ${t('{0} does not fit', name)}` : `✓ ${t('{0} fits', name)}`;
      return {
        ...opening(vscode.Uri.file(samples[index].input), title),
        tooltip: input.fault?.message,
        isFaulty: input.fault !== undefined,
      };
    });
    const shown =
      fits.length > MOST_SAMPLE_LENSES ? fits.filter(({ isFaulty }) => isFaulty).slice(0, MOST_SAMPLE_LENSES) : fits;
    const tally =
      shown === fits
        ? []
        : [
            {
              title: t('{0} of {1} samples fit', fits.filter(({ isFaulty }) => !isFaulty).length, fits.length),
              command: '',
            },
          ];
    return {
      diagnostics: fault ? [diagnosticAt(document, fault, fault.message)] : [],
      commands: [...tally, ...shown, ...exampleLens(example)],
    };
  }

  private async ofInput(document: vscode.TextDocument, signal: AbortSignal): Promise<Found> {
    const files = problemOfInput(document);
    const text = files?.format && (await textOf(files.format));
    const { inputs }: Inspection = text
      ? await this.threads.run('inspectFormat', { text: withoutDraft(text), inputs: [document.getText()] }, signal)
      : {};
    const { fault, oddBreak } = inputs?.[0] ?? {};
    const warning =
      oddBreak &&
      diagnosticAt(
        document,
        oddBreak,
        t("The line breaks differ from the format's from here on."),
        vscode.DiagnosticSeverity.Warning,
      );
    return {
      diagnostics: fault ? [diagnosticAt(document, fault, fault.message)] : warning ? [warning] : [],
      commands: files?.helpers.brute.length
        ? [link(t('Expected output from the brute force'), 'solveWithBruteForce', document.uri)]
        : [],
    };
  }
}

interface Found {
  readonly diagnostics: vscode.Diagnostic[];
  readonly commands: vscode.Command[];
}

function textOf(path: string): Promise<string> {
  return readInputFile(path, readCurrent).then(decode, () => '');
}

function exampleLens(example: string | undefined): vscode.Command[] {
  if (example === undefined || example.length > 10_000) return [];
  const line = example.trimEnd().replaceAll('\n', ' ↵ ');
  const title = t(
    'For example: {0}',
    withoutIcons(line.slice(0, LONGEST_EXAMPLE)) + (line.length > LONGEST_EXAMPLE ? '…' : ''),
  );
  return [opening(textView('example.txt', example), title)];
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
  const length = /^(?:[\p{L}\p{N}_-]+|\S)?/u.exec(
    document.lineAt(start).text.slice(start.character, start.character + 200),
  )?.[0].length;
  return Object.assign(new vscode.Diagnostic(new vscode.Range(start, start.translate(0, length)), message, severity), {
    source: 'Blocks Judge',
  });
}
