import { basename, extname } from 'node:path';
import { t } from '@vscode/l10n';
import * as v from 'valibot';
import type { Limits } from '../core/limits';
import { ExplainedError } from '../core/errors';
import { linkerFlags, pythonNames } from './platforms';

const words = v.array(v.string());
const command = v.pipe(words, v.minLength(1));
const amount = v.pipe(v.number(), v.minValue(0));

/** docs/settings.md describes the fields and placeholders. */
const toolchainSchema = v.strictObject({
  extensions: words,
  compiler: v.optional(v.string()),
  compile: v.optional(words),
  retryFlags: v.optional(words),
  run: command,
  env: v.optional(v.record(v.string(), v.string())),
  timeFactor: v.optional(v.pipe(v.number(), v.minValue(1))),
  extraSeconds: v.optional(amount),
  extraMegabytes: v.optional(amount),
});

export type Toolchain = v.InferOutput<typeof toolchainSchema>;
export type Toolchains = Readonly<Record<string, Toolchain>>;

const { platform, execPath } = process;
// A library beside the solution, such as <atcoder/all>, comes after the system's, lest a file named `map` hide <map>.
const headerFolders = [
  '-iquote',
  '.',
  '-iquote',
  '{folder}',
  ...['.', '{folder}', 'include'].flatMap((folder) => ['-idirafter', folder]),
];
// Plain char is signed on the judges' machines, but not on Linux for Arm.
const nativeFlags = [
  '-O2',
  '-fsigned-char',
  '-DONLINE_JUDGE',
  ...headerFolders,
  '{source}',
  '-o',
  '{output}',
  ...linkerFlags(platform),
];
// A small heap to start with keeps uncollected garbage from counting as memory used.
const javaMemoryFlags = ['-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xms64m', '-Xmn32m', '-Xss64m'];
// javac is done too soon to gain from the optimizing compiler.
const javacOwnFlags = ['-J-Duser.language=en', '-J-XX:TieredStopAtLevel=1'];
const python = pythonNames(platform);
const node = `node|${execPath}`;

const DEFAULTS: Toolchains = {
  cpp: {
    extensions: ['.cpp', '.cc', '.cxx', '.c++', '.C'],
    compile: ['g++|clang++', ...nativeFlags],
    // Code written for another judge may need a newer standard than the default, or an older one.
    retryFlags: ['-std=gnu++2b', '-std=gnu++98', '-std=gnu++2a', '-std=gnu++17', '-std=gnu++1y', '-std=gnu++11'],
    run: ['{output}'],
  },
  c: {
    extensions: ['.c'],
    // Under the default of old compilers, a main without `return 0` ends with any code.
    compile: ['gcc|clang|cc', '-std=gnu11', ...nativeFlags, '-lm'],
    retryFlags: ['-std=gnu2x', '-std=gnu89'],
    run: ['{output}'],
  },
  java: {
    extensions: ['.java'],
    compile: ['javac', ...javacOwnFlags, '-encoding', 'UTF-8', '-sourcepath', '.', '-d', 'classes', '{source}'],
    run: ['java', ...javaMemoryFlags, '-DONLINE_JUDGE=true', '-cp', 'classes', '{class}'],
    timeFactor: 2,
    extraMegabytes: 256,
  },
  python: {
    extensions: ['.py'],
    compile: [python, '-m', 'py_compile', '{source}'],
    run: [python, '{source}'],
    env: { PYTHONUTF8: '1', NO_COLOR: '1' },
    timeFactor: 2,
    extraSeconds: 5,
    extraMegabytes: 256,
  },
  javascript: {
    extensions: ['.js', '.cjs', '.mjs'],
    compile: [node, '--check', '{source}'],
    run: [node, '--stack-size=7000', '{source}'],
    env: { ELECTRON_RUN_AS_NODE: '1' },
    timeFactor: 2,
    extraMegabytes: 256,
  },
  go: {
    extensions: ['.go'],
    compile: ['go', 'build', '-o', '{output}', '{source}'],
    run: ['{output}'],
    env: { GOTOOLCHAIN: 'local', GOPROXY: 'off' },
    extraMegabytes: 64,
  },
  rust: {
    extensions: ['.rs'],
    compile: [
      'rustc',
      '-O',
      '--edition=2021',
      '--cfg=ONLINE_JUDGE',
      '--error-format=short',
      '{source}',
      '-o',
      '{output}',
    ],
    retryFlags: ['--edition=2024'],
    run: ['{output}'],
    env: { RUST_BACKTRACE: '0' },
  },
};

/** The built-in table, with the user's fields laid over it. The user's entries come first. */
export function toolchainsWith(overrides: unknown = {}): Toolchains {
  const byName = v.safeParse(v.record(v.string(), v.record(v.string(), v.unknown())), overrides);
  if (!byName.success) throw new ExplainedError(t('The toolchains must be an object with an entry for each language.'));
  const table: Record<string, Toolchain> = {};
  for (const name of new Set([...Object.keys(byName.output), ...Object.keys(DEFAULTS)])) {
    const merged = v.safeParse(toolchainSchema, { ...DEFAULTS[name], ...byName.output[name] });
    if (!merged.success)
      throw new ExplainedError(t('The toolchain "{0}" is not valid: {1}', name, v.summarize(merged.issues)));
    table[name] = merged.output;
  }
  return table;
}

/** Case matters only where it has a meaning: .C is C++. */
export function languageOf(path: string, toolchains: Toolchains): string | undefined {
  const claiming = (extension: string): string | undefined =>
    Object.keys(toolchains).find((name) => toolchains[name].extensions.includes(extension));
  return claiming(extname(path)) ?? claiming(extname(path).toLowerCase());
}

/** The built-in language of a file, even where an entry of the user's, such as PyPy, claims it. */
export function builtInLanguageOf(path: string): string | undefined {
  return languageOf(path, DEFAULTS);
}

/** The languages that one kind of debugger serves. */
export type DebugFamily = 'native' | 'python' | 'javascript';

/** Undefined if the file cannot be debugged. */
export function debugFamilyOf(path: string): DebugFamily | undefined {
  const language = builtInLanguageOf(path);
  if (language === 'c' || language === 'cpp') return 'native';
  return language === 'python' || language === 'javascript' ? language : undefined;
}

export function usualCompileArgs(language: string): readonly string[] {
  return language in DEFAULTS ? (DEFAULTS[language].compile?.slice(1) ?? []) : [];
}

export function compilerOf({ compiler, compile }: Toolchain): string | undefined {
  return compile?.length ? (compiler ?? compile[0]) : undefined;
}

export function compilerFamily(language: string, compilerPath: string): 'gcc' | 'javac' | 'rustc' | undefined {
  const name = basename(compilerPath)
    .toLowerCase()
    .replace(/(-[\d.]+)?(\.exe)?$/, '');
  if (name === 'javac' || name === 'rustc') return name;
  return ['c', 'cpp'].includes(language) && /(^|-)(gcc|g\+\+|clang|clang\+\+|cc|c\+\+)$/.test(name) ? 'gcc' : undefined;
}

export function withAllowances({ seconds, megabytes }: Limits, toolchain: Toolchain): Limits {
  const { timeFactor = 1, extraSeconds = 0, extraMegabytes = 0 } = toolchain;
  return { seconds: seconds * timeFactor + extraSeconds, megabytes: megabytes + extraMegabytes };
}
