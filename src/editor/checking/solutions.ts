import * as vscode from 'vscode';
import type { Problem } from '../../problems/problem';
import { STAGE_IDS, stageName } from '../../judge/stages';
import { problems } from '../../problems/registry';
import { withoutIcons } from '../plain-text';
import { baseName } from '../views';
import { watchSource } from './source-watch';

const MEMORY_KEY = 'solutions';

export interface CheckedSolution {
  readonly uri: vscode.Uri;
  readonly problem: Problem;
  readonly item: vscode.TestItem;
}

/** The solutions in the Testing view, and the problem that each solves. Remembered for the workspace. */
export class Solutions implements vscode.Disposable {
  private readonly byId: Map<string, CheckedSolution & { readonly watch: vscode.Disposable }> = new Map();
  private readonly saved: vscode.EventEmitter<CheckedSolution> = new vscode.EventEmitter();
  readonly onDidSave: vscode.Event<CheckedSolution> = this.saved.event;

  constructor(
    private readonly controller: vscode.TestController,
    private readonly memory: vscode.Memento,
  ) {
    for (const [id, problemId] of Object.entries(memory.get<Record<string, string>>(MEMORY_KEY, {}))) {
      const problem = problems.find((candidate) => candidate.id === problemId);
      if (problem) this.add(vscode.Uri.parse(id), problem);
    }
  }

  /** The most recently checked comes last. */
  all(): CheckedSolution[] {
    return [...this.byId.values()];
  }

  get(uri: vscode.Uri | undefined): CheckedSolution | undefined {
    return uri && this.byId.get(uri.toString());
  }

  add(uri: vscode.Uri, problem: Problem): CheckedSolution {
    const id = uri.toString();
    const item = this.get(uri)?.item ?? this.createItem(uri);
    item.description = problem.name;
    this.byId.get(id)?.watch.dispose();
    this.byId.delete(id);
    const solution = { uri, problem, item };
    const watch = watchSource(uri, (isSaved) => {
      this.controller.invalidateTestResults(item);
      if (isSaved) this.saved.fire(solution);
    });
    this.byId.set(id, { ...solution, watch });
    this.remember();
    return solution;
  }

  remove(uri: vscode.Uri): void {
    const id = uri.toString();
    this.byId.get(id)?.watch.dispose();
    this.byId.delete(id);
    this.controller.items.delete(id);
    this.remember();
  }

  dispose(): void {
    this.saved.dispose();
    for (const { watch } of this.byId.values()) watch.dispose();
  }

  private createItem(uri: vscode.Uri): vscode.TestItem {
    const item = this.controller.createTestItem(uri.toString(), withoutIcons(baseName(uri)), uri);
    item.range = new vscode.Range(0, 0, 0, 0);
    item.children.replace(
      STAGE_IDS.map((id, order) =>
        Object.assign(this.controller.createTestItem(id, stageName(id), uri), { sortText: String(order) }),
      ),
    );
    this.controller.items.add(item);
    return item;
  }

  private remember(): void {
    void this.memory.update(
      MEMORY_KEY,
      Object.fromEntries([...this.byId].map(([id, { problem }]) => [id, problem.id])),
    );
  }
}
