import { t } from '@vscode/l10n';
import { answerText, printOutput, printedAnswers, wrongCases } from '../problems/output';
import { bestPlayOf, listMoves } from '../core/play';
import type { Problem } from '../problems/problem';
import { countOfCases, isLegal } from '../problems/read';
import type { Measured } from './meter';
import type { Program } from './program';
import type { Trial } from './referee';
import type { Failure } from './run-stage';
import { hasUnguardedFreopen } from './source-text';
import type { StageId } from './stages';
import { isOverLimit } from './verdicts';

const MOST_OUTPUT_SHOWN = 4096;

export interface Counterexample {
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
  readonly stderr: string;
  readonly stage: StageId;
  /** False if the failure needs input that the statement forbids, so that it proves nothing. */
  readonly isLegal: boolean;
  /** The first case with a wrong value, counted from 0. */
  readonly wrongCase?: number;
  /** Sentences about what went wrong. */
  readonly notes: readonly string[];
  /** The optimal moves of the wrong case, as text. */
  readonly proof: readonly string[];
}

interface Observations {
  readonly correct: number;
  readonly isErratic: boolean;
  readonly passesAlone: boolean;
}

export function explain(problem: Problem, program: Program, failure: Failure, seen: Observations): Counterexample {
  const { cases, answers, run, verdict } = failure.trial;
  const printed = printedAnswers(run.stdout, cases.length);
  const wrongCase = verdict === 'wrong-answer' ? wrongCases(printed, answers).at(0) : undefined;
  const legal = isLegal(problem, cases);

  const notes = isOverLimit(verdict)
    ? limitNotes(program, failure, seen.correct)
    : [faultNote(problem, failure.trial, wrongCase, printed)];
  if (seen.isErratic)
    notes.push(
      t(
        'The program answers differently on the same input. Look for an uninitialized variable, an index out of range, or randomness.',
      ),
    );
  if (seen.passesAlone)
    notes.push(t('Each of these cases passes alone. Something is probably not reset between cases.'));
  if (seen.correct === 0 && hasUnguardedFreopen(program.source)) {
    notes.push(
      t(
        'The program calls freopen, so it does not use standard input and output. Put the call between #ifndef ONLINE_JUDGE and #endif.',
      ),
    );
  }
  if (!legal)
    notes.unshift(
      t(
        "This input breaks the judge's limits, and no legal input was found that fails in the same way. It does not show that the solution is wrong.",
      ),
    );

  const expected = printOutput(answers);
  const shown = verdict === 'output-limit' ? MOST_OUTPUT_SHOWN : expected.length + MOST_OUTPUT_SHOWN;
  const hasProof = wrongCase !== undefined && legal;
  return {
    input: problem.format.print(cases),
    expected,
    actual: run.stdout.length > shown ? `${run.stdout.slice(0, shown)}…` : run.stdout,
    stderr: run.stderr,
    stage: failure.stage,
    isLegal: legal,
    wrongCase,
    notes,
    proof: hasProof ? listMoves(problem.game, cases[wrongCase], bestPlayOf(problem.game, cases[wrongCase]).moves) : [],
  };
}

function faultNote(
  problem: Problem,
  { verdict, run, answers }: Trial,
  wrongCase: number | undefined,
  printed: (string | undefined)[],
): string {
  if (verdict === 'runtime-error') return crashNote(run);
  if (verdict === 'output-limit')
    return t('The program printed far more than the answers. Look for a loop that never ends.');
  if (verdict === 'presentation-error') return t('The values are right, but the spaces or line breaks differ.');
  if (wrongCase === undefined)
    return t(
      'The values are right, but the text around them is not. Print exactly the expected lines, with no debug output.',
    );

  const [answer, word] = [answers[wrongCase], printed[wrongCase]];
  if (word === undefined) return t('No answer to case {0} was found in the output.', wrongCase + 1);
  if (!/^-?\d+$/.test(word)) return t('Case {0}: the right answer is {1}.', wrongCase + 1, answerText(answer));
  const isTooGood =
    answer === null || (problem.game.rules.best === 'highest' ? Number(word) > answer : Number(word) < answer);
  return isTooGood
    ? t(
        'Case {0}: the printed {1} is better than any play can reach. The right answer is {2}.',
        wrongCase + 1,
        word.slice(0, 24),
        answerText(answer),
      )
    : t(
        'Case {0}: the program printed {1}, but a play reaches {2}.',
        wrongCase + 1,
        word.slice(0, 24),
        answerText(answer),
      );
}

function limitNotes({ limits }: Program, { trial, fileName }: Failure, correct: number): string[] {
  const isAsleep = trial.run.stoppedFor === 'time' && (trial.run.cpuMs ?? Infinity) < trial.run.wallMs / 10;
  return [
    t('It answered {0} correctly, and none wrongly.', countOfCases(correct)),
    trial.verdict === 'time-limit'
      ? t('It broke the time limit of {0} s on: {1}.', limits.seconds, fileName)
      : t('It broke the memory limit of {0} MB on: {1}.', limits.megabytes, fileName),
    isAsleep
      ? t('It used almost no CPU time, so it was waiting for something.')
      : t("The real judges' data is milder than the statement allows, so this does not predict their verdict."),
  ];
}

function crashNote({ signal, code }: Measured): string {
  // Windows has no signals, and reports these as exit codes.
  const cause =
    signal ?? { 0xc0000005: 'SIGSEGV', 0xc00000fd: 'SIGSEGV', 0xc0000094: 'SIGFPE', 0xc0000409: 'SIGABRT' }[code ?? 0];
  if (cause === 'SIGSEGV' || cause === 'SIGBUS')
    return t('The program crashed on a bad memory access: an index out of range, or recursion without end.');
  if (cause === 'SIGFPE') return t('The program crashed on an arithmetic fault, such as division by zero.');
  if (cause === 'SIGABRT')
    return t('The program aborted: a failed assertion, an uncaught exception or damaged memory.');
  if (cause === 'SIGILL' || cause === 'SIGTRAP')
    return t('The program reached code that must not run, such as the end of a function without a return.');
  return cause
    ? t('The program was ended by {0}.', cause)
    : t('The program exited with code {0}, where a judge requires 0.', code ?? 0);
}
