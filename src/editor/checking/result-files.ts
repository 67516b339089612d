import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as vscode from 'vscode';
import { ifPossible } from '../../core/log';
import type { Accepted, Report } from '../../judge/report';
import type { Snapshot } from '../../worker/snapshot';

/** Version 2 had no number. Version 1 stored no results. */
const VERSION = 4;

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
  if (version > VERSION) return undefined;
  const report = version < 3 ? withCoverage(result.report) : result.report;
  return { ...result, report: version < 4 ? withSuspicion(report) : report };
}

/** Version 2 only said whether a pass was whole. */
function withCoverage(report: Report): Report {
  if (report.verdict !== 'accepted') return report;
  const { isWhole, ...rest } = report as Accepted & { isWhole: boolean };
  const hasGenerated = report.stages.some(({ id, correct }) => id !== 'sample' && id !== 'own' && correct > 0);
  return { ...rest, coverage: { extent: !isWhole ? 'part' : hasGenerated ? 'whole' : 'samples' } };
}

/** Version 3 gave a verdict on an input that might not be legal, and listed the rules that were in doubt. */
function withSuspicion(report: Report): Report {
  if (report.verdict === 'accepted' || report.verdict === 'compile-error' || report.verdict === 'inconclusive')
    return report;
  if (!report.counterexample.unread) return report;
  const stages = report.stages.map((stage) => (stage.fault ? { ...stage, isSuspected: true } : stage));
  return { ...report, stages, verdict: 'inconclusive', suspected: report.verdict, doubt: 'format' };
}
