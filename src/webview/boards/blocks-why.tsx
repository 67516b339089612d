import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { clamp } from '../../core/clamp';
import { listOf } from '../../core/lists';
import type { Row } from '../../games/blocks/rules';
import { type Option, MOST_TEXTBOOK_RUNS, type ColorRun, type Subproblem, Textbook } from '../../games/blocks/textbook';
import { IconButton, NumberBox, Objection, isWholeWithin } from '../controls';
import { boxColor } from './blocks-colors';
import type { WhyProps } from './view';
import './blocks-why.css';

const MOST_BOXES = 60;

/** The textbook state on the boxes themselves, with each choice and its value. */
export function BlocksWhy({ testCase, trail, setTrail }: WhyProps<Row>): JSX.Element {
  const textbook = useMemo(() => new Textbook(testCase), []);
  // `from` is the trail before the typing began, so that all of it is one step.
  const [typing, setTyping] = useState<{ texts: readonly string[]; from: readonly number[][] }>();
  const { runs } = textbook;
  if (runs.length === 0 || runs.length > MOST_TEXTBOOK_RUNS || testCase.length > MOST_BOXES)
    return (
      <p class="notice">
        {t(
          'This is shown for rows of 1 to {0} boxes, in up to {1} runs of equal neighbors.',
          MOST_BOXES,
          MOST_TEXTBOOK_RUNS,
        )}
      </p>
    );

  const state = within(trail.at(-1) ?? textbook.whole, runs);
  const [l, r, k] = state;
  const best = textbook.best(state);
  const { texts, from } = typing ?? { texts: state.map(String), from: trail };
  const fields: readonly NumberField[] = [
    { name: 'l', min: 1, max: runs.length },
    { name: 'r', min: 1, max: runs.length },
    { name: 'k', min: 0, max: Math.max(MOST_BOXES, from.at(-1)?.[2] ?? 0) },
  ];
  const objection = objectionTo(texts, fields);

  function go(to: readonly number[][]): void {
    setTyping(undefined);
    setTrail(to);
  }
  function type(typed: readonly string[]): void {
    setTyping({ texts: typed, from });
    const next = typed.map(Number);
    const isNew = !objectionTo(typed, fields) && next.join() !== (from.at(-1) ?? textbook.whole).join();
    setTrail(isNew ? [...from, next] : from);
  }
  const enter = (part: Subproblem): void => go([...trail, [...part]]);
  const isAtStart = trail.length === 0 && !objection;
  return (
    <section class="why">
      <div class="bar">
        <IconButton
          icon="chevronLeft"
          label={t('Go back')}
          repeats
          disabled={isAtStart}
          action={() => go(objection ? trail : trail.slice(0, -1))}
        />
        <button aria-disabled={isAtStart} onClick={() => go([])}>
          {t('Whole row')}
        </button>
        <span class="bar">
          {fields.map(({ name, min, max }, index) => (
            <label key={name}>
              {name}{' '}
              <NumberBox text={texts[index]} min={min} max={max} onType={(text) => type(texts.with(index, text))} />
            </label>
          ))}
        </span>
        {objection && <Objection text={objection} />}
      </div>
      <h2 role="status" tabIndex={-1}>
        {nameOf(state)} = {best}
      </h2>
      <Stretch runs={runs} state={state} showsRest />
      <p class="subtitle">
        {t(
          'A run is a group of equal neighbors. This is the best score for runs {0} to {1}, with k = {2} more boxes attached to run {1}.',
          l,
          r,
          k,
        )}
      </p>
      <ul>
        {textbook.choices(state).map((choice, index) => (
          <ChoiceView key={index} textbook={textbook} state={state} choice={choice} enter={enter} />
        ))}
      </ul>
    </section>
  );
}

interface NumberField {
  readonly name: string;
  readonly min: number;
  readonly max: number;
}

function objectionTo(texts: readonly string[], fields: readonly NumberField[]): string | undefined {
  const wrong = fields.find(({ min, max }, index) => !isWholeWithin(texts[index], min, max));
  if (wrong) return t('For {0}, enter a whole number from {1} to {2}.', wrong.name, wrong.min, wrong.max);
  return Number(texts[0]) > Number(texts[1]) ? t('The first run, l, must not come after the last, r.') : undefined;
}

interface ChoiceProps {
  readonly textbook: Textbook;
  readonly state: Subproblem;
  readonly choice: Option;
  readonly enter: (state: Subproblem) => void;
}

function ChoiceView({ textbook, state, choice, enter }: ChoiceProps): JSX.Element {
  const [, r, k] = state;
  const { runs } = textbook;
  const { partner, parts, points, value } = choice;
  const isBest = value === textbook.best(state);
  function enterFrom(button: HTMLElement, part: Subproblem): void {
    // The button is about to go, and would take the keyboard's place with it.
    button.closest('.why')?.querySelector('h2')?.focus();
    enter(part);
  }
  const terms = parts.map((part) => (
    <button key={part.join()} class="term" onClick={({ currentTarget }) => enterFrom(currentTarget, part)}>
      <Stretch runs={runs} state={part} />
      {nameOf(part)} = {textbook.best(part)}
    </button>
  ));
  if (partner === undefined)
    terms.push(
      <span class="term">
        <Stretch runs={runs} state={[r, r, k]} />({runs[r - 1].length} + {k})² = {points}
      </span>,
    );
  return (
    <li class={isBest ? 'winner' : undefined}>
      <p>
        {partner === undefined
          ? t('Click run {0} now', r)
          : t('Clear the gap, and join run {0} to run {1}', r, partner)}
        {isBest && <b> ✓ {t('best')}</b>}
      </p>
      <div class="bar">
        {terms.flatMap((term, index) => (index === 0 ? [term] : ['+', term]))}
        <b>= {value}</b>
      </div>
    </li>
  );
}

function Stretch({
  runs,
  state,
  showsRest,
}: {
  runs: readonly ColorRun[];
  state: Subproblem;
  showsRest?: boolean;
}): JSX.Element {
  const [l, r, k] = state;
  const group = ({ color, length }: ColorRun, caption: string, look: string): JSX.Element => (
    <span key={caption} class={`run ${look}`}>
      <span>
        {listOf(length, (box) => (
          <span key={box} class="box" style={{ '--fill': boxColor(color) }}>
            {color}
          </span>
        ))}
      </span>
      <small>{caption}</small>
    </span>
  );
  const groups = runs.flatMap((run, index) => {
    const isInside = index + 1 >= l && index + 1 <= r;
    const own = isInside || showsRest ? [group(run, String(index + 1), isInside ? '' : 'outside')] : [];
    return index + 1 === r && k > 0 ? [...own, group({ ...run, length: k }, `k=${k}`, 'attached')] : own;
  });
  return (
    <span class="stretch" aria-hidden>
      {groups}
    </span>
  );
}

/** The nearest state that the row has. Going into parts can attach all its boxes to the k that was typed. */
function within([l = 1, r = 1, k = 0]: readonly number[], runs: readonly ColorRun[]): Subproblem {
  const first = clamp(l, 1, runs.length);
  return [first, clamp(r, first, runs.length), clamp(k, 0, 2 * MOST_BOXES)];
}

function nameOf(state: Subproblem): string {
  return `best(${state.join(', ')})`;
}
