// Says in sentences what went wrong. Each must be true in every case that reaches it.
import { t } from '@vscode/l10n';
import { countOfCases } from '../core/counts';
import type { Limits } from '../core/limits';
import { MOST_STALE_EXCHANGES, type NamedFiles, timeOf } from '../core/runs';
import type { Timing } from './trend';
import type { Failure } from './failures';
import type { Investigation } from './investigate';

/** What else is known of the check. */
export interface Background {
  readonly limits: Limits;
  /** How many cases were answered correctly. */
  readonly correct: number;
  /** Whether no run at all kept within the memory limit. */
  readonly isAlwaysTooLarge: boolean;
  /** A second limit, broken later. */
  readonly other?: Failure;
  readonly files?: NamedFiles;
  readonly language?: string;
}

const LINE_FEED = 10;

const FLUSHES: Record<string, string | undefined> = {
  c: 'fflush(stdout)',
  cpp: 'cout << endl, fflush(stdout)',
  python: 'print(…, flush=True)',
  java: 'out.flush()',
  go: 'writer.Flush()',
  rust: 'out.flush()',
};

export function explain(seen: Investigation, context: Background): string[] {
  const notes = faultNotes(seen, context);
  const { files } = context;
  const { name, file } = seen.failure.test;
  if (file === 'shrunk') notes.push(t('This input was shrunk from {0}, which fails too.', name));
  else if (file && !notes.some((note) => note.includes(name))) notes.push(t('The input is {0}.', name));
  if (files && seen.failure.run.stdout.length === 0)
    notes.push(
      t('This problem is read from {0} and written to {1}, and nothing was written there.', files.input, files.output),
    );
  if (seen.isErratic)
    notes.push(
      seen.failure.run.dialogue
        ? t('The dialogue does not always end alike on this input, so the program or the interactor varies by itself.')
        : t(
            'The program answers differently on the same input. Look for an uninitialized variable, an index out of range, or randomness.',
          ),
    );
  if (seen.passesAlone)
    notes.push(t('Each of these cases passes alone. Something is probably not reset between cases.'));
  if (seen.shrinking === 'out-of-time') notes.push(t('Shrinking ran out of time, so a smaller input may fail too.'));
  if (seen.shrinking === 'gave-up') notes.push(t('Shrinking could not get further, but a smaller input may fail too.'));
  if (seen.shrinking === 'by-chance') notes.push(seen.failure.test.offers?.caveat ?? '');
  if (seen.shrinking === 'forgone')
    notes.push(t('The input was not shrunk, since the format is in doubt and a smaller one might not be legal.'));
  return notes;
}

function faultNotes(seen: Investigation, context: Background): string[] {
  const { fault, mismatch, run, isRight } = seen.failure;
  const cause = seen.diagnosis ? [seen.diagnosis.sentence] : [];
  switch (fault) {
    case 'time-limit':
      return timeNotes(seen, context);
    case 'memory-limit':
      return memoryNotes(seen.failure, context);
    case 'output-limit':
      return run.stoppedFor === 'files'
        ? [t('The program was stopped for writing hundreds of megabytes to files. Look for a loop that never ends.')]
        : [t('The program printed far more than the answers. Look for a loop that never ends.')];
    case 'undefined-behavior':
      return [
        ...cause,
        isRight
          ? t(
              'No wrong answer came of it here, and a judge may still accept it. With another compiler, it can give a wrong answer or a crash.',
            )
          : t('It is not known whether the output is right.'),
      ];
    default:
      return [...(mismatch ? [mismatch.sentence] : []), ...cause];
  }
}

function timeNotes(
  { failure, trend, shrinking }: Investigation,
  { limits, correct, language = '' }: Background,
): string[] {
  const { run, test, stage } = failure;
  const sized = (size: number): string => test.growth?.describe(size) ?? '';
  const timed = ({ size, ms }: Timing): string => t('{0} s for {1}', seconds(ms), sized(size));
  const broken = t('It broke the time limit of {0} s on: {1}.', limits.seconds, test.name);
  const record = correct > 0 ? [t('It answered {0} correctly, and none wrongly.', countOfCases(correct))] : [];

  const lastByte = run.dialogue?.said.at(-1);
  if (run.stoppedFor === 'deadlock' && lastByte !== undefined && lastByte !== LINE_FEED)
    return [
      t('The program and the interactor were waiting for each other. The last line of the program has no line break.'),
    ];
  if (run.stoppedFor === 'deadlock')
    return [
      t('The program and the interactor were waiting for each other. The output was probably not flushed.'),
      FLUSHES[language]
        ? t('End each line with a line break, and flush it: {0}.', FLUSHES[language])
        : t('End each line with a line break, and write it at once.'),
      t('If it does that, it says less or reads more than the interactor expects.'),
    ];
  if (run.stoppedFor === 'idle') {
    const sentence = t(
      'It was stopped after {0} s by the clock, having used {1} s of CPU time. It was waiting for something, such as a key, a sleep or a lock.',
      seconds(run.wallMs),
      seconds(timeOf(run)),
    );
    return [sentence, broken];
  }
  if (run.stoppedFor === 'circling')
    return [
      t(
        'It goes in circles: it was stopped after {0} questions in a row that it had asked before, with the same answers.',
        MOST_STALE_EXCHANGES,
      ),
    ];
  if (test.ifSlow) return [broken, test.ifSlow, ...record];
  if (trend?.kind === 'exponential')
    return [t('Its time grows exponentially: {0}, but {1}.', timed(trend.from), timed(trend.to)), ...record, broken];
  if (trend?.kind === 'polynomial') {
    const isNearlyInTime = trend.size >= (test.growth?.size ?? 0) / 3;
    const caveat = test.growth?.caveat && isNearlyInTime ? [test.growth.caveat] : [];
    return [
      t('It is too slow on large input. On input of this kind it is in time up to about {0}.', sized(trend.size)),
      ...record,
      broken,
      ...caveat,
    ];
  }
  if (!run.stoppedFor)
    return [t('It needed {0} s, which is just over the limit.', seconds(timeOf(run))), ...record, broken];
  if (stage.id === 'sample')
    return [
      t(
        'It does not finish even on the sample within {0} s. Look for an endless loop, reading past the end of the input, or a search that repeats its work.',
        limits.seconds,
      ),
    ];
  if (shrinking === 'finished' || shrinking === 'gave-up')
    return [
      t(
        'It does not finish on this input within {0} s. Look for a loop whose condition never changes, or a search that repeats its work.',
        limits.seconds,
      ),
      ...record,
    ];
  const quick = trend
    ? [
        t(
          'It is quick on input of this kind up to {0}. Look for an endless loop that only larger input reaches.',
          sized(trend.size),
        ),
      ]
    : [];
  return [broken, ...quick, ...record];
}

function memoryNotes({ run, test }: Failure, { limits, correct, isAlwaysTooLarge, other }: Background): string[] {
  const used =
    run.peakKb !== undefined && run.peakKb > limits.megabytes * 1024 ? Math.ceil(run.peakKb / 1024) : undefined;
  const notes = [
    isAlwaysTooLarge
      ? t(
          'It breaks the memory limit of {0} MB on every input that was tried. Look for a table that is larger than it need be.',
          limits.megabytes,
        )
      : t('It broke the memory limit of {0} MB on: {1}.', limits.megabytes, test.name),
  ];
  if (used !== undefined)
    notes.push(
      run.stoppedFor
        ? t('It was stopped at {0} MB, counting any process that it started.', used)
        : t('It used {0} MB on this input.', used),
    );
  if (correct > 0) notes.push(t('It answered {0} correctly, and none wrongly.', countOfCases(correct)));
  if (other?.fault === 'time-limit')
    notes.push(t('It also broke the time limit of {0} s on: {1}.', limits.seconds, other.test.name));
  return notes;
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(ms < 100 ? 3 : 2);
}
