import { button, lens, openFile, palette, panelOf, pick, tab, verdict } from '../../scripts/gestures.mjs';
import { blocks } from '../../src/problems/blocks';
import { inTestAll } from '../support/platforms';
import { useWorkbench } from '../support/workbench';

describe('The packaged extension: first run', () => {
  const open = useWorkbench();

  inTestAll(it)('leads through the walkthrough', async () => {
    const { page } = await open({ fresh: true, files: { 'notes.md': '' } });
    async function takeStep(title, action) {
      await palette(page, 'View: Close All Editors');
      await palette(page, 'Welcome: Open Walkthrough');
      await pick(page, 'Get Started with Blocks Judge');
      const step = page.locator('.getting-started-step', { hasText: title });
      await step.locator('.step-title').click();
      await step.getByText(action, { exact: true }).click();
    }
    await openFile(page, 'notes.md');
    await takeStep('Replay the optimal moves', 'Show optimal moves');
    await panelOf(page).getByText('Step 0 of 3').waitFor();
    await takeStep('Catch a wrong solution', 'Check the example');
    await verdict(page, 'Wrong Answer').waitFor();
    await takeStep('Check any other problem', 'Check the example');
    await panelOf(page).getByText('differs from your brute force').waitFor();
    await tab(page, 'a.format').waitFor();
    await takeStep('Solve the sample', 'Open sample input');
    await pick(page, 'POJ 1390');
    await lens(page, 'Case 1: 29').waitFor();
  });

  for (const [locale, expected, last, conclusion, fault, check, wrong] of [
    ['zh-cn', '预期输出：Case 1: 29', '跳到结尾', '最高得分是 29。', '“l”不是整数', '评测我的 Blocks 程序', '答案错误'],
    [
      'zh-tw',
      '預期輸出：Case 1: 29',
      '跳到結尾',
      '最高得分是 29。',
      '「l」不是整數',
      '評測我的 Blocks 程式',
      '答案錯誤',
    ],
  ]) {
    // Both locales take the same path, and a unit test holds their texts complete.
    if (locale === 'zh-tw' && !process.env.TEST_ALL) continue;
    it(`speaks ${locale} in lenses, diagnostics, verdicts and the panel`, async () => {
      const { page } = await open({
        fresh: true,
        files: { 'a.blocks.in': blocks.sample.input, 'b.blocks.in': '1\n1\nl', 'a.js': 'console.log(1)' },
        // A language pack would set this, and there is none to install without a network.
        prepare: (page) => page.addInitScript(`globalThis._VSCODE_NLS_LANGUAGE = '${locale}'`),
      });
      await openFile(page, 'b.blocks.in');
      await palette(page, 'Problems: Focus on Problems View');
      await page.getByText(fault).waitFor();
      await openFile(page, 'a.blocks.in');
      await lens(page, expected).click();
      await button(panelOf(page), last).click();
      await panelOf(page).getByText(conclusion).waitFor();
      await openFile(page, 'a.js');
      await palette(page, check);
      await verdict(page, wrong).waitFor();
    });
  }
});
