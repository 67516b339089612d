import { basename } from 'node:path';

/** A problem of the user's own goes by the name of its format, even before that is written. */
export function ownProblemId(stem: string): string {
  return `${basename(stem)}.format`;
}

export function isOwnProblem(id: string): boolean {
  return /.\.format$/.test(id);
}
