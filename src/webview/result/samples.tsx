import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { withVisibleCharacters } from '../../core/output-text';
import { fromLine } from '../../judge/wording';
import { IconButton } from '../controls';
import { send } from '../host';
import { Icon } from '../icons';
import type { CardRun, CardText, OwnContent, SampleCard, SamplePart } from '../messages';
import { Dialogue } from './dialogue';
import { MarkedWords, TONE_ICONS, WrongTestView } from './parts';
import './samples.css';

const MOST_ROWS = 12;

interface SamplesProps extends OwnContent {
  /** The sentences above the cards, which a card does not repeat. */
  readonly said: readonly string[];
  readonly canDebug: boolean;
}

interface CardProps extends Pick<SamplesProps, 'said' | 'canDebug' | 'isInteractive' | 'needsAnswers'> {
  readonly card: SampleCard;
  readonly takesFocus: boolean;
  readonly onDelete: () => void;
}

/** Every sample as a card. A blank one has no files until something is typed into it. */
export function Samples({ samples, blank, deleted, nextStep, canDebug, ...shared }: SamplesProps): JSX.Element {
  const [added, setAdded] = useState<string>();
  const showsBlank = added === blank.path || nextStep === 'sample';
  const addButton = useRef<HTMLDivElement>(null);
  function remove({ path }: SampleCard): void {
    setAdded(undefined);
    if (path !== blank.path) send({ type: 'deleteSample', path });
    // Its button is about to go, and the keyboard must not lose its place.
    addButton.current?.querySelector('button')?.focus();
  }
  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if ((ctrlKey || metaKey) && (key === 'Enter' || key === 's')) send({ type: 'checkAgain' });
  }
  return (
    <section class="samples" aria-label={t('Samples')} onKeyDown={onKeyDown}>
      {[...samples, ...(showsBlank ? [blank] : [])].map((card) => (
        <Card
          key={card.path}
          card={card}
          {...shared}
          canDebug={canDebug && card !== blank}
          takesFocus={card.path === added}
          onDelete={() => remove(card)}
        />
      ))}
      <div class="bar" ref={addButton}>
        <IconButton icon="add" label={t('Add a sample')} disabled={showsBlank} action={() => setAdded(blank.path)} />
        {nextStep === 'sample' && !shared.isInteractive && (
          <IconButton icon="add" label={t('Add an interactor')} action={{ type: 'addHelper', role: 'interactor' }} />
        )}
        {deleted && (
          <IconButton icon="discard" label={t('Undo deleting {0}', deleted)} action={{ type: 'undoDelete' }} />
        )}
      </div>
    </section>
  );
}

function Card({ card, said, canDebug, isInteractive, needsAnswers, takesFocus, onDelete }: CardProps): JSX.Element {
  const { name, path, input, answer, run } = card;
  const tone = run && !run.isStale ? run.tone : '';
  return (
    <article class="card" style={{ borderLeftColor: tone && `var(--${tone})` }} aria-label={name}>
      <div class="card-heading">
        <button class="link" onClick={() => send({ type: 'openSample', path, part: 'input' })}>
          {name}
        </button>
        <span class={run?.isStale ? 'outcome stale' : 'outcome'}>
          {run && (
            <>
              <b class={tone}>
                <Icon name={TONE_ICONS[run.tone]} /> {run.title}
              </b>{' '}
              <span class="subtitle">{run.usage}</span>
            </>
          )}
        </span>
        <IconButton icon="play" label={t('Run {0}', name)} isBare action={{ type: 'runSample', path }} />
        {canDebug && (
          <IconButton icon="debugAlt" label={t('Debug on {0}', name)} isBare action={{ type: 'debugSample', path }} />
        )}
        <IconButton icon="trash" label={t('Delete {0}', name)} isBare action={onDelete} />
      </div>
      {run?.wrongTest && <WrongTestView test={run.wrongTest} isStale={run.isStale} />}
      <div class="card-texts">
        <FileText
          path={path}
          part="input"
          title={isInteractive ? t('Hidden input') : t('Input')}
          shown={input}
          takesFocus={takesFocus}
        />
        {needsAnswers && (
          <FileText
            path={path}
            part="answer"
            title={t('Expected output')}
            shown={answer}
            placeholder={run?.computedAnswer}
          />
        )}
        {run && !run.dialogue && <Output path={path} run={run} hasAnswer={answer !== undefined} />}
        {run?.dialogue && (
          <div class={run.isStale ? 'card-text stale' : 'card-text'}>
            <span class="subtitle">{t('Dialogue')}</span>
            <Dialogue lines={run.dialogue} />
          </div>
        )}
      </div>
      {run?.sentence && !said.includes(run.sentence) && <p class={run.isStale ? 'stale' : undefined}>{run.sentence}</p>}
      {run?.stderr.text && (
        <Labelled path={path} part="stderr" title={t('Standard error')} isCut={run.stderr.isCut} isStale={run.isStale}>
          {withVisibleCharacters(run.stderr.text)}
        </Labelled>
      )}
    </article>
  );
}

interface TextProps {
  readonly path: string;
  readonly title: string;
}

interface FileTextProps extends TextProps {
  readonly part: 'input' | 'answer';
  readonly shown?: CardText;
  readonly placeholder?: string;
  readonly takesFocus?: boolean;
}

function FileText({ path, part, title, shown, placeholder, takesFocus }: FileTextProps): JSX.Element {
  // While it is typed, the text must not be replaced by the file's tidied copy.
  const [typed, setTyped] = useState<string>();
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => void (takesFocus && area.current?.focus()), []);
  if (shown?.isCut && typed === undefined)
    return (
      <Labelled path={path} part={part} title={title} isCut>
        {withVisibleCharacters(shown.text)}
      </Labelled>
    );
  const text = typed ?? shown?.text ?? '';
  function onInput({ currentTarget: { value } }: JSX.TargetedEvent<HTMLTextAreaElement>): void {
    setTyped(value);
    send({ type: 'writeSample', path, part, text: value, isFirstKey: typed === undefined });
  }
  return (
    <label class="card-text">
      <span class="subtitle">{title}</span>
      <textarea
        ref={area}
        rows={Math.min((text || placeholder || '').split('\n').length, MOST_ROWS)}
        wrap={part === 'input' ? 'off' : 'soft'}
        spellcheck={false}
        placeholder={placeholder}
        value={text}
        onInput={onInput}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

function Output({ path, run, hasAnswer }: { path: string; run: CardRun; hasAnswer: boolean }): JSX.Element {
  const { firstLine, isCut } = run.output;
  const title = fromLine(t('Your output'), firstLine);
  return (
    <div>
      <Labelled path={path} part="output" title={title} isCut={isCut} isStale={run.isStale}>
        <MarkedWords {...run.output} />
      </Labelled>
      {run.canBeAnswer && !hasAnswer && (
        <IconButton icon="check" label={t('Take as the answer')} action={{ type: 'takeOutput', path }} />
      )}
    </div>
  );
}

interface LabelledProps extends TextProps {
  readonly part: SamplePart;
  readonly isCut: boolean;
  readonly isStale?: boolean;
  readonly children: ComponentChildren;
}

function Labelled({ path, part, title, isCut, isStale, children }: LabelledProps): JSX.Element {
  return (
    <div class={`card-text ${part} ${isStale ? 'stale' : ''}`}>
      <span class="subtitle">
        {title}{' '}
        {isCut && (
          <button class="link" onClick={() => send({ type: 'openSample', path, part })}>
            {t('Open all of it')}
          </button>
        )}
      </span>
      <pre aria-label={title}>{children}</pre>
    </div>
  );
}
