// Takes the pictures of the README and the walkthrough, and more in out/screenshots to look over.
import { readFileSync } from 'node:fs';
import { button, lens, openFile, palette, panelOf, setTheme, toast } from './gestures.mjs';
import { installChromium } from './system-tools.mjs';
import { fetchServer } from './vscode-server.mjs';
import { openWorkbench } from './workbench.mjs';

const sample = (name) => readFileSync(`media/samples/${name}`, 'utf8');
const row = (n, color) => `${n}\n${Array.from({ length: n }, (_, box) => color(box)).join(' ')}\n`;
const files = {
  'sample.blocks.in': sample('sample.blocks.in'),
  'sample.color-squares.in': sample('sample.color-squares.in'),
  'long.blocks.in': `3\n${row(200, (box) => (((box * box) % 101) % 4) + 1)}${row(200, (box) => box + 1)}${row(1, () => 1)}`,
  'a.cpp': readFileSync('test/solutions/blocks/wrong-answer/nearest-run-only.cpp', 'utf8'),
};

installChromium();
fetchServer();
const { page, close } = await openWorkbench({
  files,
  settings: { 'breadcrumbs.enabled': false, 'editor.occurrencesHighlight': 'off', 'editor.codeLensFontSize': 13 },
});
const panel = panelOf(page);

async function shoot(path, clip) {
  await page.mouse.move(20, 600);
  await page.waitForTimeout(700);
  await page.screenshot({ path, clip });
}
const review = (name) => shoot(`out/screenshots/${name}.png`);
const hideSideBar = () => palette(page, 'View: Toggle Primary Side Bar Visibility');

async function replay(caseNumber, steps) {
  await lens(page, `Case ${caseNumber}:`).click();
  await panel.locator('code', { hasText: `Case ${caseNumber}:` }).waitFor();
  for (let step = 0; step < steps; step++) await button(panel, 'Next').click();
}

async function openAlone(name) {
  await palette(page, 'View: Close All Editors');
  await palette(page, 'Focus on Files Explorer');
  await openFile(page, name);
  await hideSideBar();
}

async function tour(theme, label) {
  await setTheme(page, theme);
  await openAlone('sample.blocks.in');
  await replay(1, 1);
  await review(`blocks-${label}`);
  if (label === 'dark') await shoot('media/walkthrough/replay.png', { x: 48, y: 35, width: 1312, height: 690 });
  await button(panel, 'Play it yourself').click();
  await panel.getByRole('option').first().click();
  await review(`blocks-play-${label}`);

  await openAlone('sample.color-squares.in');
  await lens(page, 'Case 4:').waitFor();
  if (label === 'dark') await shoot('media/walkthrough/solve.png', { x: 48, y: 35, width: 720, height: 230 });
  await replay(4, 8);
  await review(`squares-${label}`);
  await narrow(`squares-narrow-${label}`);

  await openAlone('long.blocks.in');
  await replay(1, 6);
  if (label.includes('dark')) await panel.getByLabel('Fit to width').click();
  await review(`long-${label}`);
  await replay(2, 1);
  await narrow(`long-narrow-${label}`);
}

async function narrow(name) {
  const size = page.viewportSize();
  await page.setViewportSize({ ...size, width: 660 });
  await review(name);
  await page.setViewportSize(size);
}

try {
  await openFile(page, 'a.cpp');
  await tour('Dark High Contrast', 'contrast-dark');
  await tour('Light High Contrast', 'contrast-light');
  await tour('Light Modern', 'light');
  await tour('Dark Modern', 'dark');
  await openAlone('a.cpp');
  await palette(page, 'Check my Blocks solution');
  await toast(page, 'Wrong Answer').waitFor();
  await palette(page, 'Testing: Focus on Test Explorer View');
  await page.locator('.test-explorer .monaco-list-row').first().waitFor();
  await page.waitForTimeout(1000);
  await page.locator('.test-explorer .monaco-list').press('Home');
  await page.keyboard.press('ArrowRight');
  await page.setViewportSize({ width: 1360, height: 560 });
  await shoot('media/walkthrough/check.png');
} finally {
  await close();
}
