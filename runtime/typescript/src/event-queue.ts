import type { Agent } from "./agent.js";
import type { AnyValue } from "./value.js";
import type { NodeInfo } from "./watcher.js";

/** Whom a queue hands its events and faults to. */
export interface Receivers {
  agent(id: number): Agent | undefined;
  fault(agent: Agent, node: NodeInfo, error: unknown): void;
}

/** The events that trees have sent, and the changes that they have ordered. They wait here so that no brain changes another while it ticks. */
export class EventQueue {
  /** Its entries are used again, and only the first `count` wait. */
  private readonly events: { to: number; event: string; value: AnyValue | null }[] = [];
  private count = 0;
  private readonly orders: { agent: Agent; node: NodeInfo; change: () => void }[] = [];

  /** `value` is null if the event carries none. */
  send(to: number, event: string, value: AnyValue | null): void {
    if (this.count === this.events.length) this.events.push({ to, event, value });
    const entry = this.events[this.count++];
    entry.to = to;
    entry.event = event;
    entry.value = value;
  }

  /** If the change throws, that is a fault of the node. */
  order(agent: Agent, node: NodeInfo, change: () => void): void {
    this.orders.push({ agent, node, change });
  }

  deliver(receivers: Receivers): void {
    if (this.orders.length > 0) this.carryOutOrders(receivers);
    const { count } = this;
    this.count = 0;
    for (let i = 0; i < count; i++) {
      const { to, event, value } = this.events[i];
      receivers.agent(to)?.post(event, value);
    }
  }

  private carryOutOrders(receivers: Receivers): void {
    for (const { agent, node, change } of this.orders.splice(0)) {
      try {
        change();
      } catch (error) {
        receivers.fault(agent, node, error);
      }
    }
  }
}
