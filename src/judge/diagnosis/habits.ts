// Habits from old judges and from Visual C++ that fail elsewhere, each with what to write instead.
import { t } from '@vscode/l10n';
import { lineAt, withoutComments } from '../../core/code';
import type { LineMessage } from '../report';
import { activeCode } from './active-code';
import { type Written, placeIn } from './traces';

export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly arch: string;
}

interface Habit {
  readonly languages?: readonly string[];
  readonly pattern: RegExp;
  /** The source has made it work by itself. */
  readonly unless?: RegExp;
  readonly failsOn?: (machine: Machine) => boolean;
  readonly opensFiles?: true;
  hint(): string;
}

const NATIVE = ['c', 'cpp'];
const isWindows = ({ platform }: Machine): boolean => platform === 'win32';
const isNotWindows = (machine: Machine): boolean => !isWindows(machine);
const isArm = ({ arch }: Machine): boolean => arch.startsWith('arm');

const HABITS: readonly Habit[] = [
  {
    pattern: /\bfreopen\s*\([^;]*\bstd(?:in|out)\b/,
    opensFiles: true,
    // A call that depends on a file's being there does no harm.
    unless: /\bif\s*\([^;{]*\bfopen\b/,
    hint: () =>
      t(
        'This freopen is active, so the program does not use standard input and output. Put it between #ifndef ONLINE_JUDGE and #endif.',
      ),
  },
  {
    pattern: /\b__int64\b|%I64[dux]/,
    unless: /^(?![\s\S]*%I64)[\s\S]*(?:define\s+__int64|typedef[^;]*__int64\s*;)/,
    failsOn: isNotWindows,
    hint: () => t('__int64 and %I64d work only on Windows. Write long long and %lld.'),
  },
  {
    pattern: /\bvoid\s+main\s*\(/,
    hint: () => t('void main is not standard. Write int main, and end it with return 0.'),
  },
  {
    pattern: /<conio\.h>|\b_?getch\s*\(\s*\)/,
    unless: /\b(?:int|char|define)\s+getch\b/,
    hint: () => t('conio.h and getch wait for a key, and a judge has no keyboard. Remove them.'),
  },
  {
    pattern: /\bsystem\s*\(\s*"pause"/i,
    hint: () =>
      t('system("pause") prints a prompt and waits for a key on Windows, which a judge counts as wrong. Remove it.'),
  },
  {
    pattern: /\b(?:scanf|printf|gets)_s\s*\(/,
    unless: /define\s+(?:scanf|printf|gets)_s\b/,
    failsOn: isNotWindows,
    hint: () => t('scanf_s and its kin belong to Visual C++. Write scanf, printf and fgets.'),
  },
  {
    pattern: /#\s*include\s*["<](?:stdafx|pch)\.h/i,
    hint: () => t('stdafx.h and pch.h belong to a Visual C++ project. Remove this line.'),
  },
  {
    languages: ['javascript', 'python', ...NATIVE],
    pattern: /\/dev\/stdin/,
    unless: /process\.platform|sys\.platform|os\.name/,
    failsOn: isWindows,
    hint: () => t('Windows has no /dev/stdin. Read from descriptor 0, as in readFileSync(0) or open(0).'),
  },
];

/** With `usesFiles`, the judge wants files to be opened. */
export function habitsIn(
  { language = '', files }: Written,
  machine: Machine,
  usesFiles: boolean = false,
): LineMessage[] {
  const habits = HABITS.filter(
    ({ languages = NATIVE, failsOn, opensFiles }) =>
      languages.includes(language) && (failsOn?.(machine) ?? true) && !(opensFiles && usesFiles),
  );
  return files.flatMap(({ path, text }) => {
    const code = activeSourceOf(text, language, machine);
    return habits.flatMap((habit) => {
      const match = habit.unless?.test(code) ? undefined : habit.pattern.exec(code);
      const place = match && placeIn(files, path, lineAt(code, match.index));
      return place ? [{ ...place, text: habit.hint() }] : [];
    });
  });
}

/** Without comments, and without what the preprocessor may skip. */
export function activeSourceOf(text: string, language: string | undefined, machine: Machine): string {
  const system = { win32: ['_WIN32', 'WIN32'], darwin: ['__APPLE__'] }[machine.platform as string] ?? ['__linux__'];
  const predefined = ['ONLINE_JUDGE', '__GNUC__', ...system, isArm(machine) ? '__aarch64__' : '__x86_64__'];
  return NATIVE.includes(language ?? '') ? activeCode(text, predefined) : withoutComments(text);
}
