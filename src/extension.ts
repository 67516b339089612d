import { config } from '@vscode/l10n';
import * as vscode from 'vscode';
import { Assignments } from './editor/assignments';
import { Checking } from './editor/checking/checking';
import { Comparing } from './editor/checking/comparing';
import { CompileErrors } from './editor/checking/compile-errors';
import { keepFailingInput } from './editor/checking/kept-inputs';
import { Marks } from './editor/checking/marks';
import { presentOutcome } from './editor/checking/outcome';
import { openWrongSolution } from './editor/checking/tutorial';
import { commandFor } from './editor/command-ids';
import { registerDiagnostics } from './editor/diagnostics';
import { generateInput, openSample, sampleView } from './editor/examples';
import { Inputs } from './editor/inputs';
import { registerLenses } from './editor/lenses';
import { Moves, PANEL_TYPE } from './editor/moves';
import { registerOffers } from './editor/offers';
import { showProblem } from './editor/problem-page';
import { Solving } from './editor/solving';
import { registerViews } from './editor/views';
import { cleanUp } from './judge/scratch';
import { problemById, problems } from './problems/registry';
import { Solver } from './worker/solver';

export function activate(context: vscode.ExtensionContext): void {
  config({ contents: vscode.l10n.bundle ?? {} });
  const solver = new Solver(context.asAbsolutePath('dist/worker.js'), vscode.l10n.bundle);
  const assignments = new Assignments(context.workspaceState);
  const inputs = new Inputs(assignments, solver);
  const solving = new Solving(inputs, solver);
  const moves = new Moves(vscode.Uri.joinPath(context.extensionUri, 'dist'), inputs, solving, solver);
  const marks = new Marks();
  const compileErrors = new CompileErrors();
  const checking = new Checking(context.workspaceState, solver, compileErrors, (report, solution) =>
    presentOutcome(report, solution, inputs, marks),
  );
  const comparing = new Comparing(solving, checking, marks, compileErrors);

  const commands: Record<string, (first?: unknown, second?: unknown) => unknown> = {
    copyExpectedOutput: (uri) => solving.copyOutput(uri),
    openExpectedOutput: (uri) => solving.openOutput(uri),
    rewriteInput: (uri) => solving.rewrite(uri),
    hideAnswers: (uri) => solving.hide(uri),
    openSampleInput: (problemId) => openSample(inputs, problemId),
    generateInput: () => generateInput(inputs),
    showProblem,
    showMoves: (uri, caseIndex) => moves.show(uri, caseIndex),
    showSampleMoves: () => moves.show(sampleView(problems[0]), 0),
    copyMoves: () => moves.copy(),
    check: (uri) => checking.checkFile(undefined, uri),
    checkWrongExample: async () => checking.checkFile(problemById('blocks'), await openWrongSolution(context)),
    forgetSolution: (item) => checking.forget(item as vscode.TestItem | undefined),
    keepFailingInput,
    runOnInput: (uri) => comparing.runOnInput(uri),
    compareWithOutput: (uri) => comparing.compareWithOutput(uri),
  };
  for (const problem of problems) {
    commands[commandFor('solve', problem)] = (uri) => solving.solve(problem, uri);
    commands[commandFor('check', problem)] = (uri) => checking.checkFile(problem, uri);
  }

  context.subscriptions.push(
    checking,
    inputs,
    solver,
    marks,
    compileErrors,
    registerLenses(inputs, marks),
    registerOffers(assignments, solver),
    registerDiagnostics(inputs),
    registerViews(inputs),
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, moves),
    ...Object.entries(commands).map(([name, run]) => vscode.commands.registerCommand(`blocksJudge.${name}`, run)),
  );
}

export function deactivate(): void {
  cleanUp();
}
