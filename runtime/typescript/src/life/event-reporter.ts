import { NONE, NOWHERE } from "../value.js";
import type { Being } from "./being.js";
import type { EventFacts, LifeEvent } from "./life-event.js";
import { SafetyLimit } from "./safety-limit.js";

type Facts = EventFacts & { readonly being: Being | undefined; readonly id?: number; readonly creature?: string };

/** Makes `LifeEvent`s and passes them to the game. */
export class EventReporter {
  /** The limits that have been reported in this tick. */
  readonly reportedLimits = new Set<string>();
  /** A debugger, which is told each event before the game is. */
  copyTo: ((event: LifeEvent) => void) | undefined = undefined;
  private readonly held: LifeEvent[] = [];

  constructor(
    private readonly currentTick: () => number,
    private readonly listener: (event: LifeEvent) => void,
  ) {}

  add(facts: Facts): void {
    this.tell(this.event(facts));
  }

  /** Keeps an event from a running tree until `release`, so that the game's listener never runs inside a tree. */
  hold(facts: Facts): void {
    this.held.push(this.event(facts));
  }

  release(): void {
    if (this.held.length === 0) return;
    for (const event of this.held.splice(0)) this.tell(event);
  }

  /** Reports the fault, if there is one, of an expression outside any node. */
  fault(being: Being | undefined, message: string | undefined): void {
    if (message !== undefined) this.add({ kind: "fault", being, message });
  }

  /** Reports that a limit was reached, at most once a tick. `of` is the kind of creature that it has affected. */
  reportLimit(limit: keyof typeof SafetyLimit, of: string, count: number = SafetyLimit[limit]): void {
    if (!this.reportedLimits.has(limit)) this.add({ kind: "limit", being: undefined, limit, count, of });
    this.reportedLimits.add(limit);
  }

  private tell(event: LifeEvent): void {
    this.copyTo?.(event);
    this.listener(event);
  }

  private event(facts: Facts): LifeEvent {
    return {
      tick: this.currentTick(),
      id: facts.being?.id ?? NONE,
      creature: facts.being?.creature ?? "",
      other: NONE,
      what: "",
      amount: 0,
      at: NOWHERE,
      ...commonFields(facts),
      ...facts,
    };
  }
}

function commonFields(facts: EventFacts): { other?: number; what?: string; amount?: number } {
  switch (facts.kind) {
    case "spawn":
    case "remove":
      return {};
    case "hit":
      return { other: facts.target, what: facts.cause, amount: facts.damage };
    case "hurt":
      return { what: facts.cause, amount: facts.damage };
    case "death":
      return { other: facts.killer, what: facts.cause };
    case "convert":
      return { other: facts.target, what: facts.newCreature };
    case "actor":
    case "effect":
      return { what: facts.asset, amount: facts.count };
    case "sound":
      return { what: facts.asset, amount: facts.volume };
    case "item":
      return { what: facts.item, amount: facts.count };
    case "experience":
      return { amount: facts.count };
    case "notice":
    case "lose":
      return { other: facts.target, what: facts.sense };
    case "noise":
      return { amount: facts.range };
    case "strike":
      return { what: facts.shape, amount: facts.victims };
    case "shoot":
    case "impact":
      return { other: facts.target, what: facts.projectile };
    case "apply":
    case "expire":
      return { what: facts.effect, amount: facts.stacks };
    case "wave":
      return { what: facts.rule, amount: facts.wave };
    case "send":
      return { other: facts.target, what: facts.eventName };
    case "state":
      return { what: facts.state };
    case "log":
    case "fault":
      return { what: facts.message };
    case "limit":
      return { what: facts.limit, amount: facts.count };
  }
}
