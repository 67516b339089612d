import { config } from '@vscode/l10n';
import * as vscode from 'vscode';
import { CheckRunner } from './editor/checking/check-runner';
import { CheckCommands } from './editor/checking/commands';
import { compareWithOutput } from './editor/checking/compare-output';
import { registerSolutionDiagnostics } from './editor/checking/diagnostics';
import { chooseCompiler } from './editor/checking/environment';
import { Marks } from './editor/checking/marks';
import { ResultFiles } from './editor/checking/result-files';
import { RunOnSave } from './editor/checking/run-on-save';
import { runOnInput } from './editor/checking/run-on-input';
import { SolutionStore } from './editor/checking/solution-store';
import { SourceWatcher } from './editor/checking/source-watcher';
import { TestingView } from './editor/checking/testing-view';
import { openExample } from './editor/checking/tutorial';
import { type Command, about, commandFor, registerCommands } from './editor/commands';
import { Debugging } from './editor/debugging/debugging';
import { debugOnPickedInput } from './editor/debugging/pick-input';
import { targetDocument } from './editor/documents';
import { exportTests } from './editor/export-tests';
import { FileMoves } from './editor/file-moves';
import { Assignments } from './editor/inputs/assignments';
import { copyOutput, hideAnswers, openOutput, rewriteInput, solveInput, solvedInput } from './editor/inputs/commands';
import { registerDiagnostics } from './editor/inputs/diagnostics';
import { registerDimming } from './editor/inputs/dimming';
import { generateInput, openInput, sampleView } from './editor/inputs/examples';
import { Inputs } from './editor/inputs/inputs';
import { registerLenses } from './editor/inputs/lenses';
import { registerOffers } from './editor/inputs/offers';
import { registerViews } from './editor/inputs/outputs';
import { createLogChannel } from './editor/log-channel';
import { CaseScreen } from './editor/moves/case-screen';
import { placeToShow } from './editor/moves/show-moves';
import { confirmDraft, guessFormat, registerDrafts, settleDoubt } from './editor/own/drafts';
import { readStatement } from './editor/own/pasting';
import { showBruteForceOutput } from './editor/own/expected-output';
import { registerFormatLanguage } from './editor/own/format-language';
import { Importer } from './editor/own/importer';
import { registerInspections } from './editor/own/inspections';
import { addHelper } from './editor/own/next-steps';
import { SampleFiles } from './editor/own/sample-files';
import { SampleTrash } from './editor/own/sample-trash';
import { registerTakingAlong } from './editor/own/take-along';
import { GameService } from './editor/panel/game-service';
import { PanelMemory } from './editor/panel/memory';
import { PANEL_TYPE, Panel } from './editor/panel/panel';
import type { Parts } from './editor/parts';
import { showProblem } from './editor/problem-page';
import { pickProblem } from './editor/prompts';
import { ResultScreen } from './editor/result/result-screen';
import type { HelperRole } from './own/files';
import { problems } from './problems/registry';
import { ThreadPool } from './worker/thread-pool';

export function activate(context: vscode.ExtensionContext): void {
  config({ contents: vscode.l10n.bundle ?? {} });
  const logChannel = createLogChannel();
  const threads = new ThreadPool(context.asAbsolutePath('dist/worker.js'), vscode.l10n.bundle);
  const fileMoves = new FileMoves();
  const assignments = new Assignments(context.workspaceState);
  const inputs = new Inputs(assignments, threads, fileMoves);
  const sources = new SourceWatcher(fileMoves);
  const storage = context.storageUri ?? context.globalStorageUri;
  const results = new ResultFiles(storage);
  const store = new SolutionStore(context.workspaceState, results, sources, fileMoves);
  const checker = new CheckRunner(store);
  const marks = new Marks(sources);
  const sampleFiles = new SampleFiles(new SampleTrash(context.workspaceState, storage), fileMoves);
  const debugging = new Debugging(context.workspaceState);
  const parts: Parts = { threads, fileMoves, inputs, sources, store, checker, debugging, marks, sampleFiles };
  const panel = new Panel(
    vscode.Uri.joinPath(context.extensionUri, 'dist'),
    new PanelMemory(context.workspaceState),
    new GameService(threads),
    (saved) =>
      'place' in saved
        ? new CaseScreen(saved.place, inputs, fileMoves)
        : new ResultScreen(vscode.Uri.parse(saved.solution), parts),
  );
  const checkCommands = new CheckCommands(store, checker, panel);
  const importer = new Importer((solution) => checkCommands.introduce(solution));
  const runOnSave = new RunOnSave(store, checker, sources, panel);

  const onDocument = about(({ uri }) => targetDocument(uri));
  const onSolved = about(async ({ uri }) => {
    const document = await targetDocument(uri ?? panel.inputInFocus);
    return document && solvedInput(parts, document);
  });
  const onProblem = about(async ({ problem }) => problem ?? pickProblem());
  const showMoves = onDocument(async (document, { index }) => {
    const place = await placeToShow(parts, document, index);
    if (place) await panel.show({ place });
  });

  const adding =
    (role: HelperRole): Command =>
    ({ uri }) =>
      checkCommands.withOwnFiles(uri, async (files, file) => void (await addHelper(role, files, file)));

  const commands: Record<string, Command> = {
    copyExpectedOutput: onSolved(copyOutput),
    openExpectedOutput: onSolved(openOutput),
    rewriteInput: onSolved((analysis) => rewriteInput(inputs, analysis)),
    hideAnswers: onDocument((document) => hideAnswers(inputs, document)),
    openSampleInput: onProblem((problem) => openInput(inputs, problem, problem.sample.input)),
    generateInput: onProblem((problem) => generateInput(inputs, problem)),
    showProblem: onProblem(showProblem),
    showMoves,
    showSampleMoves: () => showMoves({ uri: sampleView(problems[0]), index: 0 }),
    copyMoves: () => panel.copyMoves(),
    check: ({ uri }) => checkCommands.check(uri),
    checkWrongExample: async () => checkCommands.check(await openExample(context, 'wrong-blocks.js'), 'blocks'),
    checkOwnExample: async () =>
      checkCommands.check(await openExample(context, 'best-stretch/a.js', ['a.format', 'a.brute.js'])),
    checkWithTests: ({ uri }) => checkCommands.checkWithTests(uri),
    debug: async ({ uri, index }) => {
      const solution = await checkCommands.solutionToRun(uri);
      return solution && debugOnPickedInput(debugging, solution, index);
    },
    addGenerator: adding('gen'),
    addChecker: adding('checker'),
    addValidator: adding('validator'),
    addInteractor: adding('interactor'),
    describeInput: ({ uri }) => checkCommands.withOwnFiles(uri, (files) => guessFormat(parts, files)),
    pasteStatement: ({ uri }) =>
      checkCommands.withOwnFiles(uri, async (files) =>
        readStatement(parts, { text: await vscode.env.clipboard.readText() }, files),
      ),
    confirmDraft: ({ uri }) => confirmDraft(uri),
    settleDoubt: ({ uri, index }) => settleDoubt(uri, index),
    solveWithBruteForce: ({ uri }) => showBruteForceOutput(uri),
    exportTests: ({ problem }) => exportTests(parts, panel, problem),
    importProblems: () => importer.start(),
    stopImporting: () => importer.stop(),
    showResult: ({ uri }) => checkCommands.showResult(uri),
    forgetSolution: ({ uri }) => checkCommands.forget(uri),
    keepFailingInput: onDocument((document) => checkCommands.keepOpenInput(document)),
    chooseCompiler: () => chooseCompiler(),
    showLog: () => logChannel.show(),
    runOnInput: ({ uri }) => runOnInput(parts, checkCommands, uri),
    compareWithOutput: onSolved((analysis) => compareWithOutput(analysis, marks)),
  };
  for (const problem of problems) {
    commands[commandFor('solve', problem)] = ({ uri }) => solveInput(inputs, problem, uri);
    commands[commandFor('check', problem)] = ({ uri }) => checkCommands.check(uri, problem.id);
  }

  context.subscriptions.push(
    checker,
    debugging,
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
    registerOffers(assignments, threads),
    importer,
    sampleFiles,
    registerTakingAlong(),
    vscode.window.onDidChangeActiveTextEditor((editor) => editor && checkCommands.follow(editor.document.uri)),
    registerInspections(threads),
    registerFormatLanguage(),
    registerDrafts(),
    registerDiagnostics(inputs),
    registerDimming(inputs),
    registerViews(inputs, fileMoves),
    registerCommands(commands),
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, panel),
  );
}
