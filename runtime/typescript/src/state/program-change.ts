import type { Cell, Inbox, Slot } from "../bundle/program-data.js";
import { Memory } from "../memory.js";
import { fits } from "../type.js";
import type { AgentLayout, NodeLayout } from "./layout.js";
import { canRunOn, keepsState } from "./layout.js";
import type { Schedule, WaitingEvent } from "./schedule.js";

interface Pair<T> {
  readonly old: T;
  readonly edited: T;
}

interface NodeChange {
  /** The node of the same path and type, if there is one. */
  readonly edited: NodeLayout | undefined;
  readonly canRunOn: boolean;
  readonly cells: readonly Pair<Cell>[];
}

/** Carries agents' state from a program to an edited one, by name. Names are matched once, however many agents there are. */
export class ProgramChange {
  private readonly keys: Pair<Slot>[] = [];
  private readonly inboxes: Pair<Inbox>[] = [];
  private readonly lastingCells: readonly Pair<Cell>[];
  /** By the old node's flag, as they are needed. */
  private readonly nodes: (NodeChange | undefined)[];

  constructor(
    readonly from: AgentLayout,
    readonly to: AgentLayout,
  ) {
    this.nodes = Array.from({ length: from.start.flags.length * 32 });
    from.keys.forEach((old, path) => {
      const edited = to.keys.get(path);
      if (edited && hasSameType(old, edited)) this.keys.push({ old, edited });
    });
    for (const old of from.inboxes) {
      const edited = to.inboxByEvent.get(old.event);
      if (edited) this.inboxes.push({ old, edited });
    }
    this.lastingCells = from.remembering
      .flatMap((node) => this.changeOf(node).cells)
      .filter(({ old, edited }) => old.lasting && edited.lasting);
  }

  /** Whether a running node goes on in the edited program, if its parent does. */
  canRunOn(old: NodeLayout): boolean {
    return this.changeOf(old).canRunOn;
  }

  /** A memory for the edited program. */
  carry(memory: Memory): Memory {
    const moved = new Memory().copyFrom(this.to.start);
    for (const { old, edited } of this.keys) {
      // A key that is still at its default follows an edit of that default.
      if (!memory.holdsSameAs(this.from.start, old)) carryValue(memory, old, moved, edited);
    }
    for (const { old, edited } of this.inboxes) {
      if (!memory.isOn(old.posted)) continue;
      moved.turn(edited.posted, true);
      if (old.postedValue && edited.postedValue && hasSameType(old.postedValue, edited.postedValue))
        carryValue(memory, old.postedValue, moved, edited.postedValue);
    }
    carryCells(this.lastingCells, memory, moved);
    if (this.from.root) this.carryRunning(this.from.root, memory, moved);
    return moved;
  }

  /** The schedule, with the waiting events that the edited program listens for. */
  carrySchedule(schedule: Schedule): Schedule {
    return schedule.copy(schedule.waiting.flatMap((event) => this.carryEvent(event)));
  }

  /** The state objects that their leaves keep, given the memory that `carry` made. */
  carryStates<T>(states: ReadonlyMap<string, T>, moved: Memory): Map<string, T> {
    return new Map(
      Array.from(states).filter(([path]) => {
        const old = this.from.nodeAt(path);
        return old !== undefined && keepsState(this.changeOf(old).edited, moved);
      }),
    );
  }

  private carryEvent({ name, value }: WaitingEvent): WaitingEvent[] {
    const inbox = this.to.inboxByEvent.get(name);
    if (inbox === undefined) return [];
    const before = this.from.inboxByEvent.get(name)?.postedValue;
    const after = inbox.postedValue;
    const isKept = before && after && hasSameType(before, after) && fits(value, after.type);
    return [{ name, value: isKept ? value : null }];
  }

  private carryRunning(node: NodeLayout, memory: Memory, moved: Memory): void {
    if (!memory.isOn(node.flag)) return;
    const { edited, canRunOn, cells } = this.changeOf(node);
    if (edited === undefined || !canRunOn) return;
    moved.turn(edited.flag, true);
    carryCells(cells, memory, moved);
    for (const child of node.children) this.carryRunning(child, memory, moved);
  }

  private changeOf(old: NodeLayout): NodeChange {
    const change = this.nodes[old.flag] ?? this.match(old);
    this.nodes[old.flag] = change;
    return change;
  }

  private match({ info, cells: oldCells }: NodeLayout): NodeChange {
    const edited = this.to.nodeAt(info.path);
    if (edited?.info.type !== info.type) return { edited: undefined, canRunOn: false, cells: [] };
    const oldByName = new Map(oldCells.map((cell) => [cell.name, cell]));
    const cells = edited.cells.flatMap((cell) => {
      const old = oldByName.get(cell.name);
      return old ? [{ old, edited: cell }] : [];
    });
    // A child may have become a hook of the same parent.
    const isChild = edited === this.to.root || (this.to.nodeAt(info.parent)?.children.includes(edited) ?? false);
    return {
      edited,
      canRunOn: isChild && canRunOn(edited, info.type, info.parent, (name) => oldByName.has(name)),
      cells,
    };
  }
}

const hasSameType = (old: Slot, edited: Slot): boolean => old.type.name === edited.type.name;

function carryCells(cells: readonly Pair<Cell>[], memory: Memory, moved: Memory): void {
  for (const { old, edited } of cells) moved.writeCell(edited, memory.readCell(old));
}

/** An enum of the same name may have lost values. */
function carryValue(memory: Memory, old: Slot, moved: Memory, edited: Slot): void {
  if (edited.type.form !== "reference" || fits(memory.read(old), edited.type)) moved.take(edited, memory, old);
}
