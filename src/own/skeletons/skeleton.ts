// The first lines of a helper, written from the format, so that the user types only what is special to the problem.
import { t } from '@vscode/l10n';
import type { Format } from '../../format/syntax';
import { DrawingPrinter } from './drawing-printer';
import { ReadingPrinter } from './reading-printer';

export type SkeletonRole = 'gen' | 'checker' | 'validator';

/** Python. Its DRAFT line stands where the user's part goes, and keeps it from being used until that is deleted. */
export function skeletonOf(role: SkeletonRole, format: Format): string {
  return [...{ gen: generator, checker, validator }[role](format), ''].join('\n');
}

function generator(format: Format): string[] {
  const [functions, code] = new DrawingPrinter(format).functionsAndCode();
  return [
    `# ${t("Prints one legal input. Keep the statement's true bounds: small inputs are tried first all the same.")}`,
    'import random',
    'import sys',
    '',
    ...functions,
    ...(functions.length > 0 ? [''] : []),
    'random.seed(sys.argv[1])',
    `# DRAFT: ${t('Change the lines below so that each input keeps all the rules, and delete this line.')}`,
    ...code,
  ];
}

function checker(format: Format): string[] {
  const draft = `# DRAFT: ${t('Read the output with take(), call sys.exit("why") if it is wrong, and delete this line.')}`;
  return [
    `# ${t('Judges an output. take() gives its next number, take(str) its next word, and take(int, answer) a number of a right answer.')}`,
    'import sys',
    'from collections import deque',
    '',
    '',
    'def take(convert=int, source=None):',
    '    try:',
    '        return convert((output if source is None else source).popleft())',
    '    except (IndexError, ValueError):',
    `        sys.exit(${JSON.stringify(t('a word is missing, or is not a number'))})`,
    '',
    '',
    'output, answer = (deque(open(path, errors="replace").read().split()) for path in sys.argv[2:4])',
    ...new ReadingPrinter(format, false, [draft]).code('open(sys.argv[1]).read()'),
    'if output:',
    `    sys.exit(${JSON.stringify(t('the output goes on after its answer'))})`,
  ];
}

function validator(format: Format): string[] {
  const draft = `# DRAFT: ${t('Assert here what the format cannot state, and delete this line.')}`;
  return [
    `# ${t('Says whether an input is legal. It is, unless an assertion fails.')}`,
    'import sys',
    'from collections import deque',
    '',
    ...new ReadingPrinter(format, true, [draft]).code('sys.stdin.read()'),
  ];
}
