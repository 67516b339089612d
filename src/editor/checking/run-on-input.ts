import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { type Report, hasRun } from '../../judge/report';
import { reportText } from '../../judge/report-text';
import { titleOf, usageText } from '../../judge/wording';
import { stemOf } from '../../own/files';
import { ownProblemId } from '../../own/problem-id';
import type { Problem } from '../../problems/problem';
import { valuesOf } from '../../problems/read';
import { findProblem } from '../../problems/registry';
import { identify } from '../../subjects/identify';
import { failurePrefix } from '../../subjects/kept-inputs';
import { openTabs, targetDocument } from '../documents';
import type { InputCommands } from '../inputs/commands';
import { type Choice, detailsChoice, notify, showIfSlow } from '../notifications';
import { problemOfInput } from '../own/inspections';
import { withoutIcons } from '../plain-text';
import { baseName, solutionBehind } from '../views';
import type { Checker } from './checker';
import type { CheckCommands } from './commands';
import { isSourceFile, mayRun, toolchainsFor } from './environment';
import type { Marks } from './marks';
import type { SolutionStore } from './solution-store';
import { readCurrent } from './source-watcher';

interface Context {
  readonly inputCommands: InputCommands;
  readonly checkCommands: CheckCommands;
  readonly store: SolutionStore;
  readonly checker: Checker;
  readonly marks: Marks;
}

/** Sets a solution's answers beside ours in an input document. */
export async function runOnInput(
  { inputCommands, checkCommands, store, checker, marks }: Context,
  uri?: vscode.Uri,
): Promise<void> {
  const document = mayRun() ? await targetDocument(uri) : undefined;
  if (document && problemOfInput(document)) {
    const path = document.uri.fsPath;
    return void (await checkCommands.check(document.uri, ownProblemId(stemOf(path)), { given: { path } }));
  }
  const analysis = document && (await inputCommands.solved(document.uri));
  const solution = analysis && (await solutionFor(analysis.document.uri, analysis.problem, store));
  if (!analysis || !solution || !mayRun(solution)) return;
  const { id } =
    (await identify(solution.fsPath, analysis.problem.id, toolchainsFor(solution), readCurrent)) ?? analysis.problem;
  const part = { given: { path: analysis.document.uri.path, cases: valuesOf(analysis.reading) } };

  const stopper = new AbortController();
  stopper.signal.addEventListener('abort', () => checker.cancel(solution));
  const checked = await showIfSlow(t('Running your solution'), stopper, () => checker.check(solution, id, part, true));
  if (!checked) return;
  const { report, snapshot } = checked.result;
  await marks.set(analysis, checked.marks, snapshot);
  if (!report.stages.some(hasRun)) return checkCommands.showResult(solution);
  announce(report, { title: t('Shrink the input'), run: () => checkCommands.check(solution, id, part) });
}

function announce(report: Report, shrink: Choice): void {
  const stderr = report.stderr ? [detailsChoice(t('Standard error'), report.stderr)] : [];
  if (report.verdict === 'accepted')
    notify('information', `${t('Right on this input')} · ${usageText(report)}`, ...stderr);
  else if (report.verdict === 'inconclusive')
    notify('warning', titleOf(report), detailsChoice(t('Show details'), reportText(report)), shrink);
  else notify('warning', `${titleOf(report)} · ${usageText(report)}`, shrink, ...stderr);
}

/** Asks only if more than one file could be meant. */
async function solutionFor(input: vscode.Uri, problem: Problem, store: SolutionStore): Promise<vscode.Uri | undefined> {
  const owner =
    solutionBehind(input) ?? store.all().findLast(({ uri }) => input.fsPath.startsWith(failurePrefix(uri.fsPath)))?.uri;
  if (owner) return owner;
  const couldSolve = (uri: vscode.Uri): boolean => {
    const known = store.get(uri);
    return known ? findProblem(known.problemId)?.game === problem.game : uri.scheme === 'file' && isSourceFile(uri);
  };
  const open = openTabs().flatMap((tab) => (tab.input instanceof vscode.TabInputText ? tab.input.uri : []));
  const checked = store
    .all()
    .map(({ uri }) => uri)
    .reverse();
  const candidates = [
    ...new Map([...open, ...checked].filter(couldSolve).map((uri) => [uri.toString(), uri])).values(),
  ];
  if (candidates.length === 1) return candidates[0];

  const items = candidates.map((uri) => ({
    label: withoutIcons(baseName(uri)),
    description: withoutIcons(vscode.workspace.asRelativePath(uri)),
    uri,
  }));
  const picked = await vscode.window.showQuickPick([...items, { label: t('From a file…'), uri: undefined }], {
    placeHolder: t('Which solution?'),
  });
  return picked && (picked.uri ?? (await vscode.window.showOpenDialog())?.[0]);
}
