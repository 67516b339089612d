import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { STAGE_IDS, type StageId } from '../../judge/report';
import { reportText } from '../../judge/report-text';
import { stageName } from '../../judge/wording';
import { nameOf } from '../../setup/identify';
import { withoutIcons } from '../plain-text';
import { Subscriber } from '../subscriber';
import { baseName } from '../views';
import type { CheckRunner } from './check-runner';
import type { CheckCommands } from './commands';
import { mayRun, problemFor } from './environment';
import { type TestRow, rowsOf, rowsOfRun } from './rows';
import type { RunOnSave } from './run-on-save';
import type { Solution, SolutionStore } from './solution-store';

/** Shows the store in the Testing view, and turns its buttons into checks. */
export class TestingView extends Subscriber {
  private readonly controller: vscode.TestController = vscode.tests.createTestController('blocksJudge', 'Blocks Judge');
  private readonly profile: vscode.TestRunProfile;
  /** An icon can only be set through a run. These are the runs of the checks that are under way. */
  private readonly runs: Map<string, vscode.TestRun> = new Map();
  private readonly drawn: Map<string, Solution> = new Map();

  constructor(
    private readonly store: SolutionStore,
    private readonly checker: CheckRunner,
    private readonly commands: CheckCommands,
    private readonly runOnSave: RunOnSave,
  ) {
    super();
    const { Run } = vscode.TestRunProfileKind;
    this.profile = this.controller.createRunProfile(t('Check'), Run, this.handle.bind(this), true, undefined, true);
    this.subscriptions.push(
      this.controller,
      store.onDidChange((uri) => this.draw(uri)),
    );
    for (const { uri } of store.all()) this.draw(uri);
  }

  private async handle(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    if (!mayRun()) return;
    const stagesOf = ({ uri }: Solution): StageId[] => {
      const item = this.controller.items.get(uri.toString());
      return STAGE_IDS.filter((id) => {
        const covers = (chosen: vscode.TestItem): boolean => chosen === item || chosen === item?.children.get(id);
        return (request.include?.some(covers) ?? true) && !request.exclude?.some(covers);
      });
    };
    if (request.continuous) return this.runOnSave.during(token, (solution) => stagesOf(solution).length > 0);

    this.runOnSave.expectSavingForTests();
    const wanted = this.store.all().filter((solution) => stagesOf(solution).length > 0);
    const checks = wanted.map((solution) => {
      const { uri, problemId } = solution;
      const stageIds = stagesOf(solution);
      this.startRun(uri, request);
      return this.checker.check(uri, problemId, stageIds.length < STAGE_IDS.length ? { stageIds } : undefined);
    });
    if (wanted.length === 1) await this.commands.showResult(wanted[0].uri);
    await Promise.all(checks);
  }

  private draw(uri: vscode.Uri): void {
    const id = uri.toString();
    const [solution, before] = [this.store.get(uri), this.drawn.get(id)];
    if (!solution) {
      this.endRun(id);
      this.drawn.delete(id);
      return this.controller.items.delete(id);
    }
    this.drawn.set(id, solution);
    const item = this.controller.items.get(id) ?? this.createItem(uri);
    const rows = rowsOf(solution);
    item.description = withoutIcons(`${rows.solution.text} · ${nameOf(problemFor(solution))}`);
    item.children.forEach((child) => (child.description = rows.stages.get(child.id as StageId)?.text));

    const { result, progress, isStale } = solution;
    if (progress || before?.progress) this.record(item, solution);
    else if (result !== before?.result || (before?.isStale && !isStale))
      // No check is behind this run. It only gives the rows their icons back, as after a reload.
      this.record(item, { ...solution, stageIds: undefined }, t('Earlier result'));
    if (isStale && !progress) this.controller.invalidateTestResults(item);
  }

  private record(item: vscode.TestItem, solution: Solution, name?: string): void {
    const { uri, result, progress, wasCancelled } = solution;
    const request = new vscode.TestRunRequest([item], undefined, this.profile);
    const run = this.runs.get(item.id) ?? this.startRun(uri, request, name);
    const text = !progress && !wasCancelled && result ? reportText(result.report, { isVerbose: true }) : '';
    for (const [id, row] of rowsOfRun(solution)) mark(run, (id && item.children.get(id)) ?? item, row, text);
    run.appendOutput(text.replaceAll('\n', '\r\n'));
    if (!progress) this.endRun(item.id);
  }

  private startRun(uri: vscode.Uri, request: vscode.TestRunRequest, name?: string): vscode.TestRun {
    this.endRun(uri.toString());
    // The store is what lasts, so VS Code need not keep these.
    const run = this.controller.createTestRun(request, name, false);
    run.token.onCancellationRequested(() => this.runs.get(uri.toString()) === run && this.checker.cancel(uri));
    this.runs.set(uri.toString(), run);
    return run;
  }

  private endRun(id: string): void {
    const run = this.runs.get(id);
    this.runs.delete(id);
    run?.end();
  }

  /** The items get no range, or VS Code would put their icons on line 1 of the source. */
  private createItem(uri: vscode.Uri): vscode.TestItem {
    const item = this.controller.createTestItem(uri.toString(), withoutIcons(baseName(uri)), uri);
    item.children.replace(
      STAGE_IDS.map((id, order) =>
        Object.assign(this.controller.createTestItem(id, stageName(id), uri), { sortText: String(order) }),
      ),
    );
    this.controller.items.add(item);
    return item;
  }
}

function mark(run: vscode.TestRun, item: vscode.TestItem, { state }: TestRow, report: string): void {
  if (state === 'failed' || state === 'errored') run[state](item, item.parent ? [] : new vscode.TestMessage(report));
  else run[state](item);
}
