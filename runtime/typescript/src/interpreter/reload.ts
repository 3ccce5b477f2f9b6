import type { Agent } from "../agent.js";
import type { Cell, Slot } from "../bundle/program-data.js";
import { Memory } from "../memory.js";
import type { Program } from "../program.js";
import type { Run } from "../run.js";
import { fits } from "../type.js";
import { isList, type Point, type Value } from "../value.js";
import type { CompiledNode } from "./compiled-node.js";

/** Moves agents from one program to an edited one. Their state carries over by name. */
export class Reload {
  /** For each old node, the edited one of the same path and type. */
  private readonly successors = new Map<CompiledNode, CompiledNode>();
  /** The old nodes that have state even while they do not run. */
  private readonly remembering: readonly CompiledNode[];

  constructor(
    private readonly old: Program,
    private readonly edited: Program,
  ) {
    const byPath = new Map(edited.nodes.map((node) => [node.info.path, node]));
    for (const node of old.nodes) {
      const successor = byPath.get(node.info.path);
      if (successor?.info.type === node.info.type) this.successors.set(node, successor);
    }
    this.remembering = old.nodes.filter((node) => node.cells.some((cell) => cell.lasting));
  }

  /** Nodes that survive the edit run on, and the others are halted. */
  move(agent: Agent, run: Run): void {
    const survivors: CompiledNode[] = [];
    if (this.old.root) this.prune(this.old.root, run.load(agent), survivors);
    const memory = new Memory().copyFrom(this.edited.start);
    this.carryKeys(agent, memory);
    this.carryEvents(agent, memory);
    for (const node of this.remembering) this.carryCells(node, false, agent, memory);
    for (const node of survivors) this.carryCells(node, true, agent, memory);
    agent.copyFrom(memory).layout = this.edited;
  }

  private prune(node: CompiledNode, run: Run, survivors: CompiledNode[]): void {
    if (node.isRunning(run) && this.survives(node)) {
      survivors.push(node);
      for (const child of node.children) this.prune(child, run, survivors);
    } else {
      node.halt(run);
    }
  }

  /** A running node goes on if it has the same type and parent, and if it had all of the timers and counters that it now has. */
  private survives(node: CompiledNode): boolean {
    const successor = this.successors.get(node);
    if (successor === undefined || successor.info.parent !== node.info.parent) return false;
    const { kind } = successor.data;
    const isInstant = kind === "condition" || kind === "action";
    return !isInstant && successor.cells.every((cell) => cell.among === "flags" || cellNamed(node, cell.name));
  }

  /** A key that is still at its default follows an edit of that default. */
  private carryKeys(from: Memory, to: Memory): void {
    this.old.keys.forEach((slot, name) => {
      if (!identical(from.read(slot), this.old.start.read(slot))) carry(from, slot, to, this.edited.keys.get(name));
    });
  }

  private carryEvents(from: Memory, to: Memory): void {
    for (const { event, posted, postedValue } of this.old.inboxes) {
      const inbox = this.edited.inboxByEvent.get(event);
      if (inbox === undefined || !from.isOn(posted)) continue;
      to.turn(inbox.posted, true);
      if (postedValue) carry(from, postedValue, to, inbox.postedValue);
    }
  }

  private carryCells(node: CompiledNode, running: boolean, from: Memory, to: Memory): void {
    const successor = this.successors.get(node);
    if (successor === undefined) return;
    to.turn(successor.flag, running);
    for (const cell of successor.cells) {
      const old = cellNamed(node, cell.name);
      if (old && (running || (old.lasting && cell.lasting))) writeCell(to, cell, readCell(from, old));
    }
  }
}

const cellNamed = (node: CompiledNode, name: string): Cell | undefined => node.cells.find((cell) => cell.name === name);

function readCell(memory: Memory, { among, index }: Cell): number {
  return among === "flags" ? Number(memory.isOn(index)) : memory[among][index];
}

function writeCell(memory: Memory, { among, index }: Cell, value: number): void {
  if (among === "flags") memory.turn(index, value !== 0);
  else memory[among][index] = value;
}

/** Copies a value, unless its slot is gone or its type has changed. */
function carry(from: Memory, old: Slot, to: Memory, slot: Slot | undefined): void {
  const value = from.read(old);
  if (slot?.type.name === old.type.name && fits(value, slot.type)) to.write(slot, value);
}

/** Unlike `==` in an expression, it tells -0 from 0. */
function identical(a: Value, b: Value): boolean {
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, i) => identical(item, b[i]));
  if (typeof a !== "object") return Object.is(a, b);
  return Object.is((a as Point).x, (b as Point).x) && Object.is((a as Point).y, (b as Point).y);
}
