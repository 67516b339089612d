import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { log, logError, logTo } from '../core/log';
import { version } from '../../package.json';
import { errorText } from '../core/errors';
import { DEFAULT_BUDGET_SECONDS } from '../judge/report';
import { isOwnProblem } from '../own/problem-id';
import { findProblem, problems } from '../problems/registry';
import type { AddFlags } from './add';
import type { CheckFlags } from './check';
import type { DescribeFlags } from './describe';
import type { GradeFlags } from './grade';
import { InputError } from './input';
import { type SolveFlags, solve } from './solve';
import { clearStatus } from './status-line';
import type { TestsFlags } from './tests';

const BAD_REQUEST = 2;

const PROBLEMS = `${problems.map(({ id }) => id).join(', ')}, or the path of a .format file`;
const problemOption = new Option(
  '--problem <id>',
  `the problem, where the files do not show it: ${PROBLEMS}`,
).argParser(problem);
const toolchainsOption = new Option('--toolchains <file>', 'JSON that overrides or extends the table of compilers');
const timeOption = new Option(
  '--time-limit <seconds>',
  "CPU time for one run (default: the judge's, with allowances)",
).argParser(amount);
const memoryOption = new Option(
  '--memory-limit <mb>',
  "memory for one run (default: the judge's, with allowances)",
).argParser(amount);

const program = new Command('blocks-judge')
  .description('Solve Blocks and Color Squares input, and check solutions to those or to any problem.')
  .version(version)
  .exitOverride();

program
  .command('solve')
  .description('print the output that the judge expects')
  .argument('[file]', 'the input (default: standard input)')
  .addOption(problemOption)
  .option('--moves', 'list the optimal moves under each answer')
  .option('--json', 'print answers and moves as JSON')
  .addOption(toolchainsOption)
  .action(async (file: string | undefined, options: SolveFlags) =>
    options.problem && isOwnProblem(options.problem)
      ? (await import('./solve-own')).solveOwn(file, options.problem, options)
      : solve(file, options),
  );

program
  .command('check')
  .description('check a solution, and find the smallest input that it gets wrong')
  .argument('<solution>', 'a source file or an executable')
  .addOption(problemOption)
  .option('--input <file>', 'run only this input, and shrink it if it fails')
  .addOption(new Option('--samples', "run only the samples, and print each one's outcome").conflicts('input'))
  .addOption(
    new Option('--tests <folder>', "also try a judge's tests, before any generated input").conflicts([
      'input',
      'samples',
    ]),
  )
  .option('--keep', 'save the failing input beside the solution')
  .option('--seed <n>', 'repeat the random cases of an earlier check', seed)
  .addOption(timeOption)
  .addOption(memoryOption)
  .option('--budget <seconds>', 'time to spend looking for a mistake', amount, DEFAULT_BUDGET_SECONDS)
  .addOption(toolchainsOption)
  .option('--json', 'print the report as JSON')
  // Loaded only here, so that `solve` starts quickly.
  .action(async (solution: string, options: CheckFlags) => (await import('./check')).check(solution, options));

program
  .command('describe')
  .description("draft a .format file from a problem's statement")
  .argument('<statement>', 'the page as HTML, text, Markdown or LaTeX, or - for standard input')
  .argument('[sample...]', 'sample inputs, beside those in the statement')
  .option('--write <name>', "write NAME.format and the page's samples; nothing is overwritten")
  .action(async (statement: string, samples: string[], options: DescribeFlags) =>
    (await import('./describe')).describePage(statement, samples, options),
  );

program
  .command('add')
  .description(
    "start a helper beside a solution; a generator, a checker or a validator is written from the problem's format",
  )
  .addArgument(new Argument('<kind>').choices(['brute', 'generator', 'checker', 'validator', 'interactor']))
  .argument('<solution>', 'the source file whose name the helper will share')
  .addOption(toolchainsOption)
  .action(async (kind: string, solution: string, options: AddFlags) =>
    (await import('./add')).add(kind, solution, options),
  );

program
  .command('tests')
  .description("write a small set of N.in and N.out files for a school's judge")
  .requiredOption('--problem <id>', PROBLEMS, problem)
  .requiredOption('--out <folder>', 'where to write them; nothing is overwritten')
  .option('--seed <n>', 'repeat an earlier set', seed)
  .addOption(toolchainsOption)
  .action(async (options: TestsFlags) => (await import('./tests')).tests(options));

program
  .command('grade')
  .description('run many solutions on the same tests, and print a table')
  .argument('<solution...>', 'source files, or folders of them')
  .requiredOption('--tests <folder>', 'the N.in and N.out files')
  .addOption(problemOption)
  .option('--csv <file>', 'also write the table for a spreadsheet')
  .addOption(timeOption)
  .addOption(memoryOption)
  .addOption(toolchainsOption)
  .action(async (paths: string[], options: GradeFlags) => (await import('./grade')).grade(paths, options));

for (const command of program.commands)
  command
    .option('--verbose', 'log what is run and what goes wrong to standard error; check also lists its stages')
    .on('option:verbose', startLog);

function startLog(): void {
  logTo(({ level, text }) => {
    clearStatus();
    console.error(`[${process.uptime().toFixed(3)} ${level}] ${text}`);
  });
  log(`blocks-judge ${version} in Node ${process.version}, on ${process.platform} ${process.arch}`);
}

function problem(text: string): string {
  if (findProblem(text) || isOwnProblem(text)) return text;
  throw new InvalidArgumentError(`Give one of ${PROBLEMS}.`);
}

function seed(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) >= 2 ** 32)
    throw new InvalidArgumentError('Give a whole number below 4294967296.');
  return Number(text);
}

function amount(text: string): number {
  if (!(Number(text) > 0 && Number(text) <= 100_000))
    throw new InvalidArgumentError('Give a number above 0, up to 100000.');
  return Number(text);
}

// A reader such as `head` may close the pipe early. That does not change the verdict.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? process.exitCode : BAD_REQUEST),
);
// The log is written to standard error, so it must stop once that is closed.
process.stderr.on(
  'error',
  logTo.bind(undefined, () => undefined),
);

program.parseAsync().catch((error: Error) => {
  clearStatus();
  const isPrinted = error instanceof CommanderError;
  if (!isPrinted) logError(error);
  if (!isPrinted && error.name !== 'AbortError')
    console.error(error instanceof InputError ? error.message : `blocks-judge: ${errorText(error)}`);
  process.exitCode = isPrinted && error.exitCode === 0 ? 0 : BAD_REQUEST;
});
