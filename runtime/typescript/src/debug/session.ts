import type { Bindings } from "../bindings.js";
import type { LifeEvent } from "../life/life-event.js";
import { memberOf } from "../save/exact-json.js";
import type { TickHook } from "../tick-hook.js";
import { SKIP } from "../tick-hook.js";
import { limit } from "../value.js";
import type { Command } from "./command.js";
import { idOf, textAt, valueFor } from "./command.js";
import type { Debuggee } from "./debuggee.js";
import type { Connection, EditorLink } from "./editor-link.js";
import { eventLine } from "./event-line.js";
import { PausedTime } from "./paused-time.js";
import type { EncodedRecord, RecordSink } from "./record.js";
import { FORMAT, jsonRecord } from "./record.js";
import { filesRecord } from "./sources.js";
import { LISTED, TickWriter } from "./tick-writer.js";
import { Traces } from "./traces.js";
import type { Stop } from "./watch-request.js";
import { WatchRequest } from "./watch-request.js";

const MOST_EVENTS = 1000;
const MOST_STEPS = 1000;

/** Works between a game's ticks: carries out the editor's commands, and hands records to the link and the recordings. */
export class Session implements TickHook {
  /** What the editor calls the game. */
  name = "TypeScript game";
  recorded: (id: number) => boolean = () => true;
  isPaused = false;
  readonly writer: TickWriter;
  private readonly traces: Traces;
  private readonly pausedTime: PausedTime;
  private readonly recordings: RecordSink[] = [];
  private readonly events: string[] = [];
  private files: EncodedRecord;
  private link: EditorLink | undefined = undefined;
  private editor: Connection | undefined = undefined;
  private stepsLeft = 0;
  /** Whether a tick has run since the walkers were last stopped. */
  private mayWalk = true;
  /** How many kinds of agent there had been when the editor was last told what code the game has. */
  private kindsTold = 0;
  private isClosed = false;

  constructor(
    private readonly debuggee: Debuggee,
    private readonly sources: () => string | object,
  ) {
    this.files = filesRecord(sources());
    this.traces = new Traces(debuggee);
    this.writer = new TickWriter(debuggee);
    this.pausedTime = new PausedTime(debuggee.run);
    debuggee.connect(this, (event) => this.keep(event));
  }

  requireOpen(): void {
    if (this.isClosed) throw new Error("This DebugSession is closed. Make a new one.");
  }

  useLink(link: EditorLink): void {
    this.link?.close();
    this.link = link;
  }

  record(sink: RecordSink): void {
    this.followReloads();
    this.recordings.push(sink);
    this.greet(sink);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.link?.close();
    for (const recording of this.recordings.splice(0)) recording.close();
    this.turnTo(undefined);
    this.debuggee.disconnect();
  }

  beforeTick(seconds: number): number {
    this.followReloads();
    const hasNews = this.followEditor();
    if (!this.isPaused || this.stepsLeft > 0) {
      if (this.isActive) this.attach();
      return this.pausedTime.timeOf(seconds);
    }
    if (this.mayWalk) this.stopWalks();
    if (hasNews) {
      // The editor sees what its commands have done, though no tick runs.
      this.attach();
      this.writer.startSegment();
      this.sendTick(undefined);
    }
    this.pausedTime.skip(seconds);
    return SKIP;
  }

  afterTick(): void {
    this.pausedTime.ticked();
    this.mayWalk = true;
    if (!this.isActive) return;
    const stop = this.traces.findStop();
    this.sendTick(stop);
    this.stepsLeft = Math.max(0, this.stepsLeft - 1);
    if (stop) this.setPaused(true, 0);
    else if (this.writer.kinds.size !== this.kindsTold) this.tellState();
  }

  private get isActive(): boolean {
    return this.editor !== undefined || this.recordings.length > 0;
  }

  /** In a crowd, only what concerns a recorded agent is kept, with any trouble and log lines. */
  private keep(event: LifeEvent): void {
    if (!this.isActive || this.events.length >= MOST_EVENTS) return;
    const { debuggee, traces } = this;
    const { kind, id, other } = event;
    const matters =
      kind === "fault" ||
      kind === "limit" ||
      kind === "log" ||
      debuggee.count <= LISTED ||
      traces.isRecorded(id) ||
      (kind !== "death" && traces.isRecorded(other));
    if (matters) this.events.push(eventLine(event, debuggee.eventTypes));
  }

  private attach(): void {
    this.traces.attach(this.recordings.length > 0 ? this.recorded : undefined);
  }

  /** Says whether the editor has come, gone or given a command. */
  private followEditor(): boolean {
    const open = this.link?.open;
    const isNew = open !== this.editor;
    if (isNew) this.turnTo(open);
    if (open === undefined || open.commands.length === 0) return isNew;
    for (const command of open.commands.splice(0)) this.obey(command);
    return true;
  }

  /** What an editor has asked for ends with its connection. Its edits stay. */
  private turnTo(editor: Connection | undefined): void {
    this.editor = editor;
    this.isPaused = false;
    this.stepsLeft = 0;
    this.traces.request = new WatchRequest();
    this.attach();
    if (editor) this.greet(editor);
    this.tellState();
    if (!this.isActive) this.events.length = 0;
  }

  private greet(sink: RecordSink): void {
    const { name, debuggee } = this;
    const hello = { deadwood: "records", format: FORMAT, name, engine: "TypeScript", creatures: debuggee.hasCreatures };
    sink.accept(jsonRecord("H", JSON.stringify(hello)));
    sink.accept(this.files);
    this.writer.startSegment();
  }

  private followReloads(): void {
    if (!this.debuggee.followReloads()) return;
    try {
      this.useFiles(filesRecord(this.sources()));
    } catch (error) {
      console.warn(`The debugger still has the old files. ${(error as Error).message}`);
    }
  }

  private useFiles(files: EncodedRecord): void {
    this.files = files;
    this.send(files);
    this.writer.startSegment();
    this.tellState();
  }

  private obey(command: Command): void {
    const name = textAt(command, "do");
    if (name === "watch") this.traces.request = new WatchRequest(command);
    else if (name === "pause") this.setPaused(true, 0);
    else if (name === "resume") this.setPaused(false, 0);
    else if (name === "step") this.step(command);
    else if (name === "set") this.set(command);
    else if (name === "edit") this.edit(command);
    else this.refuse(command, `This version of the engine has no command \`${name}\``);
  }

  private step(command: Command): void {
    const ticks = memberOf(command, "ticks");
    this.setPaused(true, this.stepsLeft + (typeof ticks === "number" ? Math.trunc(limit(ticks, 0, MOST_STEPS)) : 1));
  }

  private set(command: Command): void {
    const name = textAt(command, "key");
    const agent = this.debuggee.find(idOf(memberOf(command, "agent")));
    const key = agent?.layout.keys.get(name);
    if (agent === undefined || key === undefined) {
      this.refuse(command, `The agent has gone, or has no key \`${name}\``);
      return;
    }
    const value = valueFor(key, memberOf(command, "value"), agent.layout.values);
    if (value === null) this.refuse(command, `The key \`${name}\` cannot hold that value`);
    else this.debuggee.set(agent, key, value);
  }

  private edit(command: Command): void {
    try {
      const files = filesRecord(textAt(command, "sources"));
      this.debuggee.load(JSON.parse(textAt(command, "bundle")));
      this.useFiles(files);
    } catch (error) {
      this.refuse(command, (error as Error).message);
    }
  }

  private setPaused(isPaused: boolean, steps: number): void {
    this.isPaused = isPaused;
    this.stepsLeft = steps;
    this.tellState();
  }

  /**
   * The game moves its walkers itself, so they are told to stop. That waits for a tick that is skipped, so that the game can move
   * them after a single step. Each asks for its walk again in its next tick.
   */
  private stopWalks(): void {
    this.mayWalk = false;
    for (let i = 0; i < this.debuggee.count; i++) this.debuggee.at(i).stopWalk();
  }

  private tellState(): void {
    this.kindsTold = this.writer.kinds.size;
    if (this.editor === undefined) return;
    const bound = Array.from(this.debuggee.bindings(), ([tree, bindings]) => [tree, namesIn(bindings)]);
    this.editor.accept(jsonRecord("S", JSON.stringify({ paused: this.isPaused, bound: Object.fromEntries(bound) })));
  }

  private refuse(command: Command, why: string): void {
    this.editor?.accept(jsonRecord("R", JSON.stringify({ do: textAt(command, "do"), why })));
  }

  private sendTick(stop: Stop | undefined): void {
    this.send(this.writer.write(this.traces.all, this.events, stop));
    if (this.events.length > 0) this.events.length = 0;
  }

  private send(record: EncodedRecord): void {
    this.editor?.accept(record);
    for (const recording of this.recordings) recording.accept(record);
  }
}

function namesIn({ nodes, functions, properties }: Bindings<never>): string[] {
  return Array.from(new Set([...nodes.keys(), ...functions.keys(), ...properties.keys()])).sort();
}
