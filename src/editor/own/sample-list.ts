import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { titleOf, usageText } from '../../judge/wording';
import type { ProblemFiles } from '../../own/files';
import { hasStatements, withoutDraft } from '../../own/load-format';
import { readText } from '../../runner/sources';
import type { OwnAction, OwnContent } from '../../webview/messages';
import type { Checker } from '../checking/checker';
import { keptInputsFor, mayRun, reportUnsaved } from '../checking/environment';
import type { Result } from '../checking/result-files';
import type { Solution } from '../checking/solution-store';
import { isCurrent, readCurrent } from '../checking/source-watcher';
import { addBruteForce, describeInput } from './next-steps';

/** The part of the result view that only a problem of the user's own has: its samples, and the next step. */
export class SampleList {
  /** Of the samples that were run one by one, by their paths. */
  private readonly outcomes: Map<string, Result> = new Map();
  private isDescribed: boolean = false;

  constructor(
    private readonly checker: Checker,
    private readonly onChange: () => void,
  ) {}

  content(files: ProblemFiles): OwnContent {
    void this.catchUp(files);
    const samples = files.samples.map(({ input }) => {
      const report = this.outcomes.get(input)?.report;
      const mark =
        report?.verdict === 'accepted'
          ? report.stages[0]?.correct
            ? '✓'
            : t('no known answer')
          : report && `✗ ${titleOf(report)}`;
      return { name: basename(input), outcome: report && `${mark} · ${usageText(report)}` };
    });
    const canGenerate = this.isDescribed || files.helpers.gen.length > 0;
    const nextStep = !canGenerate
      ? samples.length === 0
        ? 'sample'
        : 'format'
      : files.helpers.brute.length === 0
        ? 'brute'
        : undefined;
    return { samples, nextStep };
  }

  async act(
    action: OwnAction,
    files: ProblemFiles,
    { uri, problemId }: Solution,
    viewColumn: vscode.ViewColumn,
  ): Promise<void> {
    const sample = 'name' in action ? files.samples.find(({ input }) => basename(input) === action.name) : undefined;
    switch (action.type) {
      case 'describeInput':
        return describeInput(files, viewColumn);
      case 'addBruteForce':
        return addBruteForce(files, uri, viewColumn);
      case 'addSample':
        await keptInputsFor({ uri, problemId })
          .add(action.input, action.answer.trim() === '' ? undefined : action.answer)
          .catch(reportUnsaved);
        if (mayRun()) void this.checker.check(uri, problemId);
        return this.onChange();
      case 'openSample':
        for (const path of [sample?.answer, sample?.input])
          if (path) await vscode.window.showTextDocument(vscode.Uri.file(path), { viewColumn, preview: false });
        return;
      case 'runSample': {
        const result =
          sample && mayRun() ? await this.checker.check(uri, problemId, { given: { path: sample.input } }) : undefined;
        if (sample && result) this.outcomes.set(sample.input, result);
        return this.onChange();
      }
    }
  }

  /** What needs the files' text is worked out after the page is drawn, which is then drawn again. */
  private async catchUp({ format }: ProblemFiles): Promise<void> {
    const isDescribed =
      format !== undefined && hasStatements(withoutDraft(await readText(format, readCurrent).catch(() => '')));
    let hasNews = isDescribed !== this.isDescribed;
    this.isDescribed = isDescribed;
    for (const [path, { snapshot }] of this.outcomes)
      if (!(await isCurrent(snapshot))) hasNews = this.outcomes.delete(path) || hasNews;
    if (hasNews) this.onChange();
  }
}
