import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as vscode from 'vscode';
import { ifPossible } from '../../core/if-possible';
import type { Accepted, Report } from '../../judge/report';
import type { Snapshot } from '../../worker/snapshot';

/** Version 2 had no number. Version 1 stored no results. */
const VERSION = 3;

/** A report, and the files that it is true of. */
export interface Result {
  readonly report: Report;
  readonly snapshot: Snapshot;
  /** All the files that a problem of the user's own then had. */
  readonly problemFiles?: readonly string[];
}

interface Stored extends Result {
  readonly version?: number;
}

/** Keeps each solution's result in the extension's own storage. A failing input can be too large for the workspace state. */
export class ResultFiles {
  private readonly folder: string;

  constructor(storage: vscode.Uri) {
    this.folder = join(storage.fsPath, 'results');
  }

  load(solution: vscode.Uri): Result | undefined {
    return ifPossible(() => migrated(JSON.parse(readFileSync(this.pathOf(solution), 'utf8')) as Stored));
  }

  /** If it cannot be written, the result still shows until the window is reloaded. */
  save(solution: vscode.Uri, result: Result | undefined): void {
    ifPossible(() => {
      // An old result must not outlive a newer one that could not be written.
      rmSync(this.pathOf(solution), { force: true });
      if (!result) return;
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(this.pathOf(solution), JSON.stringify({ version: VERSION, ...result }));
    });
  }

  private pathOf(solution: vscode.Uri): string {
    return join(this.folder, `${createHash('sha256').update(solution.toString()).digest('hex').slice(0, 32)}.json`);
  }
}

/** Undefined for what a later release has stored. */
function migrated({ version = 2, ...result }: Stored): Result | undefined {
  const { report } = result;
  if (version > VERSION) return undefined;
  if (version === VERSION || report.verdict !== 'accepted') return result;
  const { isWhole, ...rest } = report as Accepted & { isWhole: boolean };
  const hasGenerated = report.stages.some(({ id, correct }) => id !== 'sample' && id !== 'own' && correct > 0);
  return {
    ...result,
    report: { ...rest, coverage: { extent: !isWhole ? 'part' : hasGenerated ? 'whole' : 'samples' } },
  };
}
