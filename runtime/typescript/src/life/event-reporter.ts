import { NONE, NOWHERE, type Point } from "../value.js";
import type { Being } from "./being.js";
import type { Life } from "./life.js";

/** Something that happened, for a game to show. */
export interface LifeEvent {
  readonly tick: number;
  readonly kind:
    | "spawn"
    | "hit"
    | "hurt"
    | "death"
    | "remove"
    | "convert"
    | "actor"
    | "effect"
    | "sound"
    | "item"
    | "experience"
    | "wave"
    | "send"
    | "state"
    | "log"
    | "fault"
    | "limit";
  /** Whom it is about, if anyone. */
  readonly being: Being | undefined;
  /** The id of whoever was hit, of the killer, of an event's receiver, or of what a creature became. */
  readonly other: number;
  /** The cause, asset, item, creature, spawn rule, event, state, cap or message. */
  readonly what: string;
  /** The damage, number or volume. */
  readonly amount: number;
  readonly at: Point;
}

type Facts = Partial<Pick<LifeEvent, "other" | "what" | "amount" | "at">>;

/** The limits that keep a run from hanging or filling the memory. Meeting one is an event, and the run goes on. */
export const SafetyLimit = { POPULATION: 5000, GENERATIONS: 10, CHAIN: 64, REACTIONS: 20_000, PROPS: 100_000 } as const;

/** Tells the game what happens. */
export class EventReporter {
  /** The caps that have been reported in this tick. */
  readonly reportedLimits = new Set<string>();
  private readonly held: LifeEvent[] = [];

  constructor(private readonly life: Life) {}

  add(kind: LifeEvent["kind"], being: Being | undefined, facts: Facts = {}): void {
    this.life.onEvent(this.event(kind, being, facts));
  }

  /** Keeps what a tree reports until it has ended. */
  hold(kind: LifeEvent["kind"], id: number, what: string, other = NONE): void {
    this.held.push(this.event(kind, this.life.find(id), { what, other }));
  }

  /** Reports the fault, if there is one, of an expression outside any node. */
  fault(being: Being | undefined, what: string | undefined): void {
    if (what !== undefined) this.add("fault", being, { what });
  }

  release(): void {
    for (const event of this.held.splice(0)) this.life.onEvent(event);
  }

  reportLimit(cap: keyof typeof SafetyLimit, amount: number = SafetyLimit[cap]): void {
    if (!this.reportedLimits.has(cap)) this.add("limit", undefined, { what: cap, amount });
    this.reportedLimits.add(cap);
  }

  private event(kind: LifeEvent["kind"], being: Being | undefined, facts: Facts): LifeEvent {
    return { tick: this.life.tickNumber, kind, being, other: NONE, what: "", amount: 0, at: NOWHERE, ...facts };
  }
}
