import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { logError } from '../core/log';
import type { BuiltInProblem } from '../problems/problem';
import { findProblem } from '../problems/registry';

/** A command's arguments, checked. Anyone can call a command, so each may be missing. */
export interface Arguments {
  /** A document, given by its address or by its row in the Testing view. */
  readonly uri?: vscode.Uri;
  /** A built-in problem, which the caller names by its id. */
  readonly problem?: BuiltInProblem;
  /** The second argument. */
  readonly index?: number;
}

export type Command = (args: Arguments) => unknown;

/** Makes commands about a thing that must first be found. If it is not, the user has been told why, or has cancelled. */
export function about<Subject>(
  find: (args: Arguments) => Promise<Subject | undefined>,
): (run: (subject: Subject, args: Arguments) => unknown) => Command {
  return (run) => async (args) => {
    const subject = await find(args);
    return subject && run(subject, args);
  };
}

export function registerCommands(commands: Record<string, Command>): vscode.Disposable {
  const registrations = Object.entries(commands).map(([name, run]) =>
    vscode.commands.registerCommand(`blocksJudge.${name}`, async (first: unknown, second: unknown) => {
      try {
        return await run({
          uri: [first, (first as { uri?: unknown } | undefined)?.uri].find((value) => value instanceof vscode.Uri),
          problem: findProblem(first),
          index: typeof second === 'number' ? second : undefined,
        });
      } catch (error) {
        // VS Code shows the message, but not the stack.
        logError(error);
        throw error;
      }
    }),
  );
  return vscode.Disposable.from(...registrations);
}

/** Gives `solveColorSquares` for the verb `solve` and the problem `color-squares`. */
export function commandFor(verb: string, problem: BuiltInProblem): string {
  return verb + problem.id.replace(/(?:^|-)(\w)/g, (_, initial: string) => initial.toUpperCase());
}

export function link(title: string, name: string, ...args: unknown[]): vscode.Command {
  return { title, command: `blocksJudge.${name}`, arguments: args };
}

export function solveAsLink(problem: BuiltInProblem, uri: vscode.Uri): vscode.Command {
  return link(t('Solve as {0}', problem.name), commandFor('solve', problem), uri);
}
