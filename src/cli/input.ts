import { createReadStream } from 'node:fs';
import { decode } from '../core/decode';
import type { Finding, Span } from '../core/findings';
import { ExplainedError } from '../core/errors';
import type { BuiltInProblem } from '../problems/problem';
import { MAX_TEXT_LENGTH } from '../problems/pasted/size-limits';
import { MOST_SKIPPED, type Pasted, tokenize } from '../problems/pasted/tokenize';
import { hasErrors, readPasted, valuesOf } from '../problems/read';
import { betterFit, possibleFits, recognizable } from '../problems/recognize';
import { problemById, problemOfFileName, problems } from '../problems/registry';

export const PROBLEM_CHOICES: string = problems.map(({ id }) => `--problem ${id}`).join(' or ');

/** Reads a file, or standard input. Prints its warnings, and throws its errors. */
export async function loadInput(
  file: string | undefined,
  problemId: string | undefined,
): Promise<{ problem: BuiltInProblem; cases: unknown[] }> {
  const { name, text } = await readInputText(file, MAX_TEXT_LENGTH >> 20);
  const pasted = tokenize(text);
  const problem = problemId ? problemById(problemId) : (problemOfFileName(name) ?? problemThatFits(pasted, name));

  const reading = readPasted(problem, pasted);
  const notes = hasErrors(reading) ? [] : skippedNotes(reading.skipped, text);
  const lines = locate(
    [...reading.findings, ...notes].sort((a, b) => a.start - b.start),
    text,
    name,
  );
  const other = betterFit(problem, reading, pasted);
  if (other) lines.push(`${name}:1:1: note: This looks like ${other.name} input. Try --problem ${other.id}.`);
  if (hasErrors(reading)) throw new InputError(lines.join('\n'));
  if (lines.length > 0) process.stderr.write(`${lines.join('\n')}\n`);
  return { problem, cases: valuesOf(reading) };
}

/** Its message already says where the fault is. */
export class InputError extends ExplainedError {}

export async function readInputText(
  file: string | undefined,
  mostMegabytes: number,
): Promise<{ name: string; text: string }> {
  const isPiped = file === undefined || file === '-';
  const name = isPiped ? '<stdin>' : file;
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of (isPiped ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > mostMegabytes << 20)
      throw new InputError(`${name}:1:1: error: The input is over the size limit of ${mostMegabytes} MB.`);
    chunks.push(chunk);
  }
  return { name, text: decode(Buffer.concat(chunks)) };
}

function problemThatFits(pasted: Pasted, name: string): BuiltInProblem {
  const fits = possibleFits(pasted);
  if (fits.length === 1) return fits[0];
  if (fits.length > 1)
    throw new InputError(
      `${name}:1:1: error: This reads as input for either ${fits.map((fit) => fit.name).join(' or ')}. Choose with ${PROBLEM_CHOICES}.`,
    );
  const reasons = recognizable.map(
    (problem) =>
      `${locate(readPasted(problem, pasted).findings, pasted.tokens.text, name)[0]} (read as ${problem.name})`,
  );
  throw new InputError(
    [...reasons, `The input fits no problem. To see all its faults, choose with ${PROBLEM_CHOICES}.`].join('\n'),
  );
}

function skippedNotes(skipped: readonly Span[], text: string): Finding[] {
  return skipped.map(({ start, end }, index) => {
    const stretch = text.slice(start, end).trim();
    const lineCount = stretch.length - stretch.replaceAll('\n', '').length + 1;
    const [head] = stretch.slice(0, 40).split(/[\r\n]/);
    const quoted = `"${head.replace(/\p{C}/gu, ' ')}${head.length < stretch.length ? '…' : ''}"`;
    const extent = lineCount > 1 ? ` ${lineCount} lines` : '';
    const more = index === MOST_SKIPPED - 1 ? ' Any skipped text after this is not listed.' : '';
    return { kind: 'note', start, end, message: `Skipped${extent}: ${quoted}${more}` };
  });
}

function locate(findings: readonly Finding[], text: string, name: string): string[] {
  const lineBreak = /\r\n?|\n/g;
  let next = lineBreak.exec(text);
  let line = 1;
  let lineStart = 0;
  return findings.map(({ start, kind, message }) => {
    for (; next && lineBreak.lastIndex <= start; next = lineBreak.exec(text)) {
      line++;
      lineStart = lineBreak.lastIndex;
    }
    return `${name}:${line}:${start - lineStart + 1}: ${kind === 'limit' ? 'warning' : kind}: ${message}`;
  });
}
