import { createReadStream } from 'node:fs';
import { decode } from '../core/decode';
import type { Finding } from '../core/findings';
import type { Problem } from '../core/problem';
import { MAX_TEXT_LENGTH, hasErrors, oversizedText, read, valuesOf } from '../core/read';
import { betterFit, possibleFits } from '../problems/recognize';
import { problemById, problemOfFileName, problems } from '../problems/registry';

export const PROBLEM_CHOICES: string = problems.map(({ id }) => `--problem ${id}`).join(' or ');

/** Reads a file, or standard input. Prints its warnings, and throws its errors. */
export async function loadInput(
  file: string | undefined,
  problemId: string | undefined,
): Promise<{ problem: Problem; cases: unknown[] }> {
  const isPiped = file === undefined || file === '-';
  const name = isPiped ? '<stdin>' : file;
  const text = await readText(isPiped ? process.stdin : createReadStream(file), name);
  const problem = problemId ? problemById(problemId) : (problemOfFileName(name) ?? problemThatFits(text, name));

  const reading = read(problem, text);
  const lines = locate(reading.findings, text, name);
  const other = betterFit(problem, reading, text);
  if (other) lines.push(`${name}:1:1: note: This looks like ${other.name} input. Try --problem ${other.id}.`);
  if (hasErrors(reading)) throw new InputError(lines.join('\n'));
  for (const line of lines) console.error(line);
  return { problem, cases: valuesOf(reading) };
}

/** Its message already says where the fault is. */
export class InputError extends Error {}

async function readText(stream: AsyncIterable<Buffer>, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > MAX_TEXT_LENGTH) throw new InputError(locate(oversizedText().findings, '', name)[0]);
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks));
}

function problemThatFits(text: string, name: string): Problem {
  const fits = possibleFits(text);
  if (fits.length === 1) return fits[0];
  if (fits.length > 1)
    throw new InputError(
      `${name}:1:1: error: This reads as input for either ${fits.map((fit) => fit.name).join(' or ')}. Choose with ${PROBLEM_CHOICES}.`,
    );
  const reasons = problems.map(
    (problem) => `${locate(read(problem, text).findings, text, name)[0]} (read as ${problem.name})`,
  );
  throw new InputError(
    [...reasons, `The input fits no problem. To see all its faults, choose with ${PROBLEM_CHOICES}.`].join('\n'),
  );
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
