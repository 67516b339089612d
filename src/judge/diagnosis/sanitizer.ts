// Puts the sanitizers' reports in words that a beginner understands.
import { t } from '@vscode/l10n';

export interface SanitizerFinding {
  readonly kind: string;
  readonly sentence: string;
  /** False for what the sanitized copy may have caused itself, such as a stack overflow from its larger frames. */
  readonly isCertain: boolean;
  /** The report from its first line on. */
  readonly report: string;
}

interface Signature {
  readonly kind: string;
  readonly pattern: RegExp;
  /** Takes the pattern's groups. */
  sentence(...groups: string[]): string;
}

const RULES: readonly Signature[] = [
  {
    kind: 'uninitialized',
    pattern: /runtime error: use of uninitialized '(\w+)'/,
    sentence: (name) =>
      t('"{0}" is read before it is given a value, and the result changes with what it happens to hold.', name),
  },
  {
    kind: 'index',
    pattern: /runtime error: index (-?\d+) out of bounds for type '[^[\n]*\[(\d+)\]/,
    sentence: (index, size) =>
      t('Index {0} is outside an array of {1}, whose indexes go from 0 to {2}.', index, size, Number(size) - 1),
  },
  {
    kind: 'index',
    pattern: /runtime error: index (-?\d+) out of bounds/,
    sentence: (index) => t('Index {0} is outside its array.', index),
  },
  {
    kind: 'overflow',
    pattern: /runtime error: signed integer overflow: (-?\d+ . -?\d+) cannot be represented in type '([^']+)'/,
    sentence: (sum, type) =>
      t('{0} overflows: the result does not fit in {1}. Use a wider type, or smaller values.', sum, type),
  },
  {
    kind: 'overflow',
    pattern: /runtime error: .*cannot be represented in type '([^']+)'/,
    sentence: (type) =>
      t('A calculation overflows: its result does not fit in {0}. Use a wider type, or smaller values.', type),
  },
  { kind: 'division', pattern: /runtime error: division by zero/, sentence: () => t('The program divides by zero.') },
  {
    kind: 'return',
    pattern: /runtime error: execution reached the end of a value-returning function.*(?:\n\s*#0 \S+ in ([^\s(]+))?/,
    sentence: (name) =>
      name
        ? t('The function {0} ends without a return, though it should give a value.', name)
        : t('A function ends without a return, though it should give a value.'),
  },
  {
    kind: 'null',
    pattern: /runtime error: .*null pointer/,
    sentence: () => t('The program uses a null pointer, or an element of an empty vector.'),
  },
  {
    kind: 'container',
    pattern:
      /Assertion '[^\n]*(?:< this->size\(\)|<=? size\(\)|_Nm)[^\n]*' failed|assertion [^\n]* failed: [^\n]*out.of.bounds/,
    sentence: () => t('An index is outside its vector, array or string. Indexes go from 0 to size() − 1.'),
  },
  {
    kind: 'empty',
    pattern: /[Aa]ssertion [^\n]*!(?:this->)?empty\(\)[^\n]* failed/,
    sentence: () => t('The program takes an element from a container that is empty.'),
  },
  {
    kind: 'buffer',
    pattern: /AddressSanitizer: [\w-]*buffer-(?:over|under)flow/,
    sentence: () => t('The program reads or writes outside an array. Compare the index with the size of the array.'),
  },
  {
    kind: 'freed',
    pattern: /AddressSanitizer: (?:[\w-]*use-after|attempting double-free)/,
    sentence: () =>
      t('The program uses memory that is no longer its own, such as a reference into a vector that has grown since.'),
  },
  {
    kind: 'stack',
    pattern: /AddressSanitizer: stack-overflow/,
    sentence: () => t('The stack overflowed. Look for recursion without end, or a huge array inside a function.'),
  },
  {
    kind: 'address',
    pattern: /AddressSanitizer: (?:SEGV|BUS)/,
    sentence: () => t('The program crashed on a bad memory access: an index far out of range, or a bad pointer.'),
  },
  {
    kind: 'abort',
    pattern: /AddressSanitizer: ABRT/,
    sentence: () => t('The program aborted: a failed assertion, an uncaught exception or damaged memory.'),
  },
];

export function sanitizerFinding(stderr: string): SanitizerFinding | undefined {
  for (const rule of RULES) {
    const match = rule.pattern.exec(stderr);
    if (!match) continue;
    const report = stderr.slice(stderr.lastIndexOf('\n', match.index) + 1).split(/^(?:SUMMARY|Shadow bytes)/m)[0];
    const isCertain = !['stack', 'address', 'abort'].includes(rule.kind);
    return { kind: rule.kind, sentence: rule.sentence(...match.slice(1)), isCertain, report };
  }
  return undefined;
}
