import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { listOf } from '../../core/lists';
import type { BuiltInProblem } from '../../problems/problem';
import { freshSeed, seededRandom } from '../../core/random';
import { inputSuffix } from '../../problems/registry';
import type { Inputs } from './inputs';
import { textView } from '../views';

export function sampleView(problem: BuiltInProblem): vscode.Uri {
  return textView(`sample${inputSuffix(problem)}`, problem.sample.input);
}

export async function generateInput(inputs: Inputs, problem: BuiltInProblem): Promise<void> {
  const { shapes, scale, perFile } = problem.cases;
  const picked = await vscode.window.showQuickPick(
    shapes.map((shape) => ({ label: shape.name(), shape })),
    { placeHolder: t('Which shape?') },
  );
  const size = picked && (await askNumber(scale.label(), scale.max));
  const count = size && (await askNumber(t('Number of cases'), perFile.most));
  if (!picked || !size || !count) return;
  const random = seededRandom(freshSeed());
  await openInput(inputs, problem, problem.format.print(listOf(count, () => picked.shape.make(random, size))));
}

export async function openInput(inputs: Inputs, problem: BuiltInProblem, content: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument({ content, language: 'plaintext' });
  inputs.assign(document, { problem });
  await vscode.window.showTextDocument(document);
}

async function askNumber(prompt: string, max: number): Promise<number | undefined> {
  const valueOf = (text: string): number => Number(text.normalize('NFKC'));
  const isValid = (value: number): boolean => Number.isInteger(value) && value >= 1 && value <= max;
  const text = await vscode.window.showInputBox({
    prompt,
    value: String(max),
    validateInput: (typed) => (isValid(valueOf(typed)) ? undefined : t('Enter a whole number from 1 to {0}.', max)),
  });
  return text === undefined ? undefined : valueOf(text);
}
