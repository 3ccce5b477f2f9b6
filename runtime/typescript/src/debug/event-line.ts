import type { LifeEvent } from "../life/life-event.js";
import type { SafetyLimit } from "../life/safety-limit.js";
import type { JsonObject } from "../save/exact-json.js";
import type { Type } from "../type.js";
import type { Point3 } from "../value.js";
import { NONE } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import { say } from "../watcher.js";
import { safeText } from "./value-writer.js";

export type EventTypes = ReadonlyMap<string, Type | undefined>;

/** What was refused at each limit, given its size and a creature, and what to do about it. */
const LIMIT_TEMPLATES: Readonly<Record<keyof typeof SafetyLimit, string>> = {
  POPULATION: "There are already {0} creatures, so no more `{1}` were spawned. Spawn fewer, or raise births.cap.",
  GENERATIONS:
    "`{1}` was not spawned: {0} deaths in a row have each spawned the next creature. End the chain with a creature that spawns none.",
  CHAIN:
    "{0} reactions in a row set each other off, ending with `{1}`; the rest were dropped. Guard the reaction, for example by its cause.",
  REACTIONS:
    "Reactions set off more than {0} others in one tick, ending with `{1}`; the rest were dropped. Guard the reaction, for example by its cause.",
  PROJECTILES: "There are already {0} projectiles, so those of `{1}` were not fired. Give them shorter life spans.",
  PROPS:
    "There are already {0} items, actors, effects and sounds, so those of `{1}` were dropped. Give them shorter life spans.",
};

/** An event as the line of JSON that every engine writes for it. `eventTypes` says what each of the trees' events carries. */
export function eventLine(event: LifeEvent, eventTypes: EventTypes): string {
  const { tick, kind, id, creature } = event;
  return JSON.stringify({ tick, event: kind, entity: id, creature, ...detailsOf(event, eventTypes) });
}

function detailsOf(event: LifeEvent, eventTypes: EventTypes): JsonObject {
  const { other, what, amount, at } = event;
  switch (event.kind) {
    case "spawn":
      return position(at);
    case "remove":
      return {};
    case "hit":
    case "hurt":
      return { target: unlessNone(other), damage: amount, cause: what, health: event.health };
    case "death":
      return { cause: what, killer: unlessNone(other) };
    case "convert":
      return { target: other, what };
    case "actor":
    case "effect":
    case "sound":
    case "item":
    case "experience":
    case "noise":
      return { what, amount, ...position(at) };
    case "notice":
    case "lose":
      return { target: other, cause: what };
    case "strike":
    case "wave":
      return { what, amount };
    case "shoot":
    case "impact":
      return { what, target: unlessNone(other), ...position(at) };
    case "apply":
    case "expire":
      return { what, amount, source: unlessNone(event.source) };
    case "send": {
      const type = eventTypes.get(what);
      const value = type && event.value !== null ? safeText(event.value, type) : undefined;
      return { ...place(event.node), what, target: other, value };
    }
    case "state":
      return { ...place(event.node), what };
    case "log":
    case "fault":
      return { ...place(event.node), message: what };
    case "limit": {
      const message = say(LIMIT_TEMPLATES[what as keyof typeof SafetyLimit], String(amount), event.of);
      return { what, amount, of: event.of, message: message.toString() };
    }
  }
}

const position = ({ x, y, z }: Point3): JsonObject => (z === 0 ? { x, y } : { x, y, z });
const place = (node: NodeInfo | undefined): JsonObject => ({ file: node?.file, node: node?.path });
const unlessNone = (id: number): number | undefined => (id === NONE ? undefined : id);
