// Tells a known wrong idea by its answers.
import { t } from '@vscode/l10n';
import type { Game, WrongIdea } from '../core/game';
import { chunks, listOf } from '../core/lists';
import { seededRandom } from '../core/random';
import { answerText, printedAnswers } from './output';
import type { BuiltInProblem } from './problem';

const CANDIDATES = 1500;
/** So many probes are ones that the idea gets wrong, and as many are ones that it gets right. */
const PROBES_OF_EACH_KIND = 15;

/** Undefined unless the program answers as one idea does on its failing cases, and on every probe that `ask` runs. */
export async function hintFor(
  { game, cases: { perFile } }: BuiltInProblem,
  failing: readonly unknown[],
  output: string,
  ask: (cases: readonly unknown[]) => Promise<string | undefined>,
): Promise<string | undefined> {
  const { teaching } = game;
  async function follows(idea: WrongIdea<unknown>, probes: readonly unknown[]): Promise<boolean> {
    for (const cases of chunks(probes, perFile.most)) if (!matches(idea, cases, await ask(cases))) return false;
    return true;
  }
  if (!failing.every((testCase) => teaching.isSmall(testCase))) return undefined;
  for (const idea of teaching.wrongIdeas) {
    const probes = matches(idea, failing, output) ? probesFor(idea, game) : undefined;
    if (probes && (await follows(idea, probes)))
      return t(
        'Your program was tried on {0} more cases, and got half of them wrong. On each, it answered like one that {1}',
        probes.length,
        idea.behavior(),
      );
  }
  return undefined;
}

function matches(idea: WrongIdea<unknown>, cases: readonly unknown[], output: string | undefined): boolean {
  const printed = printedAnswers(output ?? '', cases.length);
  return cases.every((testCase, index) => printed[index] === answerText(idea.answer(testCase)));
}

/** Undefined if too few tell the idea from the right one. */
function probesFor(idea: WrongIdea<unknown>, game: Game): unknown[] | undefined {
  const random = seededRandom(0);
  const [wrong, right]: unknown[][] = [[], []];
  for (let tried = 0; tried < CANDIDATES; tried++) {
    const probe = game.teaching.probe(random);
    (idea.answer(probe) === game.answer(probe) ? right : wrong).push(probe);
    if (Math.min(wrong.length, right.length) >= PROBES_OF_EACH_KIND)
      return listOf(PROBES_OF_EACH_KIND, (index) => [wrong[index], right[index]]).flat();
  }
  return undefined;
}
