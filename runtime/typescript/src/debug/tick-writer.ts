import type { Agent } from "../agent.js";
import type { Slot } from "../bundle/program-data.js";
import { identical } from "../memory.js";
import type { AgentLayout } from "../state/layout.js";
import { runningNodes } from "../state/layout.js";
import type { Type } from "../type.js";
import { NUMBER, TEXT } from "../type.js";
import type { AnyValue, Point } from "../value.js";
import { isSomewhere, NONE } from "../value.js";
import { Message, ShownValue } from "../watcher.js";
import type { Debuggee } from "./debuggee.js";
import { Encoder } from "./encoder.js";
import type { EncodedRecord } from "./record.js";
import { MOST_BYTES } from "./record.js";
import type { NodeEvent } from "./tracer.js";
import type { AgentTrace } from "./traces.js";
import { safeText, ValueWriter } from "./value-writer.js";
import type { Stop } from "./watch-request.js";

/** How many agents a tick lists. More are listed in turn, so that a tick costs the same in a population of any size. */
export const LISTED = 128;

/** A segment ends after so many ticks, or once it has more bytes than this. */
const SEGMENT_TICKS = 64;
const SEGMENT_BYTES = 8 << 20;
/** Past this size, a tick's other traces are left out. */
const MOST_BODY_BYTES = MOST_BYTES / 2;
const STATUS_CODES = { success: 1, failure: 2, running: 3 };

/** Writes the record of each tick. Texts and values that have not changed are written once in each segment. */
export class TickWriter {
  positions: ((id: number) => Point | undefined) | undefined = undefined;
  labels: ((id: number) => string | undefined) | undefined = undefined;
  /** The kinds that it has listed. */
  readonly kinds = new Set<string>();
  private readonly writer = new ValueWriter();
  private readonly sortedKeys = new WeakMap<AgentLayout, [string, Slot][]>();
  private readonly whole = new Encoder();
  private readonly head = new Encoder();
  private readonly body = new Encoder();
  private readonly traces = new Encoder();
  private readonly trace = new Encoder();
  private readonly values = new Encoder();
  private valueCount = 0;
  private ticksInSegment = 0;
  private bytesInSegment = 0;
  /** The id from which the next tick lists, and its index unless agents have come or gone. */
  private nextListed = 0;
  private nextIndex = 0;
  // The texts of the agent that was written last, and their indexes. Neighbours mostly have the same.
  private lastKind: string | undefined = undefined;
  private lastLabel = "";
  private kindIndex = 0;
  private labelIndex = 0;

  constructor(private readonly debuggee: Debuggee) {}

  /** Has the next record be one that can be read without those before it. */
  startSegment(): void {
    this.ticksInSegment = 0;
  }

  /** `events` are lines of JSON. */
  write(all: readonly AgentTrace[], events: readonly string[], stop: Stop | undefined): EncodedRecord {
    const { body, writer } = this;
    const { tick, now } = this.debuggee.run;
    const startsSegment = this.ticksInSegment % SEGMENT_TICKS === 0 || this.bytesInSegment > SEGMENT_BYTES;
    if (startsSegment) {
      writer.startSegment();
      this.lastKind = undefined;
      this.ticksInSegment = 0;
      this.bytesInSegment = 0;
    }
    this.ticksInSegment++;
    body.clear();
    body.writeWhole(tick + 1);
    body.writeWhole(now);
    this.writeTraces(all, startsSegment);
    this.writeList();
    body.writeWhole(events.length);
    for (const event of events) body.writeString(event);
    body.writeByte(stop ? 1 : 0);
    if (stop) {
      body.writeId(stop.agent);
      writer.writeText(body, stop.node.path);
      writer.writeText(body, stop.on);
    }
    return { kind: "T", bytes: this.finish(startsSegment), startsSegment, now };
  }

  private finish(startsSegment: boolean): Uint8Array {
    const { whole, head, body } = this;
    const { newTexts } = this.writer;
    head.clear();
    head.writeByte(startsSegment ? 1 : 0);
    head.writeWhole(newTexts.length);
    for (const text of newTexts) head.writeString(text);
    if (newTexts.length > 0) newTexts.length = 0;
    whole.clear();
    whole.writeByte("T".charCodeAt(0));
    whole.writeWhole(head.size + body.size);
    whole.writeAll(head);
    whole.writeAll(body);
    this.bytesInSegment += whole.size;
    return whole.view();
  }

  private writeTraces(all: readonly AgentTrace[], startsSegment: boolean): void {
    const { body, traces, trace } = this;
    traces.clear();
    let count = 0;
    for (const each of all) {
      const isWritten = each.isRecorded && traces.size < MOST_BODY_BYTES;
      if ((startsSegment || !isWritten) && each.recordedValues.size > 0) each.recordedValues.clear();
      if (isWritten) {
        this.writeTrace(each);
        traces.writeWhole(trace.size);
        traces.writeAll(trace);
        count++;
      }
      each.tracer.clear();
    }
    body.writeWhole(count);
    body.writeAll(traces);
  }

  private writeTrace(each: AgentTrace): void {
    const { trace, values } = this;
    const { agent, tracer } = each;
    trace.clear();
    this.writeAgent(trace, agent);
    const running = runningNodes(agent.layout.root, agent);
    trace.writeWhole(running.length);
    for (const { info } of running) this.writer.writeText(trace, info.path);

    values.clear();
    this.valueCount = 0;
    for (const [path, slot] of this.keysOf(agent.layout)) this.writeIfChanged(each, path, agent.read(slot), slot.type);
    this.debuggee.forEachAttribute(agent, (name, value) => this.writeIfChanged(each, `self.${name}`, value, NUMBER));
    trace.writeWhole(this.valueCount);
    trace.writeAll(values);

    trace.writeWhole(tracer.events.length);
    for (const event of tracer.events) this.writeEvent(event);
  }

  private keysOf(layout: AgentLayout): readonly [string, Slot][] {
    let keys = this.sortedKeys.get(layout);
    if (keys === undefined) {
      keys = Array.from(layout.keys).sort(([a], [b]) => (a < b ? -1 : 1));
      this.sortedKeys.set(layout, keys);
    }
    return keys;
  }

  private writeIfChanged({ recordedValues }: AgentTrace, name: string, value: AnyValue, type: Type): void {
    // A record holds only the text of a game's object.
    const isGames = (type.item ?? type).isGames;
    const now = isGames ? new ShownValue(safeText(value, type), TEXT) : new ShownValue(value, type);
    const old = recordedValues.get(name);
    if (old?.type.name === now.type.name && identical(old.value, now.value, now.type)) return;
    recordedValues.set(name, now);
    this.writer.writeText(this.values, name);
    this.writer.writeValue(this.values, value, type);
    this.valueCount++;
  }

  /** One byte has the kind in its lowest three bits, then whether the node is being entered, then its status. */
  private writeEvent({ kind, node, entering, detail }: NodeEvent): void {
    const { trace, writer } = this;
    const status = typeof detail === "string" ? STATUS_CODES[detail] : 0;
    trace.writeByte(kind | (entering ? 8 : 0) | (status << 4));
    writer.writePath(trace, node.path);
    if (detail instanceof Message) {
      writer.writePart(trace, detail);
    } else if (typeof detail === "object") {
      trace.writeWhole(detail.length);
      for (const [name, { value, type }] of detail) {
        writer.writeText(trace, name);
        writer.writeValue(trace, value, type);
      }
    }
  }

  /** Lists all the agents in a range of ids, so a reader knows that any other in that range has gone. */
  private writeList(): void {
    const { body, debuggee } = this;
    const total = debuggee.count;
    const from = total <= LISTED ? 0 : this.nextListed;
    const isInPlace = this.nextIndex < total && debuggee.at(this.nextIndex).id === from;
    const first = isInPlace ? this.nextIndex : this.indexOf(from);
    const end = Math.min(total, first + LISTED);
    this.nextListed = end === total ? 0 : debuggee.at(end).id;
    this.nextIndex = end === total ? 0 : end;
    body.writeWhole(total);
    body.writeId(from);
    body.writeId(end === total ? NONE : this.nextListed);
    body.writeWhole(end - first);
    for (let i = first; i < end; i++) this.writeAgent(body, debuggee.at(i), true);
  }

  /** The index of the first agent whose id is at least this. */
  private indexOf(id: number): number {
    let [low, high] = [0, this.debuggee.count];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.debuggee.at(middle).id < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The game may have forgotten one that has left in this tick, so it is not asked about that. */
  private writeAgent(out: Encoder, agent: Agent, isPresent = this.debuggee.find(agent.id) !== undefined): void {
    const { debuggee } = this;
    const kind = debuggee.kindOf(agent);
    const at = (isPresent ? this.positions?.(agent.id) : undefined) ?? debuggee.positionOf(agent);
    const isPlaced = at !== undefined && at !== null && isSomewhere(at);
    const label = (isPresent ? this.labels?.(agent.id) : undefined) ?? debuggee.labelOf(agent);
    if (kind !== this.lastKind || label !== this.lastLabel) this.lookUp(kind, label);
    out.writeId(agent.id);
    out.writeWhole(this.kindIndex);
    out.writeWhole(this.labelIndex);
    const health = debuggee.healthOf(agent);
    if (isPlaced) out.writeFloats(at.x, at.y, health);
    else out.writeFloats(Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY, health);
  }

  private lookUp(kind: string, label: string): void {
    this.kinds.add(kind);
    this.lastKind = kind;
    this.lastLabel = label;
    this.kindIndex = this.writer.indexOf(kind);
    this.labelIndex = this.writer.indexOf(label);
  }
}
