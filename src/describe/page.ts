// Cuts a pasted page into its sections, and takes out its samples.

export interface Sample {
  readonly input: string;
  readonly output: string;
}

export type Section = 'legend' | 'input' | 'constraints' | 'output' | 'notes';

export interface Page {
  readonly sections: Readonly<Record<Section, readonly string[]>>;
  readonly samples: readonly Sample[];
}

type Heading = Section | 'samples' | 'sample input' | 'sample output' | 'partial' | 'other';

/** Each is matched against a whole line, without its decoration and its number. */
const HEADINGS: readonly [Heading, RegExp][] = [
  ['sample input', /^((sample|example) input|input (example|sample)|[样樣範范]例[输輸]入|[输輸]入[样樣範范]例)$/],
  ['sample output', /^((sample|example) output|output (example|sample)|[样樣範范]例[输輸]出|[输輸]出[样樣範范]例)$/],
  ['samples', /^(examples?|samples?( tests?)?|(输入输出|輸入輸出)?[样樣範范]例|示例)$/],
  ['input', /^((the )?input( format| specification| data| description)?|[输輸]入(格式|描述|说明|說明)?)$/],
  ['output', /^((the )?output( format| specification| data| description)?|[输輸]出(格式|描述|说明|說明)?)$/],
  [
    'constraints',
    /^(constraints?|limits|(数据|數據|資料)(范围|範圍|规模|規模|说明|限制|约定).{0,5}|限制|约束(条件)?)$/,
  ],
  ['partial', /^(partial scores?|subtasks?|scoring|测试点性质)$/],
  ['other', /^(source|explanation|[样樣範范]例.{0,6}(解释|解釋|说明|說明).{0,4}|题目来源)$/],
  ['notes', /^(notes?|hints?|提示|说明|說明|说明\/提示|提示与说明|子任务)$/],
  ['legend', /^(problem( statement)?|description|statement|[题題]目(描述|背景|翻译|大意|敘述))$/],
];
const LONGEST_HEADING = 60;
const FENCE = /^\s*(```|~~~)/;
const COPY_BUTTON = /^\s*(copy|复制|複製)\s*$/i;

interface Block {
  readonly heading: Heading;
  readonly lines: string[];
}

export function pageOf(statement: string): Page {
  const blocks = blocksOf(withFormulasJoined(statement.replace(/\r\n?/g, '\n')).split('\n'));
  const under = (wanted: Heading): string[] =>
    blocks.flatMap(({ heading, lines }) => (heading === wanted ? lines.filter((line) => !FENCE.test(line)) : []));
  const [legend, input] = [under('legend'), under('input')];
  const isBare = input.length === 0;
  return {
    sections: {
      legend: isBare ? [] : legend,
      input: isBare ? legend : input,
      constraints: under('constraints'),
      output: under('output'),
      notes: [
        ...under('notes'),
        ...under('other').filter((line) => /100\s*\\?%|(所有|全部).{0,4}(数据|测试)/.test(line)),
      ],
    },
    samples: blocks.flatMap(({ heading, lines }, index) => {
      const next = blocks.at(index + 1);
      const input = heading === 'sample input' ? sampleText(lines) : '';
      return input ? [{ input, output: next?.heading === 'sample output' ? sampleText(next.lines) : '' }] : [];
    }),
  };
}

function blocksOf(lines: readonly string[]): Block[] {
  const blocks: Block[] = [{ heading: 'legend', lines: [] }];
  const has = (wanted: Heading): boolean => blocks.some(({ heading }) => heading === wanted);
  let isFenced = false;
  for (const line of lines) {
    const current = blocks[blocks.length - 1];
    if (FENCE.test(line)) isFenced = !isFenced;
    let heading = isFenced ? undefined : headingOf(line);
    // Above a sample, many judges write only "Input" and "Output".
    const isInSamples = current.heading.startsWith('sample');
    if (heading === 'input' && (isInSamples || (current.heading === 'output' && has('input'))))
      heading = 'sample input';
    if (heading === 'output' && current.heading === 'sample input') heading = 'sample output';
    // Codeforces names the streams at the top of the page, under the same two words.
    if (/^(standard (in|out)put|std(in|out)|\w+\.(txt|in|out))$/.test(line.trim()) && current.lines.length === 0)
      blocks[blocks.length - 1] = { heading: 'legend', lines: [line] };
    else if (heading) blocks.push({ heading, lines: [] });
    else if (!COPY_BUTTON.test(line)) current.lines.push(line);
  }
  return blocks;
}

function headingOf(line: string): Heading | undefined {
  if (line.length > LONGEST_HEADING) return undefined;
  const title = line
    .toLowerCase()
    .replace(/\\(sub)?section|\(file [\w.]+\)|copy\s*$|复制|[#*_=:：【】「」[\]{}\d]/g, '')
    .trim();
  return HEADINGS.find(([, pattern]) => pattern.test(title))?.[0];
}

/** What is fenced, or else what comes before a blank line that is followed by prose. */
function sampleText(lines: readonly string[]): string {
  const fence = lines.findIndex((line) => FENCE.test(line));
  const rest = lines.slice(fence >= 0 ? fence + 1 : Math.max(0, lines.findIndex(isFilled)));
  const endsAt = (line: string, index: number): boolean =>
    fence >= 0 ? FENCE.test(line) : index > 0 && isProse(line) && (!isFilled(rest[index - 1]) || !isProse(rest[0]));
  const end = rest.findIndex(endsAt);
  const text = rest
    .slice(0, end < 0 ? undefined : end)
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
  return text && `${text}\n`;
}

function isFilled(line: string): boolean {
  return line.trim() !== '';
}

function isProse(line: string): boolean {
  return /[。，]/.test(line) || (/[a-z]{2} [a-z]{2}/.test(line) && /[.:]$/.test(line.trimEnd()));
}

/** A browser copies each index and exponent of a KaTeX formula onto a line of its own. */
function withFormulasJoined(text: string): string {
  return text.replace(/ \n(\S{1,12})\n\u200b\n ?/g, '_{$1}').replace(/(?<=[≤<×]10|[≤<]2|−10) \n(\d{1,3})\n /g, '^{$1}');
}
