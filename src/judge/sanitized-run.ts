// The run of a stage on the sanitized copy, and what is to be said of a copy that checks less or does not work.
import { t } from '@vscode/l10n';
import { endedNormally } from '../core/runs';
import { Seen } from '../core/seen';
import type { Thoroughness } from '../runner/sanitizers';
import type { CheckContext } from './context';
import type { StageResult } from './report';
import { StageRun } from './run-stage';
import type { Stage } from './stage';

interface Findings {
  thoroughness?: Thoroughness;
  isUnfinished?: boolean;
}

export class SanitizedRun extends StageRun {
  /** This starts the copy's build. */
  constructor(
    context: CheckContext,
    stage: Stage,
    onTrial: () => void,
    private readonly findings: Findings = {},
  ) {
    super(context, stage, {
      referee: Promise.resolve(context.sanitized?.()).then((copy) => {
        findings.thoroughness = copy?.thoroughness;
        return copy?.referee;
      }),
      tried: new Seen(),
      onTrial: ({ run, fault }) => {
        findings.isUnfinished ||= this.isInCore && !fault && !endedNormally(run);
        onTrial();
      },
    });
  }

  override get works(): boolean {
    const { unverified, fault } = this.result(true);
    return (
      this.findings.thoroughness !== undefined && (!this.findings.isUnfinished || unverified > 0 || fault !== undefined)
    );
  }

  override get shortfalls(): string[] {
    const { thoroughness = 'all', isUnfinished } = this.findings;
    if (!this.works)
      return [t("Undefined behavior was not looked for, since this compiler's checks for it do not work here.")];
    const lacks = {
      all: [],
      'arrays-and-overflow': t(
        "This compiler's sanitizer libraries are missing or do not work. Array indexes and signed overflow were checked, but not pointers or allocated memory.",
      ),
      overflow: t(
        "This compiler's sanitizer libraries are missing or do not work. Signed overflow was checked, but not indexes, pointers or allocated memory.",
      ),
    };
    return [
      lacks[thoroughness],
      isUnfinished ? t('The search for undefined behavior did not finish on some inputs.') : [],
    ].flat();
  }

  /** The copy's time and memory mean nothing. */
  override result(isLast: boolean): StageResult {
    return { ...super.result(isLast), cpuMs: undefined, peakKb: undefined, skipped: undefined };
  }
}
