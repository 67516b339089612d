// The lines of a format that say how the problem is judged, and not what its input is.
import { t } from '@vscode/l10n';
import { LineTokens, withPlainPunctuation } from './lexer';
import { DRAFT_MARK, FormatError, type Settings } from './syntax';

const COMPARISONS = ['words', 'any-case', 'lines'] as const;
const ANSWER_COUNTS = ['one', 'many'] as const;

/** A word with a colon or a bracket after it is being used as a name. */
export const SETTING_LINE = /^(\s*)(time|memory|tolerance|compare|files|answers|inputs)(?!\s*[:[：［]|[\p{L}\p{N}_])/u;

export const GENERATOR_ONLY = 'inputs from generator';

export function settingNameOf(row: string): string | undefined {
  return SETTING_LINE.exec(row)?.[2];
}

/** Adds what a line that matches SETTING_LINE says. */
export function withSetting(settings: Settings, row: string, line: number): Settings {
  const [start = '', , name] = SETTING_LINE.exec(row) ?? [];
  const words = withPlainPunctuation(row.slice(start.length)).replace(/#.*/, '').trim().split(/\s+/);
  const fail = (message: string): never => {
    throw new FormatError(message, { line, column: start.length + 2 });
  };
  if (name === 'compare') {
    const compare = COMPARISONS.find((word) => word === words.join(' '));
    return {
      ...settings,
      compare: compare ?? fail(t('Write "compare words", "compare any-case" or "compare lines".')),
    };
  }
  if (name === 'answers') {
    const answers = ANSWER_COUNTS.find((word) => word === words.join(' '));
    return { ...settings, answers: answers ?? fail(t('Write "answers many" or "answers one".')) };
  }
  if (name === 'inputs')
    return {
      ...settings,
      inputs: words.join(' ') === 'from generator' ? 'from generator' : fail(t('Write "inputs from generator".')),
    };
  if (name === 'files') {
    const [input, output] = words;
    if (words.length !== 2 || input.toLowerCase() === output.toLowerCase() || !words.every(isPlainFileName))
      fail(t('Name the input file and the output file, as in "files sum.in sum.out".'));
    return { ...settings, files: { input, output } };
  }

  const tokens = new LineTokens(row, line);
  tokens.take();
  const amount = Number(tokens.peek().text);
  if (tokens.peek().kind !== 'number' || amount > 1e5 || (amount === 0 && name !== 'tolerance'))
    tokens.fail(t('a number above 0, up to 100000'));
  tokens.take();
  const unit = name === 'time' ? (tokens.accept('s', 'ms') ?? tokens.fail('"s" / "ms"')) : undefined;
  if (name === 'memory') tokens.expect('MB');
  tokens.expectEnd();
  if (name === 'tolerance') return { ...settings, tolerance: amount };
  const limit = name === 'memory' ? { megabytes: amount } : { seconds: unit === 'ms' ? amount / 1000 : amount };
  return { ...settings, limits: { ...settings.limits, ...limit } };
}

/** Whether it is a name with no folder in it. */
export function isPlainFileName(name: string): boolean {
  return /^\w[\w.-]{0,59}$/.test(name);
}

/** The text with this setting in place of an older one of its name, or else below the opening comments and settings. */
export function withSettingLine(text: string, setting: string): string {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const rows = text === '' ? [''] : text.split(/\r\n?|\n/);
  const older = rows.findIndex((row) => settingNameOf(row) === settingNameOf(setting));
  const body = rows.findIndex((row) => row.startsWith(DRAFT_MARK) || !(settingNameOf(row) || row.startsWith('#')));
  return (older >= 0 ? rows.with(older, setting) : rows.toSpliced(body < 0 ? rows.length : body, 0, setting)).join(
    lineEnd,
  );
}
