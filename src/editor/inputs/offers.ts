import * as vscode from 'vscode';
import { problemById } from '../../problems/registry';
import type { ThreadPool } from '../../worker/thread-pool';
import { solveAsLink } from '../commands';
import { lengthOf } from '../documents';
import { problemOfInput } from '../own/inspections';
import type { Assignments } from './assignments';

/** Nobody asked for this work, so it must stay slight. */
const LONGEST_TEXT = 200_000;

/** Offers to solve a likely document that is legal input for exactly one problem. */
export function registerOffers(assignments: Assignments, threads: ThreadPool): vscode.Disposable {
  return vscode.languages.registerCodeLensProvider([{ scheme: 'untitled' }, { pattern: '**/*.in' }], {
    async provideCodeLenses(document) {
      const isUndecided = (): boolean => !assignments.get(document) && !assignments.isSwitchedOff(document);
      if (!isUndecided() || lengthOf(document) > LONGEST_TEXT || problemOfInput(document)) return [];
      const text = document.getText();
      if (!/\p{Nd}/u.test(text)) return [];
      const ids = await threads.run('soundFits', { text });
      if (ids.length !== 1 || !isUndecided()) return [];
      const offer = solveAsLink(problemById(ids[0]), document.uri);
      return [new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), offer)];
    },
  });
}
