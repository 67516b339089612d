// Cuts a page at its headings.
import { phrase } from '../phrases/phrase';

export type Heading =
  | 'legend'
  | 'input'
  | 'constraints'
  | 'output'
  | 'notes'
  | 'subtasks'
  | 'samples'
  | 'sample input'
  | 'sample output'
  | 'explanation'
  | 'footer';

export interface TextBlock {
  readonly heading: Heading;
  /** A fenced text is one element, with all its lines. */
  readonly lines: (string | Fenced)[];
}

export interface Fenced {
  readonly fenced: readonly string[];
}

/** Each is matched against a whole line in lower case, without its decoration and its number. */
export const HEADINGS = {
  'sample input': phrase(
    [/^((sample|example) input|input (example|sample))$/, 'sample input'],
    [/^([样樣範范]例[输輸]入|[输輸]入[样樣範范]例|入力例)$/, '样例输入', '輸入範例'],
  ),
  'sample output': phrase(
    [/^((sample|example) output|output (example|sample|for (the )?sample input))$/, 'output for sample input'],
    [/^([样樣範范]例[输輸]出|[输輸]出[样樣範范]例|出力例)$/, '样例输出'],
  ),
  samples: phrase(
    [/^(examples?|samples?( tests?| cases?)?)$/, 'examples', 'sample test'],
    [/^((输入输出|輸入輸出)?[样樣範范]例|示例)$/, '输入输出样例'],
  ),
  input: phrase(
    [/^(the )?input( format| specification| data| description)?$/, 'input', 'input format'],
    [/^[输輸]入(格式|描述|说明|說明)?$/, '输入格式'],
  ),
  output: phrase(
    [/^(the )?output( format| specification| data| description)?$/, 'the output'],
    [/^[输輸]出(格式|描述|说明|說明)?$/, '輸出說明'],
  ),
  constraints: phrase(
    [/^(constraints?|limits)$/, 'constraints'],
    [/^((数据|數據|資料)(范围|範圍|规模|規模|说明|限制|约定).{0,5}|限制|约束(条件)?)$/, '数据范围与约定'],
  ),
  subtasks: phrase([/^(partial scores?|subtasks?|scoring)$/, 'scoring'], [/^(子任务|测试点性质)$/, '子任务']),
  explanation: phrase(
    [/^(sample |example )?explanations?$/, 'explanation'],
    [/^[样樣範范]例.{0,6}(解释|解釋|说明|說明).{0,4}$/, '样例解释'],
  ),
  notes: phrase([/^(notes?|hints?|tips)$/, 'note'], [/^(提示|说明|說明|说明\/提示|提示与说明)$/, '说明/提示']),
  legend: phrase(
    [/^(problem( statement| description)?|description|statement)$/, 'problem statement'],
    [/^[题題]目(描述|背景|翻译|大意|敘述)$/, '题目描述'],
  ),
  footer: phrase(
    [/^(source|author|recommend|题目来源|来源)$/, 'source'],
    [
      /^(rule glossary|terms of service.*|(copyright|all rights reserved)\b.*|.*(©|\(c\) copyright).*)$/,
      'rule glossary',
    ],
  ),
} satisfies Record<Heading, RegExp>;

const LONGEST_HEADING = 90;
const COPY_BUTTON = /^\s*(copy( to clipboard)?|复制|複製)\s*$/i;
const STREAM_NAME = /^(standard (in|out)put|std(in|out)|\w+\.(txt|in|out))$/;

export function blocksOf(text: string): TextBlock[] {
  const blocks: TextBlock[] = [{ heading: 'legend', lines: [] }];
  const has = (wanted: Heading): boolean => blocks.some(({ heading }) => heading === wanted);
  for (const line of withFences(text)) {
    const current = blocks[blocks.length - 1];
    let heading = typeof line === 'string' ? headingOf(line) : undefined;
    // Above a sample, many judges write only "Input" and "Output".
    const isAfterOutput = current.heading.startsWith('sample') || (has('input') && has('output'));
    if (heading === 'input' && isAfterOutput) heading = 'sample input';
    if (heading === 'output' && current.heading === 'sample input') heading = 'sample output';

    if (heading) blocks.push({ heading, lines: [] });
    else if (typeof line !== 'string') current.lines.push(line);
    // Codeforces names the streams at the top of the page, under the same two words.
    else if (STREAM_NAME.test(line.trim()) && /^(in|out)put$/.test(current.heading) && current.lines.every(isBlank))
      blocks[blocks.length - 1] = { heading: 'legend', lines: [] };
    else if (!COPY_BUTTON.test(line)) current.lines.push(line);
  }
  return blocks;
}

export function isBlank(line: string | Fenced): boolean {
  return typeof line === 'string' && line.trim() === '';
}

function headingOf(line: string): Heading | undefined {
  if (line.length > LONGEST_HEADING) return undefined;
  const title = line
    .toLowerCase()
    .replace(/\\(sub)?section|\(file [\w.]+\)|copy\s*$|复制|[#*_=:：【】「」[\]{}\d]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].test(title));
}

/** A fence that is labelled "input1" stands for its heading too. */
function* withFences(text: string): Generator<string | Fenced> {
  // Outside Markdown, a row of tildes is more likely part of a sample.
  const opening = /^#+ /m.test(text) ? /^\s*(`{3,}|~{3,})([^`~]*)$/ : /^\s*(`{3,})([^`]*)$/;
  const lines = text.split('\n');
  for (let at = 0; at < lines.length; at++) {
    const [, fence, label] = opening.exec(lines[at]) ?? [];
    const end = fence ? lines.findIndex((line, index) => index > at && line.trim() === fence) : -1;
    if (end < 0) {
      if (!fence) yield lines[at];
      continue;
    }
    if (/^(in|out)put ?\d/.test(label)) yield `Sample ${label}`;
    yield { fenced: lines.slice(at + 1, end) };
    at = end;
  }
}
