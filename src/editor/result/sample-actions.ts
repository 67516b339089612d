// What the buttons and boxes of a sample's card do.
import { existsSync } from 'node:fs';
import { basename, parse } from 'node:path';
import * as vscode from 'vscode';
import { answersBeside, stemOf } from '../../own/files';
import type { SampleAction } from '../../webview/messages';
import { documentOf } from '../views';
import type { ShownSolution } from './shown-solution';

export async function actOnSample(shown: ShownSolution, action: SampleAction): Promise<void> {
  const { store, sampleFiles } = shown.parts;
  const { path } = action;
  // The page may name only a sample of a known problem, which need not be the one on show by now.
  if (!/\.\d+\.in$/.test(path) || store.dependingOn(path).length === 0) return;
  const isOnShow = stemOf(path) === shown.problem?.files?.stem;
  const { current, older } = shown.sampleRuns;
  const run = isOnShow ? [...current, ...older].find(({ name }) => name === basename(path)) : undefined;
  switch (action.type) {
    case 'writeSample':
      return action.part === 'input'
        ? sampleFiles.writeInput(path, action.text)
        : sampleFiles.writeAnswer(path, action.text, action.isFirstKey);
    case 'deleteSample':
      return sampleFiles.delete(path);
    case 'runSample':
      return shown.checkAgain({ given: { path } });
    case 'debugSample':
      return isOnShow ? shown.debug({ path }) : undefined;
    case 'takeOutput':
      if (run?.isWhole) await sampleFiles.writeAnswer(path, run.output.replaceAll('\r\n', '\n'));
      return shown.checkAgain();
    case 'openSample': {
      const { part } = action;
      const [file] = part === 'answer' ? answersBeside(path) : [path];
      const uri =
        part === 'output' || part === 'stderr'
          ? (await documentOf(`${parse(path).name}.${part}.txt`, run?.[part] ?? '', shown.uri)).uri
          : vscode.Uri.file(file);
      if (existsSync(file)) await vscode.window.showTextDocument(uri, { viewColumn: shown.sourceColumn });
    }
  }
}
