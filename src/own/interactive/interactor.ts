// The user's interactor, which is called as testlib's are.
import { t } from '@vscode/l10n';
import { quotable } from '../../core/output-text';
import {
  type Dialogue,
  type Measured,
  type RunExtras,
  type Runnable,
  type Runner,
  endedNormally,
  mostWaitMs,
} from '../../core/runs';
import { HelperFailure, ExplainedError, type ErrorDetails } from '../../core/errors';
import { printedText, rawText, resultOf } from '../../judge/output';
import { exceptionOf } from '../../judge/diagnosis/exceptions';
import { type Test, digest } from '../../judge/test';
import { HELPER_BOUNDS, type Helper } from '../helper';
import { FULL_MARKS, firstWordsOf, rubbishLike, testlibMarks } from '../testlib';
import { Conversation } from './conversation';
import type { Launch } from './party';

const NOTHING = new Uint8Array();
/** A silence of this length is looked into. If it was no deadlock, the run is repeated with more patience. */
const FIRST_PATIENCE_MS = 250;

/** A conversation that is over, on its hidden input. */
interface Held {
  readonly input: Uint8Array;
  readonly run: Measured & { readonly dialogue: Dialogue };
}

export class Interactor {
  private hasRejectedRubbish: boolean;
  /** The answer files of the tests, by the digest of their input. */
  private readonly answers: Map<string, Uint8Array> = new Map();

  /** With `hasChecker`, what it writes to its file is judged afterwards. */
  constructor(
    private readonly helper: Helper,
    hasChecker: boolean,
  ) {
    this.hasRejectedRubbish = hasChecker;
  }

  /** Notes the test's answer file, which the interactor gets as its third argument. */
  noteAnswer({ input, answer }: Test): void {
    if (answer) this.answers.set(digest(input), answer);
  }

  /** The input of a run is then the hidden one, and its output what the interactor has written to its file. */
  talkingTo(program: Runnable): Runnable {
    return alwaysFresh(this.talking(program.run));
  }

  /** For a program that the user trusts, whose rejection leaves no verdict. */
  trusting(program: Runnable, name: string): Runnable {
    const talking = this.talking(program.run);
    return alwaysFresh(async (input, ...rest) => {
      const run = await talking(input, ...rest);
      const { rejection, lines: dialogue } = run.dialogue ?? {};
      if (rejection === undefined) return run;
      const message = t('{0} rejects {1} too, so one of them is at fault. {2}', this.helper.name, name, rejection);
      throw new HelperFailure(message, { input: printedText(input), dialogue });
    });
  }

  private talking(runner: Runner): Runner {
    let usualPatienceMs = FIRST_PATIENCE_MS;
    // Two stalls in a row prove a deadlock. A single one could be a sleep that happened to end just then.
    let stallsToProve = 2;
    return async (input, bounds, signal, { files } = {}) => {
      const solution: Launch = { bounds, start: (talker) => runner(NOTHING, bounds, signal, { files, talker }) };
      const interactor: Launch = {
        bounds: HELPER_BOUNDS,
        start: (talker) => this.helper.run(NOTHING, HELPER_BOUNDS, signal, { ...this.extrasFor(input), talker }),
      };
      for (let patienceMs = usualPatienceMs, stalls = 0; ;) {
        const conversation = new Conversation(solution, interactor);
        const { run, ruling, absent } = await conversation.hold(patienceMs);
        const held = { input, run: { ...run, dialogue: conversation.transcript.dialogue() } };
        if (!absent) {
          usualPatienceMs = Math.max(usualPatienceMs, patienceMs);
          return ruling ? this.ruled(held, ruling, signal) : held.run;
        }
        if (absent.length === 0 && ++stalls >= stallsToProve) {
          stallsToProve = 1;
          return this.deadlocked(held, conversation);
        }
        const mostMs = mostWaitMs(absent.join() === 'solution' ? bounds : HELPER_BOUNDS);
        if (absent.length > 0 && patienceMs >= mostMs)
          return this.silent(held, absent.includes('interactor'), patienceMs);
        patienceMs = Math.min(4 * patienceMs, mostMs);
      }
    };
  }

  private async ruled(held: Held, ruling: Measured, signal: AbortSignal): Promise<Measured> {
    const { helper } = this;
    const { run } = held;
    const marks = testlibMarks(ruling, helper.build.language);
    if (marks === 0) return rejected(held, t('Your interactor rejects it: {0}', firstWordsOf(ruling)));
    if (marks === undefined && endedNormally(run) && (await this.wantedMore(held, signal)))
      return rejected(held, t('The program ended without its final answer, while the interactor was still reading.'));
    if (marks === undefined) {
      const failed = t('Your interactor {0} failed, so the solution cannot be judged.', helper.name);
      const { message, details } = helper.errorOf(failed, ruling);
      throw new HelperFailure(message, detailsOf(held, details));
    }
    if (marks !== FULL_MARKS)
      throw errorWith(
        held,
        t(
          '{0} gives {1} points, and it is not known whether that is all. It must exit with 0 to accept, or with 1 to reject.',
          helper.name,
          marks,
        ),
      );
    const written = ruling.collected ?? NOTHING;
    if (!this.hasRejectedRubbish && endedNormally(run)) await this.tryRubbish(held, written, signal);
    return { ...run, stdout: written };
  }

  /**
   * Whether the interactor failed only because the solution's words ran out, as Python's `input()` does.
   * It is told the same words twice, and then with more lines after them. A fault of its own ends all three alike.
   */
  private async wantedMore({ input, run: { dialogue } }: Held, signal: AbortSignal): Promise<boolean> {
    const said = rawText(dialogue.said).replace(/(?<=[^\n])$/, '\n');
    const lastLine = said.trimEnd().split('\n').at(-1) || '0';
    const endingAfter = async (words: string): Promise<string> => {
      const run = await this.helper.run(Buffer.from(words, 'latin1'), HELPER_BOUNDS, signal, this.extrasFor(input));
      return `${resultOf(run)} ${exceptionOf(run.stderr, this.helper.build.language)}`;
    };
    const [first, second, longer] = await Promise.all([said, said, `${said}${lastLine}\n`].map(endingAfter));
    return first === second && first !== longer;
  }

  private deadlocked(held: Held, { solution, interactor, transcript }: Conversation): Measured {
    const withheld = printedText(Buffer.concat(interactor.lastWords)).trim();
    const wasSolutionsTurn = transcript.lastSpeaker === 'interactor' && solution.lastWords.length > 0;
    // The interactor could answer such a line only once its input had ended.
    const isLineOpen = /[^\n]$/.test(rawText(held.run.dialogue.said));
    // Many interactors say -1 when the solution has gone.
    if (withheld === '' || withheld === '-1' || wasSolutionsTurn || isLineOpen)
      return { ...held.run, stoppedFor: 'deadlock' };
    throw errorWith(
      held,
      t(
        'The program and the interactor were waiting for each other, so one of them has probably not flushed its output. It may be {0}, whose "{1}" came only when it ended.',
        this.helper.name,
        quotable(withheld.split(/\r?\n/)[0]),
      ),
    );
  }

  private silent(held: Held, isInteractor: boolean, silenceMs: number): Measured {
    const { run } = held;
    if (!isInteractor)
      return { ...run, stoppedFor: run.cpuMs === undefined ? 'time' : 'idle', wallMs: Math.max(run.wallMs, silenceMs) };
    throw errorWith(
      held,
      t(
        'Your interactor {0} did not answer in {1} s, so the solution cannot be judged.',
        this.helper.name,
        HELPER_BOUNDS.seconds,
      ),
    );
  }

  /** Throws an ExplainedError if it accepts nonsense, or just writes down whatever final answer it is given. */
  private async tryRubbish(
    { input, run: { dialogue } }: Held,
    written: Uint8Array,
    signal: AbortSignal,
  ): Promise<void> {
    const { helper } = this;
    const extras = this.extrasFor(input);
    /** What it writes for each of these words. Undefined unless it accepts both. */
    async function filesFor(wordsWith: (sign: number) => Uint8Array): Promise<Uint8Array[] | undefined> {
      const runs = await Promise.all([-1, 1].map((sign) => helper.run(wordsWith(sign), HELPER_BOUNDS, signal, extras)));
      const acceptsBoth = runs.every((run) => testlibMarks(run, helper.build.language) === FULL_MARKS);
      return acceptsBoth ? runs.map(({ collected = NOTHING }) => collected) : undefined;
    }
    const details = { input: printedText(input) };
    const writesThemDown = (files?: Uint8Array[]): boolean =>
      written.length > 0 && files?.every((file) => Buffer.compare(file, written) !== 0) === true;
    const ofRubbish = await filesFor((sign) => rubbishLike(dialogue.said, sign));
    if (ofRubbish && !writesThemDown(ofRubbish))
      throw new ExplainedError(
        t(
          'Your interactor {0} accepts anything, even rubbish, so the solution cannot be judged. To reject, it must exit with 1.',
          helper.name,
        ),
        details,
      );
    const ofOthers =
      ofRubbish ??
      (written.length > 0 ? await filesFor((sign) => withLastNumberMoved(dialogue.said, sign)) : undefined);
    if (writesThemDown(ofOthers))
      throw new ExplainedError(
        t(
          '{0} accepts other answers too, and writes them to its file for a checker to judge. Add that checker.',
          helper.name,
        ),
        details,
      );
    this.hasRejectedRubbish = true;
  }

  private extrasFor(input: Uint8Array): RunExtras {
    const answer = this.answers.get(digest(input));
    return answer
      ? { args: ['input', 'output', 'answer'], files: { input, answer }, collect: 'output' }
      : { args: ['input', 'output'], files: { input }, collect: 'output' };
  }
}

/** A warm runtime cannot talk. */
function alwaysFresh(run: Runner): Runnable {
  return { run, runQuickly: run };
}

/** Whatever became of the solution after that does not count. */
function rejected({ run }: Held, rejection: string): Measured {
  return { ...run, code: 0, signal: null, stoppedFor: undefined, dialogue: { ...run.dialogue, rejection } };
}

function errorWith(held: Held, message: string): ExplainedError {
  return new ExplainedError(message, detailsOf(held));
}

function detailsOf({ input, run }: Held, details?: ErrorDetails): ErrorDetails {
  return { ...details, input: printedText(input), dialogue: run.dialogue.lines };
}

function withLastNumberMoved(words: Uint8Array, step: number): Uint8Array {
  const moved = rawText(words).replace(/\d{1,30}(?=\s*$)/, (last) => String(BigInt(last) + BigInt(step)));
  return Buffer.from(moved, 'latin1');
}
