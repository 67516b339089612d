import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as vscode from 'vscode';
import type { Report } from '../../judge/report';
import type { Snapshot } from './source-watcher';

/** A report, and the files that it is true of. */
export interface Result {
  readonly report: Report;
  readonly snapshot: Snapshot;
}

/** Keeps each solution's result in the extension's own storage. A failing input can be too large for the workspace state. */
export class ResultFiles {
  private readonly folder: string;

  constructor(storage: vscode.Uri) {
    this.folder = join(storage.fsPath, 'results');
  }

  load(solution: vscode.Uri): Result | undefined {
    try {
      return JSON.parse(readFileSync(this.pathOf(solution), 'utf8')) as Result;
    } catch {
      return undefined;
    }
  }

  save(solution: vscode.Uri, result: Result | undefined): void {
    try {
      // An old result must not outlive a newer one that could not be written.
      rmSync(this.pathOf(solution), { force: true });
      if (!result) return;
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(this.pathOf(solution), JSON.stringify(result));
    } catch {
      // The result still shows until the window is reloaded.
    }
  }

  private pathOf(solution: vscode.Uri): string {
    return join(this.folder, `${createHash('sha256').update(solution.toString()).digest('hex').slice(0, 32)}.json`);
  }
}
