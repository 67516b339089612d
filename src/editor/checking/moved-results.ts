// What is left of a result once a file behind it has been moved or deleted.
import { basename } from 'node:path';
import { counterexampleOf } from '../../judge/report';
import type { Result } from './result-files';

/** A report names its files in many places, its logs among them. With `isNamed`, sentences name this one without its folder too. */
export function withPath(result: Result, from: string, to: string, isNamed: boolean = false): Result {
  const inJson = (path: string): string => JSON.stringify(path).slice(1, -1);
  const names = new Map([[inJson(from), inJson(to)]]);
  if (isNamed) names.set(inJson(basename(from)), inJson(basename(to)));
  const [path, name] = [...names.keys()].map((text) => text.replace(/[^\w\u0080-\uffff]/g, '\\$&'));
  // a.c is also the start of a.cpp, and a.1.in the end of data.1.in. A full stop may end the sentence.
  const pattern = new RegExp(`(?:${path}${isNamed ? `|(?<![\\w./\\\\-])${name}` : ''})(?![\\w-]|\\.\\w)`, 'g');
  return JSON.parse(JSON.stringify(result).replace(pattern, (found) => names.get(found) ?? found)) as Result;
}

/** Undefined if the result rests on the deleted sample. Its run must go, or a new sample of that name would show it. */
export function withoutSample(result: Result, path: string): Result | undefined {
  const { report } = result;
  const samples = report.samples?.filter(({ name }) => name !== basename(path));
  const failure = counterexampleOf(report);
  // Older releases did not store where a failing input came from.
  const restsOnIt = failure?.origin === undefined ? samples?.length === 0 : failure.origin === basename(path);
  return restsOnIt ? undefined : { ...result, report: { ...report, samples } };
}
