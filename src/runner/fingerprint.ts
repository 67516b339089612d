// What a build depends on outside its own folder. On any doubt there is no fingerprint, and nothing is kept.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { decode } from '../core/decode';
import { ifPossible } from '../core/log';
import { keyOf, remove, sha256, stampOf } from './cache-folder';
import { type CompileCommand, HELP_SECONDS, invocationOf, runCompiler } from './compiling';
import type { Files } from './folder-files';
import { TOOL_BOUNDS, launch } from './launch';
import { environmentOf } from './processes';
import { readStart } from './sources';
import { compilerFamily } from './toolchains';

export interface Fingerprint {
  /** Stands for the compiler, and for the flags that it really gets. */
  readonly compiler: string;
  /** For C and C++: the source with all its headers and macros, a byte to a character. */
  readonly preprocessed?: string;
}

const TAKES_VALUE = /^-(?:[DIU]|isystem|iquote|idirafter)$/;
/** These make the compiler read no file that preprocessing does not show. A library would be one. */
const HARMLESS_FLAG =
  /^-(?:[DIOUgmw]|W(?![alp],)|Wl,--stack|f(?!plugin|module|.*profile|.*list=)|i(?:system|quote|dirafter)|std|static|pedantic|pipe|pthread|s$|lm$)/;

/** A macro may build the directive from several strings, as in ".inc" "bin", and a line marker may stand between those. */
const STRING_SEAM = String.raw`(?:"(?:\s|^#.*$)*")*`;
const ASSEMBLER_INCLUDE = new RegExp(
  ['incbin', 'include'].map((word) => String.raw`["\s;:nt]\.${['', ...word].join(STRING_SEAM)}\b`).join('|'),
  'im',
);

/** How each of the other compilers tells which it is, and what in that or a source may reach outside the build folder. */
const OTHERS: Record<string, { readonly question?: string[]; readonly reach?: RegExp } | undefined> = {
  java: {},
  python: { question: ['--version'] },
  javascript: { question: ['--version'] },
  go: {
    question: ['env', 'GOVERSION', 'GOROOT', 'GOFLAGS', 'GOARCH', 'GOAMD64', 'GOEXPERIMENT', 'GO111MODULE'],
    reach: /"C"|go:embed|^(?:off|auto)$/m,
  },
  rust: { question: ['-vV'], reach: /\binclude\w*\s*!|\[[^\]]*\bpath\s*=|#\s*\[\s*link|\.inc(?:bin|lude)/ },
};

export function fingerprintOf(
  command: CompileCommand,
  sources: readonly string[],
  flags: readonly string[],
  files: Files,
  signal: AbortSignal,
): Promise<Fingerprint | undefined> {
  if (command.isOurs) return Promise.resolve({ compiler: keyOf(stampOf(command.path)) });
  return compilerFamily(command.language, command.path) === 'gcc'
    ? byPreprocessing(command, sources, flags, signal)
    : byVersion(command, files, signal);
}

/** The compiler finds the headers itself, so one that newly shadows another shows. It also speaks through a wrapper. */
async function byPreprocessing(
  command: CompileCommand,
  sources: readonly string[],
  flags: readonly string[],
  signal: AbortSignal,
): Promise<Fingerprint | undefined> {
  const { args, usualArgs, folder, userFolder } = command;
  const isHarmless = (word: string, index: number): boolean =>
    usualArgs.includes(word) || HARMLESS_FLAG.test(word) || TAKES_VALUE.test(args[index - 1] ?? '');
  if (!args.every(isHarmless) || flags.includes('-MM')) return undefined;

  // With -g, the text would name the build folder. Without the last flag, it would not show that a .gch stands in for a header.
  const probe = invocationOf(command, sources, 'expanded_', [...flags, '-E', '-dD', '-v', '-g0', '-fpch-preprocess']);
  const { succeeded, log } = await runCompiler(probe, signal, HELP_SECONDS);
  const preprocessed = succeeded && readFileSync(join(folder, 'expanded_'), 'latin1');
  remove(join(folder, 'expanded_'));
  const [, quoted, plain] = /^ (?:"(.+?)"|(\S.*?)) "?-(?:E|cc1)\b/m.exec(log) ?? ([] as (string | undefined)[]);
  const backEnd = quoted ?? plain;
  if (!preprocessed || !backEnd || /linker input file unused/.test(log)) return undefined;
  if (preprocessed.includes('#pragma GCC pch_preprocess') || ASSEMBLER_INCLUDE.test(preprocessed)) return undefined;
  const account = [folder, userFolder].reduce(withoutFolder, log);
  return { compiler: keyOf(stampOf(command.path), stampOf(backEnd), account, args, flags), preprocessed };
}

async function byVersion(command: CompileCommand, files: Files, signal: AbortSignal): Promise<Fingerprint | undefined> {
  const { path, language, args, usualArgs, folder, env } = command;
  const rule = OTHERS[language];
  if (!rule || keyOf(args) !== keyOf(usualArgs) || ifPossible(() => isScript(path)) !== false) return undefined;
  const bounds = { ...TOOL_BOUNDS, seconds: HELP_SECONDS };
  const run = rule.question && (await launch({ command: [path, ...rule.question], folder, env }, bounds, signal));
  const version = run ? run.code === 0 && decode(run.stdout) : javaVersion(command);
  if (!version || [version, ...files.values()].some((text) => rule.reach?.test(text.toString()))) return undefined;
  return { compiler: keyOf(stampOf(path), version) };
}

/** Asking javac would take a third as long as compiling. A mere launcher has no such file. */
function javaVersion(command: CompileCommand): string | undefined {
  const { CLASSPATH, JDK_JAVAC_OPTIONS } = environmentOf(command);
  if (CLASSPATH || JDK_JAVAC_OPTIONS) return undefined;
  return ifPossible(() => readFileSync(join(realpathSync(command.path), '../../release'), 'utf8'));
}

/** The files that preprocessing entered, as it names them. */
export function headersIn(preprocessed: string): string[] {
  const names = [...preprocessed.matchAll(/\n# 1 "([^<].*)" 1\b/g)].map(([, name]) => name.replaceAll('\\\\', '\\'));
  return [...new Set(names)].map((name) => Buffer.from(name, 'latin1').toString());
}

export function outsideHeadersOf({ preprocessed = '' }: Fingerprint): string[] {
  return headersIn(preprocessed).filter((path) => isAbsolute(path));
}

/** A header that was saved during the build may have been compiled in either form. */
export function hasChangedSince(headers: readonly string[], timeMs: number): boolean {
  return headers.some((path) => (ifPossible(() => statSync(path).ctimeMs) ?? Infinity) > timeMs);
}

export function digestOfFingerprint({ compiler, preprocessed = '' }: Fingerprint): string {
  return keyOf(compiler, sha256(preprocessed));
}

function withoutFolder(text: string, folder: string): string {
  return text.replaceAll(folder, '~').replaceAll(folder.replaceAll('\\', '\\\\'), '~');
}

function isScript(path: string): boolean {
  return readStart(path, 2).toString() === '#!';
}
