import { t } from '@vscode/l10n';
import { abridged, withVisibleCharacters } from '../core/output-text';
import type { WrongTest } from '../core/cases';
import type { Spoken } from '../core/runs';
import { markedOutputs } from './marked-output';
import { type MarkedText, markedExcerpt } from '../core/marked-text';
import {
  type Counterexample,
  type LineMessage,
  type Place,
  type Report,
  type SampleRun,
  compilerLogOf,
  counterexampleOf,
  hasTried,
} from './report';
import {
  fromLine,
  headline,
  legalityQuestion,
  outcomeName,
  speakerName,
  stageName,
  stageText,
  toneOf,
  toneOfRun,
  turnsOnOutput,
  usageText,
  wrongTestName,
} from './wording';

const MOST_LINES = 30;
const MOST_COLUMNS = 400;
/** Only this much is printed of a large input, such as one that shows a timeout. */
const GLIMPSE_LINES = 4;
const GLIMPSE_COLUMNS = 60;

export type Tone = 'good' | 'bad' | 'doubtful' | 'strong' | 'faint';
export type Paint = (tone: Tone, text: string) => string;

export interface TextStyle {
  readonly paint?: Paint;
  readonly listsSamples?: boolean;
  /** Adds what each stage did. */
  readonly isVerbose?: boolean;
}

type TitledText = readonly [title: string, text: string | MarkedText];

/** The report as text, in the order of the result view. What a program printed cannot steer the terminal. */
export function reportText(report: Report, style: TextStyle = {}): string {
  const { paint = (_, text) => text, listsSamples = false, isVerbose = false } = style;
  const isPass = report.verdict === 'accepted';
  const { limits, location, samples = [] } = report;
  // Where the samples are listed, each shows its own standard error.
  const stderr = listsSamples && !counterexampleOf(report) ? undefined : report.stderr;
  const [failure, log] = [counterexampleOf(report), compilerLogOf(report)];
  const safe = withVisibleCharacters;
  function section(...[title, text]: TitledText): string {
    const { pieces, firstLine, goesOn, isExpected } = typeof text === 'string' ? unmarked(text) : text;
    const tone = isExpected ? 'good' : 'bad';
    const body = pieces.map((piece) => (piece.isWrong ? paint(tone, safe(piece.text)) : safe(piece.text))).join('');
    const rest = goesOn ? '\n…' : '';
    return `${paint('strong', `--- ${fromLine(title, firstLine)} ---`)}\n${body || t('(nothing)')}${rest}`;
  }
  const place = ({ file, line, code }: Place, text: string = ''): string =>
    paint('strong', safe(`${file}:${line}`)) + safe(text + (code ? `\n  ${line} | ${code}` : ''));
  const warning = (message: LineMessage): string =>
    `${paint('doubtful', t('Warning'))} ${place(message, `: ${message.text}`)}`;

  const sample = (run: SampleRun): string => {
    const isOutputNews = run.outcome !== 'right' && run.output !== '' && run.output !== failure?.actual;
    return [
      `${paint('strong', safe(run.name))}: ${paint(toneOfRun(run), outcomeName(run))} · ${usageText(run)}`,
      run.sentence && !report.notes.includes(run.sentence) && safe(run.sentence),
      isOutputNews &&
        (run.dialogue
          ? section(t('Dialogue'), dialogueText(run.dialogue))
          : section(t('Your output'), markedExcerpt(run.output, run.wrongWords ?? [], MOST_LINES))),
      ...wrongTestSections(isOutputNews ? run.wrongTest : undefined).map((titled) => section(...titled)),
      run.stderr && run.stderr !== stderr && section(t('Standard error'), bothEnds(run.stderr)),
    ]
      .filter(Boolean)
      .join('\n');
  };

  const warnings = (isLeading: boolean): string[] =>
    report.warnings.filter(({ leads = false }) => (leads && !isPass) === isLeading).map(warning);
  const sections = [
    [
      paint(toneOf(report), headline(report)),
      ...warnings(true),
      ...[...report.notes, report.nextStep?.sentence ?? []].flat().map(safe),
      ...(location ? [place(location)] : []),
    ].join('\n'),
    warnings(false).join('\n'),
    ...(failure ? counterexampleSections(report, failure).map(([title, text]) => section(title, text)) : []),
    log && section(t('Compiler messages'), abridged(log, 2 * MOST_LINES, MOST_COLUMNS).text),
    stderr && section(t('Standard error'), bothEnds(stderr)),
    listsSamples && samples.map(sample).join('\n'),
    report.remarks.map(safe).join('\n'),
    [
      ...report.stages
        .filter((stage) => isVerbose && hasTried(stage))
        .map((stage) => t('{0}: {1}', stageName(stage.id), stageText(stage))),
      ...(limits ? [t('Limits: {0} s, {1} MB.', limits.seconds, limits.megabytes)] : []),
      ...(report.stages.some(({ id }) => id !== 'own') ? [t('Seed: {0}', report.seed)] : []),
    ]
      .filter(() => isVerbose || !isPass)
      .map((line) => paint('faint', line))
      .join('\n'),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

/** Whether the text has only a glimpse of the input. */
export function isInputCut({ input, isShrunk }: Counterexample): boolean {
  return abridged(input, MOST_LINES, isShrunk ? 2 * MOST_COLUMNS : 2 * GLIMPSE_COLUMNS).isCut;
}

function counterexampleSections(report: Report, failure: Counterexample): TitledText[] {
  const { input, proof, unread, dialogue, wrongTest } = failure;
  const isLarge = isInputCut(failure);
  const sections: TitledText[] = [
    isLarge
      ? [
          t('Input, cut short ({0} characters in all)', input.length),
          abridged(input, GLIMPSE_LINES, GLIMPSE_COLUMNS).text,
        ]
      : [t('Input'), input.trimEnd()],
  ];
  if (unread) sections.push([t('Not sure that it is legal'), [legalityQuestion(), ...unread].join('\n- ')]);
  if (dialogue) return [...sections, [t('Dialogue'), dialogueText(dialogue)]];
  const { expected, actual } = markedOutputs(report, failure, MOST_LINES);
  if (expected && (turnsOnOutput(report) || !isLarge)) sections.push([t('Expected output'), expected]);
  if (turnsOnOutput(report) || (failure.actual !== '' && !isLarge)) sections.push([t('Your output'), actual]);
  sections.push(...wrongTestSections(wrongTest));
  if (proof.length > 0) sections.push([t('Optimal moves'), abridged(proof.join('\n'), MOST_LINES, MOST_COLUMNS).text]);
  return sections;
}

function wrongTestSections(test: WrongTest | undefined): TitledText[] {
  if (!test) return [];
  return [
    [wrongTestName(test), test.input],
    [t('Expected output of test {0}', test.number), test.expected],
    [t('Your output for test {0}', test.number), test.actual],
  ];
}

function unmarked(text: string): MarkedText {
  return { pieces: [{ text, isWrong: false }], firstLine: 1, isCut: false };
}

function dialogueText(lines: readonly Spoken[]): string {
  const width = Math.max(0, ...lines.map((line) => speakerName(line).length));
  return lines.map((line) => `${speakerName(line).padStart(width)} | ${line.text}`).join('\n');
}

/** A trace names its cause at its start or at its end. */
export function bothEnds(text: string): string {
  const lines = text.trimEnd().split('\n');
  const kept =
    lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES / 3), '…', ...lines.slice((-2 * MOST_LINES) / 3)] : lines;
  return abridged(kept.join('\n'), MOST_LINES + 1, MOST_COLUMNS).text;
}
