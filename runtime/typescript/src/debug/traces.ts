import type { Agent } from "../agent.js";
import { IdTable } from "../id-table.js";
import { programOf } from "../interpreter/ticking.js";
import type { ShownValue } from "../watcher.js";
import type { Debuggee } from "./debuggee.js";
import { Tracer } from "./tracer.js";
import type { Stop } from "./watch-request.js";
import { WatchRequest } from "./watch-request.js";

const MOST_RECORDED = 1000;

/** What one agent's nodes have done since the last record, and what the records have said of its values. */
export interface AgentTrace {
  readonly agent: Agent;
  readonly tracer: Tracer;
  readonly recordedValues: Map<string, ShownValue>;
  /** Whether it goes into the records. If not, it is followed only for a breakpoint. */
  isRecorded: boolean;
  /** Whether it has been asked for in this tick. */
  isWanted: boolean;
}

/** Keeps a trace on each agent that is watched, is recorded or may hit a breakpoint, and on no other. */
export class Traces {
  request = new WatchRequest();
  private readonly byId = new IdTable<AgentTrace>();

  constructor(private readonly debuggee: Debuggee) {}

  /** In id order. */
  get all(): readonly AgentTrace[] {
    return this.byId.inOrder();
  }

  /** Called before a tick. `recorded` is left out if no recording is being made. */
  attach(recorded: ((id: number) => boolean) | undefined): void {
    for (const trace of this.all) {
      trace.isWanted = false;
      trace.isRecorded = false;
    }
    if (recorded || this.request.hasBreakpoints) this.wantAmongAll(recorded);
    for (const id of this.request.agents) {
      const agent = this.debuggee.find(id);
      if (agent) this.want(agent).isRecorded = true;
    }
    for (const { agent, tracer, isWanted } of this.all) {
      if (isWanted) continue;
      if (agent.watcher === tracer) agent.watch(tracer.gamesWatcher);
      this.byId.delete(agent.id);
    }
  }

  isRecorded(id: number): boolean {
    return this.byId.get(id)?.isRecorded ?? false;
  }

  /** The breakpoint that the lowest id has hit in this tick, if any has. That agent then goes into the record. */
  findStop(): Stop | undefined {
    if (!this.request.hasBreakpoints) return undefined;
    for (const trace of this.all) {
      const stop = this.request.stopOf(trace.agent.id, trace.tracer.events);
      if (stop === undefined) continue;
      trace.isRecorded = true;
      return stop;
    }
    return undefined;
  }

  private wantAmongAll(recorded: ((id: number) => boolean) | undefined): void {
    const { debuggee, request } = this;
    let room = MOST_RECORDED;
    for (let i = 0; i < debuggee.count; i++) {
      const agent = debuggee.at(i);
      if (room > 0 && recorded?.(agent.id)) {
        room--;
        this.want(agent).isRecorded = true;
      } else if (request.hasBreakpoints && request.mayStop(agent.id, programOf(agent))) {
        this.want(agent);
      }
    }
  }

  /** Watches an agent, beside any watcher that the game has given it. */
  private want(agent: Agent): AgentTrace {
    let trace = this.byId.get(agent.id);
    // A load makes every agent anew.
    if (trace?.agent !== agent) {
      const tracer = new Tracer(agent, this.debuggee.run, (node) => this.request.forced(agent.id, node));
      trace = { agent, tracer, recordedValues: new Map(), isRecorded: false, isWanted: false };
      this.byId.set(agent.id, trace);
    }
    if (agent.watcher !== trace.tracer) {
      trace.tracer.gamesWatcher = agent.watcher;
      agent.watch(trace.tracer);
    }
    trace.isWanted = true;
    return trace;
  }
}
