import { once } from 'node:events';
import { bestPlayOf, listMoves } from '../core/play';
import type { BuiltInProblem } from '../problems/problem';
import { loadInput } from './input';
import { clearStatus, showStatus } from './status-line';

const CHUNK_LENGTH = 65_536;

export interface SolveFlags {
  readonly problem?: string;
  readonly moves?: boolean;
  readonly json?: boolean;
  readonly toolchains?: string;
}

export async function solve(file: string | undefined, options: SolveFlags): Promise<void> {
  const { problem, cases } = await loadInput(file, options.problem);
  const print = options.json ? asJson : options.moves ? withMoves : answerAlone;
  // The moves of a large file come to hundreds of megabytes, so they are written as they are found.
  let pending = options.json ? `{"problem":"${problem.id}","cases":[` : '';
  for (const [index, testCase] of cases.entries()) {
    showStatus(`Solving case ${index + 1} of ${cases.length}`);
    pending += print(problem, testCase, index);
    if (pending.length < CHUNK_LENGTH) continue;
    await write(pending);
    pending = '';
  }
  await write(options.json ? `${pending}]}\n` : pending);
}

async function write(text: string): Promise<void> {
  clearStatus();
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

function answerAlone({ game, format }: BuiltInProblem, testCase: unknown, index: number): string {
  return `${format.outputLine(game.answer(testCase), index)}\n`;
}

function withMoves({ game, format }: BuiltInProblem, testCase: unknown, index: number): string {
  const { answer, moves } = bestPlayOf(game, testCase);
  return `${[format.outputLine(answer, index), ...listMoves(game, testCase, moves)].join('\n  ')}\n`;
}

function asJson({ game }: BuiltInProblem, testCase: unknown, index: number): string {
  const { answer, moves } = bestPlayOf(game, testCase);
  return (index > 0 ? ',' : '') + JSON.stringify({ answer, moves: answer === null ? [] : moves });
}
