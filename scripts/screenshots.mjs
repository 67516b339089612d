// Takes the pictures in media/, and more in out/screenshots to look over. Usage: npm run screenshots [-- TOUR...]
import { readFileSync, writeFileSync } from 'node:fs';
import UPNG from 'upng-js';
import {
  button,
  expandRow,
  lens,
  openFile,
  palette,
  panelOf,
  paste,
  setTheme,
  showTests,
  tab,
  verdict,
} from './gestures.mjs';
import { installChromium } from './system-tools.mjs';
import { fetchServer } from './vscode-server.mjs';
import { installPackage, startEditor } from './workbench.mjs';

const SCREEN = { width: 1280, height: 800 };
const THEMES = ['Dark High Contrast', 'Light High Contrast', 'Light Modern', 'Dark Modern'];
const VERDICTS = {
  'Runtime Error': 'runtime-error/vector-one-short.cpp',
  'Undefined Behavior': 'undefined-behavior/array-one-short.cpp',
  'Time Limit Exceeded': 'time-limit/memo-not-stored.cpp',
  'Compile Error': 'compile-error/windows-i64d.cpp',
  Accepted: 'accepted/guarded-freopen.cpp',
};

const sample = (name) => readFileSync(`media/samples/${name}`, 'utf8');
const solution = (name) => readFileSync(`test/solutions/blocks/${name}`, 'utf8');
const row = (n, color) => `${n}\n${Array.from({ length: n }, (_, box) => color(box)).join(' ')}\n`;
const files = {
  'sample.blocks.in': sample('sample.blocks.in'),
  'sample.color-squares.in': sample('sample.color-squares.in'),
  'long.blocks.in': `1\n${row(200, (box) => (((box * box) % 101) % 4) + 1)}`,
  'short.blocks.in': '1\n6\n1 1 2 1 3 1\n',
  'sort.py': 'n = int(input())\na = sorted(input().split())\nprint(*a)\n',
  'sort.1.in': '3\n3 1 2\n',
  'sort.1.out': '1 2 3\n',
  'sort.2.in': '4\n9 10 2 1\n',
  'sort.2.out': '1 2 9 10\n',
  'sort.3.in': '1\n7\n',
  'sums.py':
    'for _ in range(int(input())):\n    n = int(input())\n    print(*[min(i * n, 16 * n) for i in range(1, 21 if n > 9 else 4)])\n',
  'sums.1.in': '3\n2\n1000000\n5\n',
  'sums.1.out': `2 4 6\n${Array.from({ length: 20 }, (_, index) => (index + 1) * 1e6).join(' ')}\n5 10 15\n`,
  'split.py': 'n = int(input())\nprint(1, n - 1)\n',
  'split.1.in': '5\n',
  'split.1.out': '2 3\n',
  'split.format': 'answers many\nn: 2..100\n',
  ...Object.fromEntries(
    Object.entries({ halve: 'n // 2', 'round-up': '(n + 1) // 2' }).flatMap(([name, printed]) => [
      [`${name}.py`, `n = int(input())\nprint(${printed})\n`],
      [`${name}.brute.py`, 'print(int(input()) // 2)\n'],
      [`${name}.format`, '# UNREAD: "n is a multiple of two."\nn: 1..100\n'],
      [`${name}.1.in`, '4\n'],
      [`${name}.1.out`, '2\n'],
    ]),
  ),
  'guess.py': 'n = int(input())\nprint("?", n // 2)\nprint("!", 1 if input() == "<" else n)\n',
  'guess.1.in': '8 5\n',
  'guess.interactor.py': `import sys
n, secret = map(int, open(sys.argv[1]).read().split())
print(n, flush=True)
while (words := sys.stdin.readline().split())[:1] == ["?"]:
    print("<" if secret < int(words[1]) else ">=", flush=True)
sys.exit(0 if words == ["!", str(secret)] else f"the number was {secret}")
`,
  'blocks.cpp': solution('wrong-answer/nearest-run-only.cpp'),
  ...Object.fromEntries(Object.values(VERDICTS).map((path) => [path.split('/')[1], solution(path)])),
  'a.js': sample('best-stretch/a.js'),
  'a.brute.js': sample('best-stretch/a.brute.js'),
  'statement.txt': `Find the largest sum of a stretch of neighbors.

Input
The first line contains n (1 ≤ n ≤ 2·10^5).
The second line contains n integers a_i (|a_i| ≤ 10^9).

Sample Input
5
2 -3 4 -1 2
Sample Output
5
`,
};

installChromium();
fetchServer();
installPackage();
const editor = await startEditor();
const { page } = await editor.openWindow({
  files,
  settings: {
    'breadcrumbs.enabled': false,
    'editor.occurrencesHighlight': 'off',
    'editor.codeLensFontSize': 13,
    'blocksJudge.timeBudget': 6,
  },
});
const panel = panelOf(page);

/** With a height, only that much of the editors is taken. */
async function shoot(path, height, width = SCREEN.width - 48) {
  await page.mouse.move(20, 600);
  await page.waitForTimeout(700);
  const picture = await page.screenshot({ path, clip: height && { x: 48, y: 35, width, height } });
  // These ship in the .vsix, and a palette makes them a third of the size.
  if (height) writeFileSync(path, Buffer.from(UPNG.encode(UPNG.toRGBA8(UPNG.decode(picture)), width, height, 40)));
}
const review = (name) => shoot(`out/screenshots/${name.toLowerCase().replaceAll(' ', '-')}.png`);

async function reviewNarrowToo(name) {
  await review(name);
  await page.setViewportSize({ ...SCREEN, width: 750 });
  await review(`${name} narrow`);
  await page.setViewportSize(SCREEN);
}

async function openAlone(name) {
  await palette(page, 'View: Close All Editors');
  if (await page.locator('.part.sidebar').isVisible()) await palette(page, 'View: Toggle Primary Side Bar Visibility');
  await quickOpen(name);
}

/** The Explorer draws only the rows that are in sight. */
async function quickOpen(name) {
  await page.keyboard.press('Control+P');
  await page.locator('.quick-input-box input').fill(name);
  await page.locator('.quick-input-list .focused .label-name').getByText(name, { exact: true }).waitFor();
  await page.keyboard.press('Enter');
  await tab(page, name).waitFor();
}

async function replay(name, caseNumber, steps) {
  await openAlone(name);
  await lens(page, `Case ${caseNumber}:`).click();
  await button(panel, 'Optimal moves').click();
  await button(panel, 'First').click({ force: true });
  for (let step = 0; step < steps; step++) await button(panel, 'Next').click();
}

async function check(name, expected, command = 'Check my Blocks solution') {
  await openAlone(name);
  await palette(page, command);
  await verdict(page, expected).waitFor({ timeout: 90_000 });
}

/** Ends with the statement above its format, beside the failing input. */
async function draftAndCheck() {
  await openAlone('a.js');
  await palette(page, 'Blocks Judge: Check my solution');
  await panel.getByLabel('Paste the statement here').click();
  await paste(page, files['statement.txt']);
  await button(panel, 'Confirm this format').click();
  await verdict(page, 'Wrong Answer').waitFor();
  await tab(page, 'a.js').click();
  await quickOpen('statement.txt');
  await tab(page, 'a.format').click();
  await palette(page, 'View: Move Editor into Group Below');
  await lens(page, 'fits').waitFor();
}

const tours = {
  async themes() {
    for (const theme of THEMES) {
      await setTheme(page, theme);
      await replay('sample.color-squares.in', 4, 8);
      await reviewNarrowToo(`squares ${theme}`);
      await replay('long.blocks.in', 1, 6);
      await reviewNarrowToo(`long ${theme}`);
      await replay('short.blocks.in', 1, 0);
      await button(panel, 'Why').click();
      await reviewNarrowToo(`why ${theme}`);
      await check('blocks.cpp', 'Wrong Answer');
      await reviewNarrowToo(`wrong ${theme}`);
      await check('sort.py', 'Wrong Answer', 'Blocks Judge: Check my solution');
      await reviewNarrowToo(`samples ${theme}`);
      await check('guess.py', 'Wrong Answer', 'Blocks Judge: Check my solution');
      await reviewNarrowToo(`dialogue ${theme}`);
    }
  },

  async verdicts() {
    for (const [name, path] of Object.entries(VERDICTS)) {
      await check(path.split('/')[1], name);
      await review(name);
    }
  },

  async doubts() {
    for (const [name, title] of [
      ['sums.py', 'Wrong Answer'],
      ['split.py', 'No verdict'],
      ['halve.py', 'Samples passed|Partly checked'],
      ['round-up.py', 'if this input is legal'],
    ]) {
      await check(name, new RegExp(title), 'Blocks Judge: Check my solution');
      await review(`doubt ${name}`);
    }
    await showTests(page);
    await expandRow(page, 'round-up.py');
    await palette(page, 'Blocks Judge: Show the log');
    await review('doubt in the Testing view');
    await palette(page, 'View: Toggle Panel Visibility');
  },

  async manual() {
    await setTheme(page, 'Dark Modern');
    await openAlone('sample.color-squares.in');
    await lens(page, 'Case 4:').waitFor();
    await shoot('media/walkthrough/solve.png', 230, 720);
    await replay('sample.blocks.in', 1, 1);
    await shoot('media/walkthrough/replay.png', 590);
    await replay('short.blocks.in', 1, 0);
    await button(panel, 'Why').click();
    await shoot('media/why.png', 740);
    await check('blocks.cpp', 'Wrong Answer');
    await shoot('media/walkthrough/check.png', 560);
    await draftAndCheck();
    await shoot('media/walkthrough/own.png', 590);
    await check('sort.py', 'Wrong Answer', 'Blocks Judge: Check my solution');
    await shoot('media/samples.png', 590);
  },
};

try {
  await page.setViewportSize(SCREEN);
  await openFile(page, 'a.js');
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(tours)) await tours[name]();
} catch (error) {
  await review('failure');
  throw error;
} finally {
  await editor.stop();
}
