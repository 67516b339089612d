import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { BuiltInProblem } from '../problems/problem';
import { textView } from './views';

export async function showProblem(problem: BuiltInProblem): Promise<void> {
  const { name, origin, game, format, limits, sample } = problem;
  const page = [
    `# ${name} (${origin})`,
    game.wording.statement(),
    format.describe(),
    t('**Limits:** {0} s and {1} MB.', limits.seconds, limits.megabytes),
    problem.limitsRemark?.() ?? '',
    `## ${t('Sample input')}\n\n\`\`\`\n${sample.input}\`\`\``,
    `## ${t('Sample output')}\n\n\`\`\`\n${sample.output}\`\`\``,
    `<details><summary>${t('How to solve it (spoiler)')}</summary>`,
    ...game.teaching.lesson(),
    '</details>',
  ].join('\n\n');
  await vscode.commands.executeCommand('markdown.showPreviewToSide', textView(`${name}.md`, page));
}
