import type { Agent } from "./agent.js";
import type { Inbox, ProgramData, Slot } from "./bundle/program-data.js";
import { isVariablePath } from "./bundle/program-data.js";
import { damaged } from "./bundle/shape.js";
import type { CompiledNode } from "./interpreter/compiled-node.js";
import { Memory } from "./memory.js";
import type { Run } from "./run.js";
import type { GameValues } from "./state/game-values.js";
import type { Type } from "./type.js";

/** A tree that runs to its end at once, in the memory of an agent whose brain is another: a reaction, or an onSpawn tree. @internal */
export interface InstantTree {
  readonly root: CompiledNode;
  /** Its own keys and those of its subtrees, by their path within it. */
  readonly keys: ReadonlyMap<string, Slot>;
}

/** What linking has added to a program's base. */
interface Linked {
  readonly root: CompiledNode | undefined;
  readonly instantRoots: ReadonlyMap<string, CompiledNode>;
  readonly nodes: readonly CompiledNode[];
  readonly outputs: readonly Slot[];
  readonly cellCount: number;
  readonly localCount: number;
}

/** What a program knows of its project and its game. @internal */
export interface ProgramContext {
  readonly events: ReadonlyMap<string, Type | undefined>;
  readonly values: GameValues;
  readonly tickLength: number;
}

/** A tree with its code. Any number of agents can run it. */
export class Program {
  /** The name of its tree. */
  readonly tree: string;
  /** @internal */
  readonly root: CompiledNode | undefined;
  /** The nodes that it adds to its base's. @internal */
  readonly nodes: readonly CompiledNode[];
  /** By path. @internal */
  readonly instantTrees: Map<string, InstantTree>;
  /** @internal */
  readonly keys: Map<string, Slot>;
  /** @internal */
  readonly outputs: readonly Slot[];
  /** @internal */
  readonly inboxes: readonly Inbox[];
  /** @internal */
  readonly inboxByEvent: ReadonlyMap<string, Inbox>;
  /** @internal */
  readonly localCount: number;
  /** The generated loop over agents. It returns the index of the first whose `plainLayout` is not this program. @internal */
  tickAll: ((run: Run, agents: readonly Agent[], from: number) => number) | undefined = undefined;
  /** The memory of a new agent. @internal */
  readonly start: Memory;
  /** @internal */
  readonly remembering: readonly CompiledNode[];
  /** @internal */
  readonly events: ProgramContext["events"];
  /** @internal */
  readonly values: GameValues;
  /** @internal */
  readonly tickLength: number;
  private readonly nodeByPath: ReadonlyMap<string, CompiledNode>;

  /** @internal */
  constructor(
    data: ProgramData,
    private readonly base: Program | undefined,
    linked: Linked,
    context: ProgramContext,
  ) {
    this.events = context.events;
    this.values = context.values;
    this.tickLength = context.tickLength;
    this.nodeByPath = new Map(linked.nodes.map((node) => [node.info.path, node]));
    this.remembering = [
      ...(base?.remembering ?? []),
      ...linked.nodes.filter(({ cells }) => cells.some((cell) => cell.lasting)),
    ];
    this.tree = base?.tree || data.tree;
    this.root = linked.root ?? base?.root;
    this.nodes = linked.nodes;
    this.outputs = linked.outputs;
    this.localCount = linked.localCount;
    this.inboxes = [...(base?.inboxes ?? []), ...data.inboxes];
    this.inboxByEvent = new Map(this.inboxes.map((inbox) => [inbox.event, inbox]));
    this.keys = new Map(Array.from(base?.keys ?? []).filter(([name]) => !isVariablePath(name)));
    for (const { name, slot } of data.keys) this.keys.set(name, slot);
    this.start = startOf(data, base?.start, linked.cellCount);
    this.instantTrees = new Map(base?.instantTrees);
    linked.instantRoots.forEach((root, path) => {
      this.instantTrees.set(path, { root, keys: keysBelow(path, this.keys) });
    });
    if (linked.nodes.some(({ flag }) => flag < 0 || flag >= data.size.flags))
      throw damaged("a node's flag is outside its program's memory");
  }

  /** @internal */
  nodeAt(path: string): CompiledNode | undefined {
    return this.nodeByPath.get(path) ?? this.base?.nodeAt(path);
  }
}

function startOf(data: ProgramData, base: Memory | undefined, cellCount: number): Memory {
  const start = Memory.blank(data.size, cellCount);
  if (base) {
    for (let i = 0; i < base.words.length; i++) start.words[i] = base.words[i];
    for (let i = 0; i < base.references.length; i++) start.references[i] = base.references[i];
  }
  for (const key of data.keys) start.write(key.slot, key.start);
  for (const { postedValue, value } of data.inboxes) {
    for (const slot of [postedValue, value]) if (slot) start.write(slot, slot.type.blank);
  }
  if (start.words.length !== data.size.words || start.references.length !== data.size.references)
    throw damaged("a key is outside its program's memory");
  return start;
}

function keysBelow(path: string, keys: ReadonlyMap<string, Slot>): Map<string, Slot> {
  const prefix = `${path}/`;
  return new Map(
    Array.from(keys)
      .filter(([name]) => name.startsWith(prefix))
      .map(([name, slot]) => [name.slice(prefix.length), slot]),
  );
}
