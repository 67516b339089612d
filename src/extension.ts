import { config } from '@vscode/l10n';
import * as vscode from 'vscode';
import { Checker } from './editor/checking/checker';
import { CheckCommands } from './editor/checking/commands';
import { compareWithOutput } from './editor/checking/compare-output';
import { registerSolutionDiagnostics } from './editor/checking/diagnostics';
import { chooseCompiler } from './editor/checking/environment';
import { Marks } from './editor/checking/marks';
import { ResultFiles } from './editor/checking/result-files';
import { ResultScreen } from './editor/checking/result-screen';
import { RunOnSave } from './editor/checking/run-on-save';
import { runOnInput } from './editor/checking/run-on-input';
import { SolutionStore } from './editor/checking/solution-store';
import { SourceWatcher } from './editor/checking/source-watcher';
import { TestingView } from './editor/checking/testing-view';
import { openExample } from './editor/checking/tutorial';
import { type Commands, commandFor, registerCommands } from './editor/commands';
import { exportTests } from './editor/export-tests';
import { FileMoves } from './editor/file-moves';
import { Assignments } from './editor/inputs/assignments';
import { InputCommands } from './editor/inputs/commands';
import { registerDiagnostics } from './editor/inputs/diagnostics';
import { registerDimming } from './editor/inputs/dimming';
import { generateInput, openSample, sampleView } from './editor/inputs/examples';
import { Inputs } from './editor/inputs/inputs';
import { registerLenses } from './editor/inputs/lenses';
import { registerOffers } from './editor/inputs/offers';
import { registerOutputs } from './editor/inputs/outputs';
import { CaseScreen } from './editor/moves/case-screen';
import { placeToShow } from './editor/moves/show-moves';
import { Drafts } from './editor/own/drafts';
import { showBruteForceOutput } from './editor/own/expected-output';
import { registerFormatLanguage } from './editor/own/format-language';
import { Importer } from './editor/own/importer';
import { problemOfInput, registerInspections } from './editor/own/inspections';
import { SampleFiles } from './editor/own/sample-files';
import { registerTakingAlong } from './editor/own/take-along';
import { GameService } from './editor/panel/game-service';
import { PanelMemory } from './editor/panel/memory';
import { PANEL_TYPE, Panel } from './editor/panel/panel';
import { showProblem } from './editor/problem-page';
import { problems } from './problems/registry';
import { ThreadPool } from './worker/thread-pool';

export function activate(context: vscode.ExtensionContext): void {
  config({ contents: vscode.l10n.bundle ?? {} });
  const threads = new ThreadPool(context.asAbsolutePath('dist/worker.js'), vscode.l10n.bundle);
  const fileMoves = new FileMoves();
  const assignments = new Assignments(context.workspaceState);
  const inputs = new Inputs(assignments, threads, fileMoves);
  const inputCommands = new InputCommands(inputs, threads);
  const sources = new SourceWatcher(fileMoves);
  const results = new ResultFiles(context.storageUri ?? context.globalStorageUri);
  const store = new SolutionStore(context.workspaceState, results, sources, fileMoves);
  const checker = new Checker(store);
  const marks = new Marks(sources);
  const sampleFiles = new SampleFiles();
  const drafts = new Drafts(threads, sampleFiles);
  const panel = new Panel(
    vscode.Uri.joinPath(context.extensionUri, 'dist'),
    new PanelMemory(context.workspaceState),
    new GameService(threads),
    (saved) =>
      'place' in saved
        ? new CaseScreen(saved.place, inputs, fileMoves)
        : new ResultScreen(vscode.Uri.parse(saved.solution), {
            store,
            checker,
            inputs,
            marks,
            fileMoves,
            sources,
            sampleFiles,
            drafts,
          }),
  );
  const checkCommands = new CheckCommands(store, checker, panel);
  const importer = new Importer((solution) => checkCommands.introduce(solution));
  const runOnSave = new RunOnSave(store, checker, sources, panel);

  async function showMoves(uri?: vscode.Uri, caseIndex?: number): Promise<void> {
    const place = await placeToShow(inputs, inputCommands, uri, caseIndex);
    if (place) await panel.show({ place });
  }

  const commands: Commands = {
    copyExpectedOutput: ({ uri }) => inputCommands.copyOutput(uri),
    openExpectedOutput: ({ uri }) => inputCommands.openOutput(uri),
    rewriteInput: ({ uri }) => inputCommands.rewrite(uri),
    hideAnswers: ({ uri }) => inputCommands.hide(uri),
    openSampleInput: ({ problem }) => openSample(inputs, problem),
    generateInput: () => generateInput(inputs),
    showProblem: ({ problem }) => showProblem(problem),
    showMoves: ({ uri, index }) => showMoves(uri, index),
    showSampleMoves: () => showMoves(sampleView(problems[0]), 0),
    copyMoves: () => panel.copyMoves(),
    check: ({ uri }) => checkCommands.check(uri),
    checkWrongExample: async () => checkCommands.check(await openExample(context, 'wrong-blocks.js'), 'blocks'),
    checkOwnExample: async () =>
      checkCommands.check(await openExample(context, 'best-stretch/a.js', ['a.format', 'a.brute.js'])),
    checkWithTests: ({ uri }) => checkCommands.checkWithTests(uri),
    describeInput: ({ uri }) => checkCommands.withOwnFiles(uri, (files) => drafts.guess(files)),
    pasteStatement: ({ uri }) =>
      checkCommands.withOwnFiles(uri, async (files) => drafts.read(await vscode.env.clipboard.readText(), files)),
    confirmDraft: ({ uri }) => drafts.confirm(uri),
    solveWithBruteForce: ({ uri }) => showBruteForceOutput(uri),
    exportTests: ({ problem }) => exportTests(problem),
    importProblems: () => importer.start(),
    stopImporting: () => importer.stop(),
    showResult: ({ uri }) => checkCommands.showResult(uri),
    forgetSolution: ({ uri }) => checkCommands.forget(uri),
    keepFailingInput: ({ uri }) => checkCommands.keepOpenInput(uri),
    chooseCompiler: () => chooseCompiler(),
    runOnInput: ({ uri }) => runOnInput({ inputCommands, checkCommands, store, checker, marks }, uri),
    compareWithOutput: ({ uri }) => compareWithOutput(inputCommands, marks, uri),
  };
  for (const problem of problems) {
    commands[commandFor('solve', problem)] = ({ uri }) => inputCommands.solve(problem, uri);
    commands[commandFor('check', problem)] = ({ uri }) => checkCommands.check(uri, problem.id);
  }

  context.subscriptions.push(
    checker,
    store,
    sources,
    inputs,
    threads,
    fileMoves,
    marks,
    runOnSave,
    registerSolutionDiagnostics(store),
    new TestingView(store, checker, checkCommands, runOnSave),
    registerLenses(inputs, marks),
    registerOffers(assignments, threads, (document) => problemOfInput(document) !== undefined),
    importer,
    sampleFiles,
    registerTakingAlong(),
    vscode.window.onDidChangeActiveTextEditor((editor) => editor && checkCommands.follow(editor.document.uri)),
    registerInspections(threads),
    registerFormatLanguage(),
    drafts,
    registerDiagnostics(inputs),
    registerDimming(inputs),
    registerOutputs(inputs, fileMoves),
    registerCommands(commands),
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, panel),
  );
}
