// What the result view shows of a problem's samples: their files as they are now, and how each last ran.
import { basename } from 'node:path';
import { decode } from '../../core/decode';
import { ifPossible } from '../../core/log';
import { abridged } from '../../core/output-text';
import { settingNameOf } from '../../format/settings';
import { type MarkedText, markedExcerpt } from '../../core/marked-text';
import type { SampleRun } from '../../judge/report';
import { bothEnds } from '../../judge/report-text';
import { outcomeName, toneOfRun, usageText } from '../../judge/wording';
import { type ProblemFiles, needsAnswers, nextSampleOf } from '../../own/files';
import { DRAFT_LINE, hasStatements } from '../../own/load-format';
import { readStart } from '../../runner/sources';
import type { CardRun, CardText, OwnContent } from '../../webview/messages';
import { unsavedAt } from '../documents';

/** A longer file is edited in an editor. */
const LONGEST_EDITABLE = 8192;
const LONGEST_FORMAT = 64 << 10;
const [MOST_LINES, MOST_COLUMNS] = [12, 160];

/** The view is drawn many times during a check, and an output may be long. */
const excerpts: WeakMap<SampleRun, MarkedText> = new WeakMap();

export interface SampleRuns {
  readonly current: readonly SampleRun[];
  /** Of files that have changed since, or of the check before the one that is under way. */
  readonly older: readonly SampleRun[];
}

export function ownContentOf(
  files: ProblemFiles,
  { current, older }: SampleRuns,
  deleted: string | undefined,
): OwnContent {
  const samples = files.samples.map(({ input, answer }) => {
    const name = basename(input);
    const run = [...current, ...older].find((each) => each.name === name);
    return {
      name,
      path: input,
      input: cardTextOf(input),
      answer: answer === undefined ? undefined : cardTextOf(answer),
      run: run && cardRunOf(run, !current.includes(run)),
    };
  });
  const path = nextSampleOf(files.stem);
  const formatText = files.format === undefined ? '' : startOf(files.format, LONGEST_FORMAT);
  const isGeneratorOnly = formatText.split('\n').some((line) => settingNameOf(line) === 'inputs');
  return {
    samples,
    blank: { name: basename(path), path, input: { text: '', isCut: false } },
    deleted: deleted && basename(deleted),
    isInteractive: files.helpers.interactor.length > 0,
    needsAnswers: needsAnswers(files),
    trustsFormat: hasStatements(formatText) && !isGeneratorOnly && files.helpers.validator.length === 0,
    nextStep: nextStepOf(files, formatText),
  };
}

function nextStepOf(files: ProblemFiles, formatText: string): OwnContent['nextStep'] {
  const { samples, helpers } = files;
  if (DRAFT_LINE.test(formatText)) return 'confirm';
  if (!hasStatements(formatText) && helpers.gen.length === 0) return samples.length === 0 ? 'sample' : 'format';
  return helpers.brute.length === 0 && needsAnswers(files) ? 'brute' : undefined;
}

function cardRunOf(run: SampleRun, isStale: boolean): CardRun {
  const stderr = bothEnds(run.stderr);
  const output = excerpts.get(run) ?? markedExcerpt(run.output, run.wrongWords ?? [], MOST_LINES);
  excerpts.set(run, output);
  return {
    title: outcomeName(run),
    tone: toneOfRun(run),
    usage: usageText(run),
    sentence: run.sentence,
    output,
    wrongTest: run.wrongTest,
    dialogue: run.dialogue,
    stderr: { text: stderr, isCut: stderr !== run.stderr.trimEnd() },
    computedAnswer: run.computedAnswer && abridged(run.computedAnswer, MOST_LINES, MOST_COLUMNS).text,
    canBeAnswer: !isStale && run.isWhole && run.output.trim() !== '' && ['unknown', 'right'].includes(run.outcome),
    isStale,
  };
}

/** Text that is not UTF-8 counts as cut too, since editing it here would lose its bytes. */
function cardTextOf(path: string): CardText {
  const text = startOf(path, 4 * LONGEST_EDITABLE).replace(/\r\n?/g, '\n');
  return text.length > LONGEST_EDITABLE || text.includes('\ufffd')
    ? { text: abridged(text, MOST_LINES, MOST_COLUMNS).text, isCut: true }
    : // The last line break is implied, unless an empty line would go with it.
      { text: text.replace(/(?<=[^\n])\n$/, ''), isCut: false };
}

/** Empty if it cannot be read. */
function startOf(path: string, mostBytes: number): string {
  return unsavedAt(path)?.getText().slice(0, mostBytes) ?? ifPossible(() => decode(readStart(path, mostBytes))) ?? '';
}
