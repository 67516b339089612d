// Finds the standard hash tables that a solution uses, and how to make keys collide in each.
import { t } from '@vscode/l10n';
import { withoutComments } from '../core/code';
import { wordsOf } from '../core/output-text';
import { type Collider, alongProbes, inBuckets } from '../format/generate/colliding';
import { printedText } from '../judge/output';
import type { Build, ProgramBuilder } from '../runner/program-builder';
import bucketCountsSource from './bucket-counts.cpp?text';
import { HELPER_BOUNDS } from './helper';

export interface HashTable {
  /** The name of the input that is made to collide in this table. */
  readonly name: string;
  /** What to say if the solution is too slow on that. */
  readonly ifSlow: string;
  /** Undefined if that cannot be found out. */
  collider(this: void): Promise<Collider | undefined>;
}

export function hashTablesOf({ language, files }: Build, builder: ProgramBuilder): HashTable[] {
  const source = files.map(({ text }) => text).join('\n');
  const table = (type: string, remedy: string, collider: HashTable['collider']): HashTable => ({
    name: t('Largest, with values that collide in {0}', type),
    ifSlow: [
      t('These values were chosen to collide in {0}, so that each lookup goes through most of the keys.', type),
      remedy,
      t('Contestants use such inputs as hacks, so a judge without hacks may not try one.'),
    ].join(' '),
    collider,
  });
  if (language === 'cpp' && /\bunordered_(multi)?(map|set)\b/.test(withoutComments(source))) {
    const remedy = t('Use map, or sort, or give the table a hash function with a random seed.');
    return [table('unordered_map', remedy, () => bucketColliderFor(files[0].path, builder))];
  }
  if (language !== 'python') return [];
  const remedy = t('Sort instead, or XOR each key with one random number.');
  const uses = {
    dict: /\b(dict|defaultdict|Counter)\(|\{\s*\}|\{[^{}\n"']*:[^{}\n]*\bfor\b/,
    set: /\bset\(|\{[^{}\n:"']*\bfor\b/,
  };
  return (['dict', 'set'] as const)
    .filter((type) => uses[type].test(source))
    .map((type) => table(type, remedy, () => Promise.resolve(alongProbes(type))));
}

/** The primes depend on the library and its version, so a small program asks. It is built in the solution's place, with its flags. */
async function bucketColliderFor(solution: string, builder: ProgramBuilder): Promise<Collider | undefined> {
  const { program } = await builder.build(solution, () => ({ text: bucketCountsSource }));
  const run = await program?.run(new Uint8Array(), HELPER_BOUNDS, builder.signal);
  return run && inBuckets(wordsOf(printedText(run.stdout)).map(Number));
}
