import { outputLine } from '../core/output';
import { listMoves, solveCase } from '../core/play';
import { loadInput } from './input';
import { clearStatus, showStatus } from './status-line';

export interface SolveOptions {
  readonly problem?: string;
  readonly moves?: boolean;
  readonly json?: boolean;
}

export async function solve(file: string | undefined, options: SolveOptions): Promise<void> {
  const { problem, cases } = await loadInput(file, options.problem);
  const printed = cases.map((testCase, index) => {
    showStatus(`Solving case ${index + 1} of ${cases.length}`);
    const { answer, moves } = solveCase(problem, testCase);
    if (options.json) return JSON.stringify({ answer, moves: answer === null ? [] : moves });
    const line = `${outputLine(answer, index)}\n`;
    return options.moves
      ? line +
          listMoves(problem, testCase, moves)
            .map((move) => `  ${move}\n`)
            .join('')
      : line;
  });
  clearStatus();
  process.stdout.write(
    options.json ? `{"problem":"${problem.id}","cases":[${printed.join(',')}]}\n` : printed.join(''),
  );
}
