// The solution that a result screen is about, as the store has it at each moment.
import * as vscode from 'vscode';
import type { Part } from '../../judge/plan';
import type { Report } from '../../judge/report';
import type { DebugInput } from '../../setup/debuggee';
import type { ProblemRef } from '../../setup/identify';
import { mayRun, problemFor } from '../checking/environment';
import type { Solution } from '../checking/solution-store';
import { uriInTab } from '../documents';
import { isPanelTab } from '../panel/panel';
import type { Parts } from '../parts';
import type { SampleRuns } from './sample-cards';

export class ShownSolution {
  constructor(
    readonly uri: vscode.Uri,
    readonly parts: Parts,
  ) {}

  /** Undefined if it has never been checked, or is gone. */
  get solution(): Solution | undefined {
    return this.parts.store.get(this.uri);
  }

  get problem(): ProblemRef | undefined {
    return this.solution && problemFor(this.solution);
  }

  /** A failure shows as soon as it is known, while it is still being looked into. */
  get report(): Report | undefined {
    return this.solution?.progress?.report ?? this.solution?.result?.report;
  }

  get sampleRuns(): SampleRuns {
    const { progress, result, isStale } = this.solution ?? {};
    const finished = result?.report.samples ?? [];
    return progress || isStale
      ? { current: progress?.report?.samples ?? progress?.samples ?? [], older: finished }
      : { current: finished, older: [] };
  }

  /** Documents open where the source is, so that the result stays in sight. */
  get sourceColumn(): vscode.ViewColumn {
    const others = vscode.window.tabGroups.all.filter(({ tabs }) => !tabs.some(isPanelTab));
    const isSource = (tab: vscode.Tab): boolean => uriInTab(tab)?.toString() === this.uri.toString();
    return (others.find(({ tabs }) => tabs.some(isSource)) ?? others.at(0))?.viewColumn ?? vscode.ViewColumn.Beside;
  }

  async checkAgain(part?: Part): Promise<void> {
    await this.parts.sampleFiles.settled();
    if (!this.solution) await vscode.commands.executeCommand('blocksJudge.check', this.uri);
    else if (mayRun()) await this.parts.checker.check(this.uri, this.solution.problemId, part);
  }

  async debug(input: DebugInput): Promise<void> {
    await this.parts.sampleFiles.settled();
    if (this.solution) await this.parts.debugging.start(this.solution, input, this.sourceColumn);
  }
}
