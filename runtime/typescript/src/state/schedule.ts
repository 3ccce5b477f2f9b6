import type { Json } from "../save/exact-json.js";
import type { Saved } from "../save/saved.js";
import type { AnyValue } from "../value.js";

/** Past this many, the oldest waiting event is dropped. An agent may stay paused for ever. */
const MOST_WAITING = 1000;

export interface WaitingEvent {
  readonly name: string;
  /** Null if it carries none. */
  readonly value: AnyValue | null;
}

/** When an agent thinks, if not in every tick, and the events that wait for it. */
export class Schedule {
  interval = 1;
  /** It thinks when the tick number leaves this remainder. */
  phase = 0;
  paused = false;
  /** Whether a pause or a load has stopped its walk, which must then be requested again before its next turn. */
  mustCoast = false;
  /** The microseconds since it last thought, pauses aside. */
  elapsed = 0;
  /** The events that found one of the same name still unread, oldest first. */
  waiting: WaitingEvent[] = [];

  /** Whether an agent with no schedule would do the same. */
  get isNeedless(): boolean {
    return this.interval === 1 && !this.paused && this.elapsed === 0 && this.waiting.length === 0;
  }

  copy(waiting: readonly WaitingEvent[] = this.waiting): Schedule {
    return Object.assign(new Schedule(), this, { waiting: waiting.slice() });
  }

  /** An agent for which events are queuing thinks out of turn, so that the queue does not grow. */
  isDue(tick: number): boolean {
    return tick % this.interval === this.phase || this.waiting.length > 0;
  }

  hasWaiting(name: string): boolean {
    return this.waiting.some((event) => event.name === name);
  }

  queue(event: WaitingEvent): void {
    if (this.waiting.length === MOST_WAITING) this.waiting.shift();
    this.waiting.push(event);
  }
}

export function requireInterval(ticks: number): void {
  if (!Number.isInteger(ticks) || ticks < 1 || ticks >= 2 ** 31)
    throw new RangeError(`An agent can think every 1 or more whole ticks, not every ${ticks}.`);
}

/** Spreads the agents that think every n-th tick over those ticks, by handing out the ticks in turn. */
export class ThinkingTurns {
  /** The next phase to hand out, by interval. */
  private readonly next = new Map<number, number>();

  static read(saved: Saved): ThinkingTurns {
    const turns = new ThinkingTurns();
    for (const each of saved.items()) {
      const interval = each.at("interval").integer(1);
      turns.next.set(interval, each.at("next").whole(0, interval - 1));
    }
    return turns;
  }

  assign(agent: { readonly interval: number; needSchedule(): Schedule }, interval: number): void {
    if (agent.interval === interval) return;
    const schedule = agent.needSchedule();
    schedule.interval = interval;
    schedule.phase = this.next.get(interval) ?? 0;
    this.next.set(interval, (schedule.phase + 1) % interval);
  }

  write(): Json {
    return Array.from(this.next, ([interval, next]) => ({ interval, next })).sort((a, b) => a.interval - b.interval);
  }
}
