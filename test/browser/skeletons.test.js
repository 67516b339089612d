// The two examples of docs/helpers.md.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, goToLine, openFile, panelOf, paste, pick, tab, verdict } from '../../scripts/gestures.mjs';
import { inTestAll } from '../support/platforms';
import { eventually } from '../support/waiting';
import { CORE_ONLY, useWorkbench } from '../support/workbench';

const DICE = `Find n dice that show s pips between them.
Input
The line contains two integers n and s (1 ≤ n ≤ 50, n ≤ s ≤ 6n).
Output
Print what each die shows. If there are several answers, print any of them.
Sample Input
2 4
Sample Output
1 3
`;
const STACK = `Keep a stack of numbers.
Input
The first line contains an integer q (1 ≤ q ≤ 200000). Each of the next q lines is "1 x", which pushes x, or "2", which pops (1 ≤ x ≤ 10^9).
It is guaranteed that the stack is not empty when it is popped.
Output
Print the sum of what is left.
Sample Input
3
1 5
1 7
2
Sample Output
5
`;
const stackProgram = (pop) => `stack, total = [], 0
for _ in range(int(input())):
    kind, *x = map(int, input().split())
    if kind == 1:
        last = x[0]
        stack.append(last)
        total += last
    else:
        total -= ${pop}
print(total)
`;

describe('The packaged extension: a helper from a skeleton', () => {
  const open = useWorkbench();

  async function pasted(statement, files) {
    const { page, folder } = await open({ files, settings: CORE_ONLY });
    const panel = panelOf(page);
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    await openFile(page, 'a.py');
    await page.keyboard.press('Alt+J');
    if (!files['a.brute.py']) await pick(page, 'Another problem');
    await panel.getByLabel('Paste the statement here').click();
    await paste(page, statement);
    // Saving the draft runs the samples, and their result must leave the button there.
    await panel.getByRole('heading', { level: 1 }).waitFor();
    await button(panel, 'Confirm this format').click();
    await eventually(() => assert.doesNotMatch(read('a.format'), /DRAFT/));
    /** Types in place of the first line that has this text, from where its code starts. */
    async function replaceLine(name, text, typed) {
      await tab(page, name).waitFor();
      await goToLine(
        page,
        name,
        read(name)
          .split('\n')
          .findIndex((line) => line.includes(text)) + 1,
      );
      await page.keyboard.press('Shift+Home');
      await paste(page, typed);
    }
    return { page, panel, read, replaceLine };
  }

  it('judges a problem with many answers', async () => {
    const source = 'n, s = map(int, input().split())\nprint(s - n + 1, *[1] * (n - 1))\n';
    const { page, panel, replaceLine } = await pasted(DICE, { 'a.py': source });
    await button(panel, 'Add a checker').click();
    const rule = [
      'dice = [take() for _ in range(n)]',
      'if sum(dice) != s or not all(1 <= die <= 6 for die in dice):',
      '    sys.exit("these are not the dice")',
    ];
    await replaceLine('a.checker.py', 'DRAFT', rule.join('\n'));
    await page.keyboard.press('Control+S');
    await verdict(page, /Wrong Answer$/).waitFor();
    assert.equal(await panel.locator('pre').first().innerText(), '2 8');
  });

  inTestAll(it)('makes queries that depend on each other', async () => {
    const files = { 'a.py': stackProgram('last'), 'a.brute.py': stackProgram('stack.pop()') };
    const { page, panel, read, replaceLine } = await pasted(STACK, files);
    await verdict(page, 'if this input is legal').waitFor();
    await button(panel, 'Add a generator').click();
    await eventually(() => assert.match(read('a.format'), /^inputs from generator$/m));
    await replaceLine('a.gen.py', 'DRAFT', 'size = 0');
    const rule = 'kind = random.choice([1, 2]) if size else 1\n    size += 1 if kind == 1 else -1';
    await replaceLine('a.gen.py', 'kind = ', rule);
    await page.keyboard.press('Control+S');
    await verdict(page, /Wrong Answer$/).waitFor();
    assert.match(await panel.locator('pre').first().innerText(), /^4\n(1 1\n1 2|1 2\n1 1)\n2\n2$/);
  });
});
