import { t } from '@vscode/l10n';
import type { Mismatch } from '../core/cases';
import { deceptiveCharacter, quotable, tidy, wordsOf } from '../core/output-text';
import { printedAnswers } from './output';
import type { BuiltInProblem } from './problem';

/** How the output for `caseCount` cases differs from the right one, if a judge would mind. */
export function compareOutput(
  problem: BuiltInProblem,
  caseCount: number,
  expected: string,
  actual: string,
): Mismatch | undefined {
  if (actual === expected || tidy(actual) === tidy(expected)) return undefined;
  if (wordsOf(actual).join('') === wordsOf(expected).join(''))
    return { kind: 'spacing', sentence: t('The values are right, but the spaces or line breaks differ.') };
  const deception = deceptiveCharacter(expected, actual);
  if (deception) return { kind: 'text', sentence: deception };

  const [answers, printed] = [expected, actual].map((output) => printedAnswers(output, caseCount));
  const wrongCase = answers.findIndex((answer, index) => printed[index] !== answer);
  if (wrongCase < 0) {
    const sentence = t(
      'The values are right, but the text around them is not. Print exactly the expected lines, with no debug output.',
    );
    return { kind: 'text', sentence };
  }
  const word = printed[wrongCase];
  return word === undefined
    ? { kind: 'missing', wrongCase, sentence: t('No answer to case {0} was found in the output.', wrongCase + 1) }
    : { kind: 'value', wrongCase, sentence: wrongValue(problem, wrongCase + 1, answers[wrongCase] ?? '', word) };
}

function wrongValue({ game }: BuiltInProblem, caseNumber: number, answer: string, word: string): string {
  const [shown, lead] = [quotable(word), Number(word) - Number(answer)];
  if (!/^-?\d+$/.test(word) || lead === 0)
    return t('Case {0}: the program printed "{1}", but the right answer is {2}.', caseNumber, shown, answer);
  const isTooGood = Number.isNaN(lead) || (game.rules.best === 'highest' ? lead > 0 : lead < 0);
  return isTooGood
    ? t(
        'Case {0}: the printed {1} is better than any play can reach. The right answer is {2}.',
        caseNumber,
        shown,
        answer,
      )
    : t('Case {0}: the program printed {1}, but a play reaches {2}.', caseNumber, shown, answer);
}
