import * as vscode from 'vscode';
import type { Problem } from '../core/problem';

/** Gives `solveColorSquares` for the verb `solve` and the problem `color-squares`. */
export function commandFor(verb: string, problem: Problem): string {
  return verb + problem.id.replace(/(?:^|-)(\w)/g, (_, initial: string) => initial.toUpperCase());
}

export function link(title: string, name: string, ...args: unknown[]): vscode.Command {
  return { title, command: `blocksJudge.${name}`, arguments: args };
}

export function runCommand(name: string, ...args: unknown[]): Thenable<unknown> {
  return vscode.commands.executeCommand(`blocksJudge.${name}`, ...args);
}
