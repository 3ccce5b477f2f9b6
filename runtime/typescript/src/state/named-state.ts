import type { Slot } from "../bundle/program-data.js";
import { Memory } from "../memory.js";
import type { Json, JsonObject } from "../save/exact-json.js";
import { isObject, memberOf, sortedObject } from "../save/exact-json.js";
import { readCell, writeCell } from "./cell-text.js";
import type { AgentLayout, NodeLayout } from "./layout.js";
import { canRunOn, keepsState, runningNodes } from "./layout.js";
import { Schedule } from "./schedule.js";

// Converts an agent's state to and from JSON by name, so that it can be restored in another process, language or version of the tree.

const FORMAT = 1;

/** All of an agent's run state. */
export interface AgentState {
  readonly layout: AgentLayout;
  readonly memory: Memory;
  /** The leaves' state objects that have a codec, by node path. They are written at once, since the game goes on changing them. */
  readonly states: ReadonlyMap<string, Json>;
  readonly schedule: Schedule | undefined;
}

export function writeState({ layout, memory, states, schedule }: AgentState): JsonObject {
  return {
    format: FORMAT,
    keys: writeKeys(layout, memory),
    events: writeEvents(layout, memory),
    nodes: writeNodes(layout, memory),
    ...(states.size > 0 && { states: sortedObject(states) }),
    ...(schedule && { schedule: writeSchedule(layout, schedule) }),
  };
}

/** What a program can use of a saved state. It throws if that is none. */
export function readState(saved: unknown, layout: AgentLayout): AgentState {
  const format = memberOf(saved, "format");
  if (typeof format === "number" && format > FORMAT)
    throw new Error(`This snapshot has format ${format}, from a newer Deadwood.`);
  const [keys, events, nodes] = ["keys", "events", "nodes"].map((part) => {
    const json = memberOf(saved, part);
    if (!isObject(json)) throw new TypeError(`This is not a snapshot of an agent: it has no \`${part}\`.`);
    return json;
  });
  const memory = new Memory().copyFrom(layout.start);
  for (const [path, key] of Object.entries(keys)) readSlot(key, layout.keys.get(path), layout, memory);
  for (const { event, posted, postedValue } of layout.inboxes) {
    if (!isObject(memberOf(events, event))) continue;
    memory.turn(posted, true);
    readSlot(events[event], postedValue, layout, memory);
  }
  if (layout.root) markSurvivors(layout.root, nodes, memory);
  for (const [path, state] of Object.entries(nodes)) readCells(state, layout.nodeAt(path), memory);
  const states = memberOf(saved, "states");
  const schedule = memberOf(saved, "schedule");
  return {
    layout,
    memory,
    states: new Map(
      Object.entries(isObject(states) ? states : {}).filter(([path]) => keepsState(layout.nodeAt(path), memory)),
    ),
    schedule: isObject(schedule) ? readSchedule(schedule, layout) : undefined,
  };
}

function writeKeys({ keys, start, values }: AgentLayout, memory: Memory): JsonObject {
  const written: [string, Json][] = [];
  keys.forEach((slot, path) => {
    // A key that is still at its default is left out, so that it follows an edit of that default.
    if (!memory.holdsSameAs(start, slot)) written.push([path, values.write(memory.read(slot), slot.type)]);
  });
  return sortedObject(written);
}

function writeEvents({ inboxes, values }: AgentLayout, memory: Memory): JsonObject {
  return sortedObject(
    inboxes
      .filter(({ posted }) => memory.isOn(posted))
      .map(({ event, postedValue: slot }) => [event, slot ? values.write(memory.read(slot), slot.type) : {}]),
  );
}

function writeNodes({ root, remembering }: AgentLayout, memory: Memory): JsonObject {
  const written = new Map<string, Json>();
  for (const { info, flag, cells } of [...remembering, ...runningNodes(root, memory)]) {
    const running = memory.isOn(flag);
    const texts = cells
      .filter((cell) => running || cell.lasting)
      .map((cell) => [cell.name, writeCell(memory.readCell(cell), cell, info)] as const)
      .filter(([, text]) => running || text !== "0");
    if (running) written.set(info.path, { type: info.type, cells: sortedObject(texts), runningUnder: info.parent });
    else if (texts.length > 0) written.set(info.path, { type: info.type, cells: sortedObject(texts) });
  }
  return sortedObject(written);
}

function writeSchedule({ inboxByEvent, values }: AgentLayout, schedule: Schedule): JsonObject {
  const { interval, phase, paused, elapsed } = schedule;
  const waiting = schedule.waiting.map(({ name, value }) => {
    const slot = inboxByEvent.get(name)?.postedValue;
    return { event: name, ...(slot && value !== null && values.write(value, slot.type)) };
  });
  return { interval, phase, paused, elapsed, waiting };
}

function readSlot(saved: Json, slot: Slot | undefined, { values }: AgentLayout, memory: Memory): void {
  if (slot === undefined) return;
  const value = values.read(saved, slot.type);
  if (value !== null) memory.write(slot, value);
}

function markSurvivors(node: NodeLayout, nodes: JsonObject, memory: Memory): void {
  const state = memberOf(nodes, node.info.path);
  const isKnown = (cell: string) => memberOf(memberOf(state, "cells"), cell) !== undefined;
  if (!canRunOn(node, memberOf(state, "type"), memberOf(state, "runningUnder"), isKnown)) return;
  memory.turn(node.flag, true);
  for (const child of node.children) markSurvivors(child, nodes, memory);
}

function readCells(state: Json, node: NodeLayout | undefined, memory: Memory): void {
  if (node === undefined || memberOf(state, "type") !== node.info.type) return;
  for (const cell of node.cells) {
    const text = memberOf(memberOf(state, "cells"), cell.name);
    if (typeof text === "string" && text !== "" && (cell.lasting || memory.isOn(node.flag)))
      memory.writeCell(cell, readCell(text, cell, node.info));
  }
}

function readSchedule(saved: JsonObject, { inboxByEvent, values }: AgentLayout): Schedule {
  const whole = (name: string) => (typeof saved[name] === "number" ? Math.trunc(saved[name]) + 0 : 0);
  const schedule = new Schedule();
  schedule.interval = Math.min(whole("interval"), 2 ** 31 - 1);
  schedule.phase = whole("phase");
  schedule.paused = saved.paused === true;
  schedule.elapsed = whole("elapsed");
  const { interval, phase, elapsed } = schedule;
  if (phase < 0 || phase >= interval || elapsed < 0 || !Number.isSafeInteger(elapsed))
    throw new Error("This snapshot's schedule is damaged.");
  for (const event of Array.isArray(saved.waiting) ? saved.waiting : []) {
    const inbox = inboxByEvent.get(memberOf(event, "event") as string);
    if (inbox)
      schedule.queue({
        name: inbox.event,
        value: inbox.postedValue ? values.read(event, inbox.postedValue.type) : null,
      });
  }
  return schedule;
}
