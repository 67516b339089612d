import { isUtf8 } from 'node:buffer';
import type { Build } from '../runner/program-builder';
import { diagnoseCrash } from './diagnosis/diagnose';
import { withoutRepeats } from './diagnosis/traces';
import { weigh } from './evidence';
import { printedBy, printedText } from './output';
import type { SampleRun } from './report';
import type { Trial } from './trial';

const MOST_OUTPUT_BYTES = 1 << 20;

export function sampleRunOf(trial: Trial, build: Build): SampleRun {
  const { test, run, answer, fault, mismatch } = trial;
  const shown = (bytes: Uint8Array): string => printedText(bytes.subarray(0, MOST_OUTPUT_BYTES));
  const { stderr, cpuMs, peakKb, dialogue } = run;
  const stdout = printedBy(run);
  return {
    name: test.name,
    outcome: outcomeOf(trial),
    sentence: fault === 'runtime-error' ? diagnoseCrash(run, build).sentence : mismatch?.sentence,
    output: shown(stdout),
    isWhole: stdout.length <= MOST_OUTPUT_BYTES && isUtf8(stdout) && !run.stoppedFor,
    dialogue: dialogue?.lines,
    wrongWords: mismatch?.wrongWords,
    wrongTest: mismatch?.wrongTest,
    computedAnswer:
      answer && !test.answer && !dialogue && mismatch?.doubt?.kind !== 'unsound' ? shown(answer) : undefined,
    stderr: withoutRepeats(stderr),
    cpuMs,
    peakKb,
  };
}

function outcomeOf(trial: Trial): SampleRun['outcome'] {
  const finding = weigh(trial);
  if (finding.kind === 'nothing') return trial.isRight ? 'right' : trial.isVoid ? 'illegal' : 'unknown';
  if (finding.kind === 'verdict') return finding.fault;
  const { ofAnswer } = finding;
  if (!ofAnswer) return 'illegal';
  return ({ 'nearly-right': 'doubtful', 'many-answers': 'different', unsound: 'unknown' } as const)[ofAnswer.kind];
}
