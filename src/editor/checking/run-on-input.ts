import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { type Report, hasRun } from '../../judge/report';
import { reportText } from '../../judge/report-text';
import { titleOf, usageText } from '../../judge/wording';
import { stemOf } from '../../own/files';
import { ownProblemId } from '../../own/problem-id';
import type { BuiltInProblem } from '../../problems/problem';
import { valuesOf } from '../../problems/read';
import { findProblem } from '../../problems/registry';
import { failurePrefix } from '../../setup/kept-inputs';
import { openTabs, targetDocument, uriInTab } from '../documents';
import { solvedInput } from '../inputs/commands';
import { type NotificationButton, detailsButton, notify, runTask } from '../notifications';
import { problemOfInput } from '../own/inspections';
import type { Parts } from '../parts';
import { withoutIcons } from '../plain-text';
import { pickFile } from '../prompts';
import { baseName, solutionBehind } from '../views';
import type { CheckCommands } from './commands';
import { identifyCurrent, isSourceFile, mayRun } from './environment';
import type { SolutionStore } from './solution-store';

/** Sets a solution's answers beside ours in an input document. */
export async function runOnInput(parts: Parts, checkCommands: CheckCommands, uri?: vscode.Uri): Promise<void> {
  const { store, checker, marks } = parts;
  const document = mayRun() ? await targetDocument(uri) : undefined;
  if (document && problemOfInput(document)) {
    const path = document.uri.fsPath;
    return void (await checkCommands.check(document.uri, ownProblemId(stemOf(path)), { given: { path } }));
  }
  const analysis = document && (await solvedInput(parts, document));
  const solution = analysis && (await solutionFor(analysis.document.uri, analysis.problem, store));
  if (!analysis || !solution || !mayRun(solution)) return;
  const { id } = (await identifyCurrent(solution, analysis.problem.id)) ?? analysis.problem;
  const part = { given: { path: analysis.document.uri.path, cases: valuesOf(analysis.reading) } };

  const task = { title: t('Running your solution'), failure: t('The check stopped unexpectedly.') };
  const checked = await runTask(task, (signal) => {
    signal.addEventListener('abort', () => checker.cancel(solution));
    return checker.check(solution, id, part, true);
  });
  if (!checked) return;
  const { report, snapshot } = checked.result;
  await marks.set(analysis, checked.marks, snapshot);
  if (!report.stages.some(hasRun)) return checkCommands.showResult(solution);
  announce(report, { title: t('Shrink the input'), run: () => checkCommands.check(solution, id, part) });
}

function announce(report: Report, shrink: NotificationButton): void {
  const stderr = report.stderr ? [detailsButton(t('Standard error'), report.stderr)] : [];
  if (report.verdict === 'accepted')
    notify('information', `${t('Right on this input')} · ${usageText(report)}`, ...stderr);
  else if (report.verdict === 'inconclusive')
    notify('warning', titleOf(report), detailsButton(t('Show details'), reportText(report)), shrink);
  else notify('warning', `${titleOf(report)} · ${usageText(report)}`, shrink, ...stderr);
}

/** Asks only if more than one file could be meant. */
async function solutionFor(
  input: vscode.Uri,
  problem: BuiltInProblem,
  store: SolutionStore,
): Promise<vscode.Uri | undefined> {
  const owner =
    solutionBehind(input) ?? store.all().findLast(({ uri }) => input.fsPath.startsWith(failurePrefix(uri.fsPath)))?.uri;
  if (owner) return owner;
  const couldSolve = (uri: vscode.Uri): boolean => {
    const known = store.get(uri);
    return known ? findProblem(known.problemId)?.game === problem.game : uri.scheme === 'file' && isSourceFile(uri);
  };
  const open = openTabs().flatMap((tab) => uriInTab(tab) ?? []);
  const checked = store.all().map(({ uri }) => uri);
  const byAddress = new Map([...open, ...checked.reverse()].map((uri) => [uri.toString(), uri]));
  const candidates = [...byAddress.values()].filter(couldSolve);
  if (candidates.length === 1) return candidates[0];

  const items = candidates.map((uri) => ({
    label: withoutIcons(baseName(uri)),
    description: withoutIcons(vscode.workspace.asRelativePath(uri)),
    uri,
  }));
  const picked = await vscode.window.showQuickPick([...items, { label: t('From a file…'), uri: undefined }], {
    placeHolder: t('Which solution?'),
  });
  return picked && (picked.uri ?? pickFile());
}
