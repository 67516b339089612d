import { isUtf8 } from 'node:buffer';
import type { Build } from '../runner/workshop';
import { diagnoseCrash } from './diagnosis/diagnose';
import { withoutRepeats } from './diagnosis/traces';
import { printedBy, printedText } from './output';
import type { SampleRun } from './report';
import type { Trial } from './trial';

const MOST_OUTPUT_BYTES = 1 << 20;

export function sampleRunOf({ test, run, answer, fault, isRight, isVoid, mismatch }: Trial, build: Build): SampleRun {
  const shown = (bytes: Uint8Array): string => printedText(bytes.subarray(0, MOST_OUTPUT_BYTES));
  const { stderr, cpuMs, peakKb, dialogue } = run;
  const stdout = printedBy(run);
  return {
    name: test.name,
    outcome: fault ?? (isRight ? 'right' : mismatch ? 'doubtful' : isVoid ? 'illegal' : 'unknown'),
    sentence: fault === 'runtime-error' ? diagnoseCrash(run, build).sentence : mismatch?.sentence,
    output: shown(stdout),
    isWhole: stdout.length <= MOST_OUTPUT_BYTES && isUtf8(stdout) && !run.stoppedFor,
    dialogue: dialogue?.lines,
    wrongWords: mismatch?.wrongWords,
    computedAnswer: answer && !test.answer && !dialogue ? shown(answer) : undefined,
    stderr: withoutRepeats(stderr),
    cpuMs,
    peakKb,
  };
}
