// A right program can fail here for want of something that its judge has. Such a failure gets no verdict.
import { t } from '@vscode/l10n';
import { type AnyRun, endedNormally } from '../../core/runs';
import { exceptionOf } from './exceptions';

interface Lack {
  readonly languages: readonly string[];
  /** Its first group names what is missing. */
  readonly sign: RegExp;
  explain(name: string): string;
}

/** Windows ends a program with these before it starts. */
const MISSING_DLL_CODES = [0xc0000135, 0xc0000139, 0xc000007b];

const NATIVE = ['c', 'cpp'];

/** Only these count, since any other header that is not found is more likely misspelt. */
const LIBRARY_HEADER = String.raw`(?:atcoder|boost|ext|tr1|tr2)/[\w/.+-]+|bits/extc\+\+\.h|gmp(?:xx)?\.h`;
const notFound = (header: string): RegExp =>
  new RegExp(`fatal error: '?(${header})(?:: No such file|' file not found)`);

const IN_COMPILER_LOG: readonly Lack[] = [
  {
    languages: NATIVE,
    sign: notFound(LIBRARY_HEADER),
    explain: (header) =>
      t(
        'This compiler lacks {0}, which a judge may have. Put that library beside the solution, or choose a compiler that has it.',
        header,
      ),
  },
  {
    languages: NATIVE,
    sign: notFound(String.raw`\w+intrin\.h`),
    explain: needsX86,
  },
  {
    languages: NATIVE,
    sign: /(target\("[^"]*(?:avx|sse|popcnt|bmi)[^"]*"\))\S* is not valid|only meant to be used on x86/,
    explain: needsX86,
  },
  {
    languages: ['rust'],
    sign: /E043[23]\].*(?:crate|module) `(?!std`|core`)([a-z]\w*)`|E0463\].*crate for `(\w+)`|E0432\]: unresolved import `(\w+)`/,
    explain: (crate) =>
      t(
        'The solution uses the crate {0}, and only the standard library is at hand here. Build it with Cargo, and check the executable.',
        crate,
      ),
  },
  {
    languages: ['go'],
    sign: /(?:no required module provides|cannot find module providing) package ([^\s:;]+)/,
    explain: needsPackage,
  },
  {
    languages: ['java'],
    sign: /package ((?!java\.)[\w.]+) does not exist\r?\n\s*import\b/,
    explain: needsPackage,
  },
];

const IN_EXCEPTION: readonly Lack[] = [
  { languages: ['python'], sign: /^ModuleNotFoundError: No module named '(.+?)'/, explain: needsModule },
  { languages: ['javascript'], sign: /^Error\b.*: Cannot find (?:module|package) '(.+?)'/, explain: needsModule },
  {
    languages: ['javascript'],
    sign: /^ReferenceError: (readline|print|write) is not defined/,
    explain: (name) =>
      t(
        "{0}() belongs to a judge's own JavaScript shell, such as V8 on Codeforces, and Node.js lacks it. Read with require('fs').readFileSync(0, 'utf8') and print with console.log, and choose Node.js on the judge.",
        name,
      ),
  },
];

/** Why a failed compilation proves nothing. Undefined if it does. */
export function lackInBuild({ log, language }: { log: string; language?: string }): string | undefined {
  return firstLack(IN_COMPILER_LOG, log, language);
}

/** Why a crash proves nothing. Undefined if it does, or if there was none. */
export function lackInRun(run: AnyRun, language: string | undefined): string | undefined {
  if (endedNormally(run)) return undefined;
  if (MISSING_DLL_CODES.includes(run.code ?? 0))
    return t(
      'The program could not start, because a DLL of its compiler is missing. Add -static to the flags, or reinstall the compiler.',
    );
  return firstLack(IN_EXCEPTION, exceptionOf(run.stderr, language) ?? '', language);
}

function firstLack(lacks: readonly Lack[], text: string, language: string = ''): string | undefined {
  for (const lack of lacks) {
    const match = lack.languages.includes(language) && lack.sign.exec(text);
    if (match) return lack.explain(match.slice(1).find(Boolean) ?? '');
  }
  return undefined;
}

function needsX86(): string {
  return t("The solution uses instructions of x86 processors, which this computer's processor lacks.");
}

function needsPackage(name: string): string {
  return t('The solution imports {0}, which is not installed here. A judge may have it.', name);
}

function needsModule(name: string): string {
  return t(
    'The module {0} was not found. If the judge has it, install it here too. If it is your own, put it beside the solution.',
    name,
  );
}
