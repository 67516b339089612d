import { config } from '@vscode/l10n';
import * as vscode from 'vscode';
import { Checking } from './editor/checking/checking';
import { Comparing } from './editor/checking/comparing';
import { CompileErrors } from './editor/checking/compile-errors';
import { keepFailingInput } from './editor/checking/kept-inputs';
import { Marks } from './editor/checking/marks';
import { presentOutcome } from './editor/checking/outcome';
import { openWrongSolution } from './editor/checking/tutorial';
import { type Commands, commandFor, registerCommands } from './editor/commands';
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
import { GameService } from './editor/panel/game-service';
import { PanelMemory } from './editor/panel/memory';
import { PANEL_TYPE, Panel } from './editor/panel/panel';
import { showProblem } from './editor/problem-page';
import { cleanUp } from './judge/scratch';
import { problemById, problems } from './problems/registry';
import { SolverPool } from './worker/solver-pool';

export function activate(context: vscode.ExtensionContext): void {
  config({ contents: vscode.l10n.bundle ?? {} });
  const solvers = new SolverPool(context.asAbsolutePath('dist/worker.js'), vscode.l10n.bundle);
  const fileMoves = new FileMoves();
  const assignments = new Assignments(context.workspaceState);
  const inputs = new Inputs(assignments, solvers, fileMoves);
  const inputCommands = new InputCommands(inputs, solvers);
  const panel = new Panel(
    vscode.Uri.joinPath(context.extensionUri, 'dist'),
    new PanelMemory(context.workspaceState),
    new GameService(solvers),
    (saved) => new CaseScreen(saved.place, inputs, fileMoves),
  );
  const marks = new Marks();
  const compileErrors = new CompileErrors();
  const checking = new Checking(context.workspaceState, solvers, compileErrors, (report, solution) =>
    presentOutcome(report, solution, inputs, marks),
  );
  const comparing = new Comparing(inputCommands, checking, marks, compileErrors);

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
    check: ({ uri }) => checking.checkFile(undefined, uri),
    checkWrongExample: async () => checking.checkFile(problemById('blocks'), await openWrongSolution(context)),
    forgetSolution: ({ uri }) => checking.forget({ uri }),
    keepFailingInput: ({ uri }) => keepFailingInput(uri),
    runOnInput: ({ uri }) => comparing.runOnInput(uri),
    compareWithOutput: ({ uri }) => comparing.compareWithOutput(uri),
  };
  for (const problem of problems) {
    commands[commandFor('solve', problem)] = ({ uri }) => inputCommands.solve(problem, uri);
    commands[commandFor('check', problem)] = ({ uri }) => checking.checkFile(problem, uri);
  }

  context.subscriptions.push(
    checking,
    inputs,
    solvers,
    fileMoves,
    marks,
    compileErrors,
    registerLenses(inputs, marks),
    registerOffers(assignments, solvers),
    registerDiagnostics(inputs),
    registerDimming(inputs),
    registerOutputs(inputs, fileMoves),
    registerCommands(commands),
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, panel),
  );
}

export function deactivate(): void {
  cleanUp();
}
