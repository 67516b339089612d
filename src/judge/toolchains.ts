import { extname } from 'node:path';
import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { IS_WINDOWS } from './processes';

const words = v.array(v.string());
const command = v.pipe(words, v.minLength(1));
const amount = v.pipe(v.number(), v.minValue(0));

/** docs/settings.md describes the fields and placeholders. */
const toolchainSchema = v.strictObject({
  extensions: words,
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

/** The user must install or set something up. It says nothing about their solution. */
export class SetupError extends Error {}

// Linux has no such flag; there the meter raises the stack.
const stackFlags = IS_WINDOWS
  ? ['-static', '-Wl,--stack,268435456']
  : process.platform === 'darwin'
    ? ['-Wl,-stack_size,0x10000000']
    : [];
const nativeFlags = [
  '-O2',
  '-DONLINE_JUDGE',
  '-iquote',
  '{folder}',
  '-idirafter',
  'include',
  '{source}',
  '-o',
  '{output}',
  ...stackFlags,
];
const python = IS_WINDOWS ? 'py|python|python3' : 'python3|python';
const node = `node|${process.execPath}`;

const DEFAULTS: Toolchains = {
  cpp: {
    extensions: ['.cpp', '.cc', '.cxx', '.c++'],
    compile: ['g++|clang++', ...nativeFlags],
    // Code written for another judge may need a newer standard than the default, or an older one.
    retryFlags: ['-std=gnu++2a', '-std=gnu++11', '-std=gnu++98'],
    run: ['{output}'],
  },
  c: {
    extensions: ['.c'],
    compile: ['gcc|clang|cc', ...nativeFlags, '-lm'],
    retryFlags: ['-std=gnu11', '-std=gnu89'],
    run: ['{output}'],
  },
  java: {
    extensions: ['.java'],
    compile: ['javac', '-J-Duser.language=en', '-encoding', 'UTF-8', '-sourcepath', '.', '-d', 'classes', '{source}'],
    // A small heap to start with keeps uncollected garbage from counting as memory used.
    run: [
      'java',
      '-XX:+UseSerialGC',
      '-XX:-UsePerfData',
      '-Xms64m',
      '-Xmn32m',
      '-Xss256m',
      '-DONLINE_JUDGE=true',
      '-cp',
      'classes',
      '{class}',
    ],
    timeFactor: 2,
    extraMegabytes: 256,
  },
  python: {
    extensions: ['.py'],
    compile: [python, '-m', 'py_compile', '{source}'],
    run: [python, '{source}'],
    env: { PYTHONUTF8: '1' },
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
    compile: ['rustc', '-O', '--edition=2021', '--error-format=short', '{source}', '-o', '{output}'],
    run: ['{output}'],
  },
};

/** The built-in table, with the user's fields laid over it. The user's entries come first. */
export function toolchainsWith(overrides: unknown = {}): Toolchains {
  const byName = v.safeParse(v.record(v.string(), v.record(v.string(), v.unknown())), overrides);
  if (!byName.success) throw new SetupError(t('The toolchains must be an object with an entry for each language.'));
  const table: Record<string, Toolchain> = {};
  for (const name of new Set([...Object.keys(byName.output), ...Object.keys(DEFAULTS)])) {
    const merged = v.safeParse(toolchainSchema, { ...DEFAULTS[name], ...byName.output[name] });
    if (!merged.success)
      throw new SetupError(t('The toolchain "{0}" is not valid: {1}', name, v.summarize(merged.issues)));
    table[name] = merged.output;
  }
  return table;
}

export function languageOf(path: string, toolchains: Toolchains): string | undefined {
  return Object.keys(toolchains).find((name) => toolchains[name].extensions.includes(extname(path).toLowerCase()));
}
