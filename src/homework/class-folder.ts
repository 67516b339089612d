// Finds what each pupil has handed in.
import { statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { inNaturalOrder } from '../core/lists';
import { ExplainedError } from '../core/errors';
import { isHelper, isProblemFile, namesIn } from '../own/files';
import { filesBelow, isHidden } from '../own/test-folder';
import { type Toolchains, languageOf } from '../runner/toolchains';

export interface HandedIn {
  readonly name: string;
  readonly hasSource: boolean;
}

/**
 * A file stands for itself, and a folder for every source file in it and below it. Whatever else stands directly in a
 * folder may be a pupil's too, so it is listed. `ours` are the paths of the teacher's own files.
 */
export function handedInAt(path: string, toolchains: Toolchains, ours: readonly string[]): HandedIn[] {
  const status = statSync(path, { throwIfNoEntry: false });
  if (!status) throw new ExplainedError(`${path} is not there.`);
  if (!status.isDirectory()) return [{ name: path, hasSource: true }];

  const isWithin = (inner: string, outer: string): boolean => (resolve(inner) + sep).startsWith(resolve(outer) + sep);
  const apart = ours.filter((own) => !isWithin(path, own));
  const isOurs = (name: string): boolean => apart.some((own) => isWithin(join(path, name), own));
  const sources = filesBelow(path).filter((name) => languageOf(name, toolchains) && !isHelper(name) && !isOurs(name));
  // The pupil of a.exe and a.txt is that of a.cpp.
  const stems = new Set(sources.map((name) => name.replace(/\/.*|\.[^.]*$/, '')));
  const others = namesIn(path).filter((name) => {
    const isAccountedFor = stems.has(name) || stems.has(name.replace(/\.[^.]*$/, ''));
    return !isAccountedFor && !isHidden(name) && !isProblemFile(name) && !isOurs(name);
  });
  return inNaturalOrder([...sources, ...others]).map((name) => ({
    name: join(path, name),
    hasSource: !others.includes(name),
  }));
}
