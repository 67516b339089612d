import { setTimeout as delay } from 'node:timers/promises';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { countOfCases } from '../../core/counts';
import { solutionBehind } from '../views';
import type { Marks } from '../checking/marks';
import type { Analysis } from './analysis';
import { commandFor, link, solveAsLink } from '../commands';
import type { Inputs } from './inputs';

/** Each line with a lens costs the editor a view zone. */
const MOST_CASE_LENSES = 1000;
/** Waiting this long for answers saves the lenses from blinking at each keystroke. */
const PATIENCE_MS = 250;

export function registerLenses(inputs: Inputs, marks: Marks): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  return vscode.Disposable.from(
    changed,
    inputs.onDidChange(() => changed.fire()),
    marks.onDidChange(() => changed.fire()),
    vscode.languages.registerCodeLensProvider('*', {
      onDidChangeCodeLenses: changed.event,
      async provideCodeLenses(document) {
        await Promise.race([inputs.analyze(document)?.done, delay(PATIENCE_MS)]);
        const analysis = inputs.current(document);
        if (!analysis) return [];
        const top = analysis.range({ start: 0, end: 0 });
        const cases = caseLenses(analysis, marks);
        const commands = header(analysis).map((command) => new vscode.CodeLens(top, command));
        // A case that shares the top line goes first, or a narrow editor would cut its answer off.
        const sharing = cases.filter(({ range }) => range.start.line === top.start.line).length;
        return cases.toSpliced(sharing === 1 ? 1 : 0, 0, ...commands);
      },
    }),
  );
}

function header(analysis: Analysis): vscode.Command[] {
  const { problem, betterFit, status, keys } = analysis;
  const { uri } = analysis.document;
  const name = analysis.selection ? t('{0} (selection)', problem.name) : problem.name;
  const title = (state: string): vscode.Command => link(`${name}: ${state}`, 'showProblem', problem.id);
  const commands = {
    working: () => [title(t('solving…'))],
    stopped: () => [title(t('stopped')), link(t('Solve again'), commandFor('solve', problem), uri)],
    invalid: () => [
      { title: `${name}: ${t('no answers until the input is mended')}`, command: 'workbench.actions.view.problems' },
    ],
    solved: () => [
      title(
        keys.length > MOST_CASE_LENSES
          ? t('{0} cases, lenses on the first {1}', keys.length, MOST_CASE_LENSES)
          : countOfCases(keys.length),
      ),
      link(t('Copy output'), 'copyExpectedOutput', uri),
      link(t('Open output'), 'openExpectedOutput', uri),
      ...(solutionBehind(uri) ? [link(t('Keep this input'), 'keepFailingInput', uri)] : []),
    ],
  }[status]();
  if (betterFit) commands.push(solveAsLink(betterFit, uri));
  return [...commands, link(t('Hide'), 'hideAnswers', uri)];
}

function caseLenses(analysis: Analysis, marks: Marks): vscode.CodeLens[] {
  return analysis.reading.cases.slice(0, MOST_CASE_LENSES).flatMap(({ start }, index) => {
    const answer = analysis.answer(index);
    if (answer === undefined) return [];
    const title =
      t('Expected output: {0}', analysis.problem.format.outputLine(answer, index)) + marks.suffix(analysis, index);
    const command = { ...link(title, 'showMoves', analysis.document.uri, index), tooltip: t('Show optimal moves') };
    return new vscode.CodeLens(analysis.range({ start, end: start }), command);
  });
}
