// Shares a check's time among its stages. They take turns, and the one that has been charged least goes next.

/** A stage starts no further test once its turn has lasted this long. */
const TURN_MS = 250;
/** Most mistakes show on the first small inputs, so each stage starts with this much more charged than the one before it. */
const HEAD_START_MS = 150;
/** While a favored stage has work left, the charges of the later ones count this many times over. Random inputs find the next most. */
const DEFERENCE = { random: 3, other: 9 };
/** Large inputs start with this share of the budget charged, so that cheap ones have had their turn if one run takes the rest. */
const LARGE_DEPOSIT = { share: 0.1, mostMs: 1000 };
/** Past the deadline a core goes on until it has had this long. One of large inputs gets no more than two runs at the limit. */
const LEAST_CORE_MS = 5000;
/** What a millisecond is charged, by what a turn can find. A core is chosen to tell most. Without answers, only crashes show. */
const RATES = { core: 0.25, compared: 1, uncompared: 3 };

export interface Contender {
  /** One of its runs may take a large part of the budget. */
  readonly isLarge: boolean;
  readonly isFavored: boolean;
  readonly isEndless: boolean;
  readonly isInCore: boolean;
  readonly isOver: boolean;
  /** How many of its outputs have been compared with an answer. */
  readonly compared: number;
  /** Given while it cannot start yet. */
  readonly waitsFor?: Promise<unknown>;
  /** It asks `mayGoOn` before each test. */
  takeTurn(mayGoOn: () => boolean): Promise<void>;
}

export interface Allowance {
  readonly budgetMs: number;
  /** The time limit of one run. */
  readonly limitMs: number;
  /** Another check is waiting, so the endless stages end, and the others have half the budget. */
  readonly hurry?: AbortSignal;
  readonly now?: () => number;
}

interface Account {
  spentMs: number;
  chargedMs: number;
}

export class Scheduler {
  private readonly accounts: Map<Contender, Account> = new Map();
  private readonly now: () => number;
  private readonly start: number;

  constructor(private readonly allowance: Allowance) {
    this.now = allowance.now ?? Date.now;
    this.start = this.now();
  }

  get msLeft(): number {
    const { budgetMs, hurry } = this.allowance;
    return Math.max(0, this.start + (hurry?.aborted ? budgetMs / 2 : budgetMs) - this.now());
  }

  /** Gives a turn to one of them, and returns it. Undefined if none has any work or any time left. */
  async giveTurn<Each extends Contender>(
    contenders: readonly Each[],
    onStart: (next: Each) => void,
  ): Promise<Each | undefined> {
    const due = contenders.filter((each) => !each.isOver && this.hasTime(each, 0));
    const ready = due.filter(({ waitsFor }) => !waitsFor);
    const chargeOf = (each: Each): number => this.chargeOf(each, due.slice(0, due.indexOf(each)));
    const next = (ready.length > 0 ? ready : due).toSorted((a, b) => chargeOf(a) - chargeOf(b)).at(0);
    if (!next) return undefined;
    onStart(next);
    await next.waitsFor;
    const { isInCore, compared } = next;
    const began = this.now();
    const elapsed = (): number => this.now() - began;
    await next.takeTurn(() => elapsed() < TURN_MS && this.hasTime(next, elapsed()));
    const account = this.accountOf(next);
    account.spentMs += elapsed();
    account.chargedMs +=
      elapsed() * (isInCore ? RATES.core : next.compared > compared ? RATES.compared : RATES.uncompared);
    return next;
  }

  /** `before` are the earlier stages that have work left. */
  private chargeOf(contender: Contender, before: readonly Contender[]): number {
    const charge = this.accountOf(contender).chargedMs + HEAD_START_MS * before.length;
    const favored = before.find(({ isFavored }) => isFavored);
    if (!favored) return charge;
    // A failure on one of the tiniest inputs needs next to no shrinking, which saves most where each run is slow.
    if (favored.isInCore) return Number.MAX_VALUE;
    return charge * (contender.isLarge || contender.isEndless ? DEFERENCE.other : DEFERENCE.random);
  }

  private hasTime(contender: Contender, runningMs: number): boolean {
    const { limitMs, hurry } = this.allowance;
    if (!contender.isInCore) return this.msLeft > 0 && !(contender.isEndless && hurry?.aborted);
    const leastMs = contender.isLarge ? Math.min(LEAST_CORE_MS, 2 * limitMs) : LEAST_CORE_MS;
    return this.msLeft > 0 || this.accountOf(contender).spentMs + runningMs < leastMs;
  }

  private accountOf(contender: Contender): Account {
    const deposit = Math.min(LARGE_DEPOSIT.share * this.allowance.budgetMs, LARGE_DEPOSIT.mostMs);
    const account = this.accounts.get(contender) ?? { spentMs: 0, chargedMs: contender.isLarge ? deposit : 0 };
    this.accounts.set(contender, account);
    return account;
  }
}
