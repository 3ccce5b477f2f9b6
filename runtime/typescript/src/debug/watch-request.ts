import type { CompiledNode } from "../interpreter/compiled-node.js";
import type { Program } from "../program.js";
import type { Json } from "../save/exact-json.js";
import { memberOf } from "../save/exact-json.js";
import { NONE } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import type { Command } from "./command.js";
import { idOf, listAt, textAt } from "./command.js";
import type { Forced, NodeEvent } from "./tracer.js";
import { EventKind } from "./tracer.js";

interface Breakpoint {
  /** Any of start, success, failure and halt. */
  readonly on: readonly Json[];
  /** The one id that it is for, or none. */
  readonly agent: number;
}

/** A breakpoint that has been hit. */
export interface Stop {
  readonly agent: number;
  readonly node: NodeInfo;
  readonly on: string;
}

/** Values by a node of a file, wherever that file is run. */
class ByNodeInFile<T> {
  private readonly byFile = new Map<string, Map<string, T>>();

  get isEmpty(): boolean {
    return this.byFile.size === 0;
  }

  get({ file, id }: NodeInfo): T | undefined {
    return this.byFile.get(file)?.get(id);
  }

  set(place: Json, value: T): void {
    const file = textAt(place, "file");
    this.byFile.set(file, (this.byFile.get(file) ?? new Map()).set(textAt(place, "node"), value));
  }
}

const isFor = ({ agent }: Breakpoint, id: number): boolean => agent === NONE || agent === id;

/** What the editor has asked to see, where the agents must stop, and which results it forces. */
export class WatchRequest {
  readonly agents: readonly number[];
  private readonly breakpoints = new ByNodeInFile<Breakpoint>();
  private readonly forces = new Map<number, ByNodeInFile<Forced>>();
  /** Weak, so that it does not keep the programs that edits have replaced. */
  private readonly byProgram = new WeakMap<Program, readonly Breakpoint[]>();

  constructor(command: Command = {}) {
    this.agents = listAt(command, "agents").map(idOf);
    for (const each of listAt(command, "breakpoints"))
      this.breakpoints.set(each, { on: listAt(each, "on"), agent: idOf(memberOf(each, "agent")) });
    for (const each of listAt(command, "forces")) {
      const agent = idOf(memberOf(each, "agent"));
      const own = this.forces.get(agent) ?? new ByNodeInFile<Forced>();
      own.set(each, textAt(each, "result") === "success" ? "success" : "failure");
      this.forces.set(agent, own);
    }
  }

  get hasBreakpoints(): boolean {
    return !this.breakpoints.isEmpty;
  }

  forced(agent: number, node: NodeInfo): Forced {
    return this.forces.get(agent)?.get(node);
  }

  /** Whether an agent of this id and program could hit a breakpoint. */
  mayStop(id: number, program: Program): boolean {
    let found = this.byProgram.get(program);
    if (found === undefined) {
      const roots = [program.root, ...Array.from(program.instantTrees.values(), ({ root }) => root)];
      found = roots.flatMap((root) => (root ? this.breakpointsBelow(root) : []));
      this.byProgram.set(program, found);
    }
    return found.some((breakpoint) => isFor(breakpoint, id));
  }

  /** The first breakpoint that an agent has hit in these events. */
  stopOf(agent: number, events: readonly NodeEvent[]): Stop | undefined {
    for (const event of events) {
      const breakpoint = event.kind >= EventKind.RETURN ? this.breakpoints.get(event.node) : undefined;
      if (breakpoint === undefined || !isFor(breakpoint, agent)) continue;
      const on = occasionsOf(event).find((each) => breakpoint.on.includes(each));
      if (on) return { agent, node: event.node, on };
    }
    return undefined;
  }

  private breakpointsBelow(node: CompiledNode): Breakpoint[] {
    const own = this.breakpoints.get(node.info);
    return [...(own ? [own] : []), ...node.below.flatMap((child) => this.breakpointsBelow(child))];
  }
}

/** For a return or a halt. A node has started if it is entered and does not fail at once. */
function occasionsOf({ kind, entering, detail }: NodeEvent): string[] {
  if (kind === EventKind.HALT) return ["halt"];
  if (detail === "failure") return ["failure"];
  return [...(entering ? ["start"] : []), ...(detail === "success" ? ["success"] : [])];
}
