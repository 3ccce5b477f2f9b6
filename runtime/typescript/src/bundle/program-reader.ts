import type { Type } from "../type.js";
import { BASIC_TYPES, ENTITY, NUMBER } from "../type.js";
import type { AnyValue } from "../value.js";
import { pointAt } from "../value.js";
import type { Cell, Inbox, NodeData, Op, OpKind, ProgramData, Slot } from "./program-data.js";
import { constantOf, DELIVERIES, NODE_KINDS, ORIGINS, pathOf } from "./program-data.js";
import type { BundleProgramsRow, BundleRow, BundleTypesRow } from "./rows.js";
import { at, damaged } from "./shape.js";

/** Stands among the kinds of op for a constant number that is the row's value itself. */
export const INTEGER = "INTEGER";

const NONE = -1;
const FLAG_CELL = 1;
const LASTING_CELL = 2;
const IN_FLAGS = { among: "flags", holds: "flag" } as const;
const IN_WORDS = { among: "words", holds: "whole" } as const;
/** No project compiles to more flags, words or references than this. */
const MOST_MEMORY = 2 ** 24;
const NAMING_A_TEXT: readonly OpKind[] = ["STATUS", "SEND", "MESSAGE", "WHY_NOT"];

/** A list of whole numbers, read from its start. */
class Wholes {
  private position = 0;

  constructor(private readonly all: readonly number[]) {}

  next(): number {
    if (this.position === this.all.length) throw damaged("a list of numbers ends too soon");
    return this.all[this.position++];
  }

  /** Reads a count, and then that many items. */
  several<T>(item: () => T): T[] {
    const items: T[] = [];
    for (let left = this.next(); left > 0; left--) items.push(item());
    return items;
  }

  /** Reads items to the end of the list. */
  each<T>(item: (input: Wholes) => T): T[] {
    const items: T[] = [];
    while (this.position < this.all.length) items.push(item(this));
    return items;
  }
}

/** Makes the ops and the programs of a bundle from its tables. A row refers only to earlier ones. */
export class ProgramReader {
  readonly types: Type[] = [];
  readonly ops: Op[] = [];
  readonly programs: ProgramData[] = [];

  constructor(private readonly tables: BundleRow) {
    for (const row of tables.types) this.types.push(this.readType(row));
    new Wholes(tables.ops).each((input) => this.ops.push(this.readOp(input)));
    for (const row of tables.programs) this.programs.push(this.readProgram(row));
  }

  private readType({ name, values, item, isGames }: BundleTypesRow): Type {
    if (isGames) return { name, form: "reference", blank: undefined, isGames };
    if (item !== NONE) return { name, form: "reference", blank: [], item: at(this.types, item, "type") };
    if (values.length > 0) return { name, form: "reference", blank: values[0], values };
    const basic = BASIC_TYPES.find((type) => type.name === name);
    if (basic === undefined) throw damaged(`there is no type \`${name}\``);
    return basic;
  }

  private readOp(input: Wholes): Op {
    const kindName = at(this.tables.opKinds, input.next(), "kind of op");
    const type = at(this.types, input.next(), "type");
    const index = input.next();
    const operands = input.several(() => at(this.ops, this.ops.length - input.next(), "op"));
    if (kindName === INTEGER || kindName === "CONSTANT") {
      const value = kindName === INTEGER ? index : this.constant(type, index, operands.map(constantOf));
      return { kind: "CONSTANT", type, index: 0, value, callee: undefined, operands: [] };
    }
    const kind = kindName as OpKind;
    const value = NAMING_A_TEXT.includes(kind) ? at(this.tables.texts, index, "text") : "";
    const isCall = kind === "FUNCTION" || kind === "PROPERTY";
    return {
      kind,
      type,
      index,
      value,
      callee: isCall ? at(this.tables.callees, index, "callee") : undefined,
      operands,
    };
  }

  private constant(type: Type, value: number, parts: readonly AnyValue[]): AnyValue {
    if (type.form === "bool") return value !== 0;
    if (type.form === "point") return pointAt(Number(parts[0]), Number(parts[1]), Number(parts[2]));
    if (type.isGames) return undefined;
    if (type === ENTITY) return value;
    if (type.item) return parts;
    const text = at(this.tables.texts, value, "text");
    return type === NUMBER ? fromBits(text) : text;
  }

  private readProgram(row: BundleProgramsRow): ProgramData {
    const keys = new Wholes(row.keys).each((input) => ({
      name: this.text(input),
      slot: this.op(input),
      start: constantOf(this.op(input)),
    }));
    const roots = new Map(
      new Wholes(row.nodes).each((input) => {
        const path = this.text(input);
        return [path, this.node(input, path, "", this.text(input))] as const;
      }),
    );
    const root = roots.get("");
    roots.delete("");
    const [flags, words, references] = row.size;
    if (![flags, words, references].every((count) => count >= 0 && count <= MOST_MEMORY))
      throw damaged(`a program's memory cannot have the size ${row.size.join(", ")}`);
    return {
      tree: row.tree,
      fingerprint: row.fingerprint,
      base: row.base === NONE ? undefined : at(this.programs, row.base, "program"),
      root,
      instantTrees: roots,
      keys,
      inboxes: new Wholes(row.inboxes).each((input) => this.inbox(input)),
      size: { flags, words, references },
      inlinedFunctions: new Wholes(row.inlined).each((input) => this.text(input)),
    };
  }

  private inbox(input: Wholes): Inbox {
    return {
      event: this.text(input),
      posted: input.next(),
      arrived: input.next(),
      postedValue: this.slot(input),
      value: this.slot(input),
      delivery: deliveryNamed(this.text(input)),
    };
  }

  /** `scope` is the path of the subtree node or the instant tree that it is in. The members are read in the order of the list. */
  private node(input: Wholes, scope: string, parent: string, file: string): NodeData {
    const type = at(this.tables.nodeTypes, input.next(), "node type");
    const kind = oneOf(NODE_KINDS, type.kind);
    const id = this.text(input);
    const path = pathOf(scope, id);
    const own = {
      info: { path, parent, file, id, type: type.name },
      kind,
      origin: oneOf(ORIGINS, type.origin),
      label: this.text(input),
      flag: input.next(),
      entryGuard: this.op(input),
      whileGuard: this.op(input),
      tick: this.op(input),
      halt: this.op(input),
      cells: input.several(() => this.cell(input)),
      cellGroup: input.next(),
      arguments: this.byName(input, () => this.op(input)),
      outputs: this.byName(input, () => this.slot(input)),
      argumentTexts: this.byName(input, () => this.text(input)),
      reasons: this.byName(input, () => this.op(input)),
    };
    const below = () =>
      kind === "subtree" ? this.node(input, path, path, this.text(input)) : this.node(input, scope, path, file);
    return { ...own, children: input.several(below), hooks: input.several(below) };
  }

  private cell(input: Wholes): Cell {
    const name = this.text(input);
    const form = input.next();
    const place = (form & FLAG_CELL) !== 0 ? IN_FLAGS : IN_WORDS;
    return { name, ...place, index: input.next(), lasting: (form & LASTING_CELL) !== 0 };
  }

  private text(input: Wholes): string {
    return at(this.tables.texts, input.next(), "text");
  }

  private op(input: Wholes): Op {
    return at(this.ops, input.next(), "op");
  }

  /** A slot is written as the op that reads it. */
  private slot(input: Wholes): Slot | undefined {
    const index = input.next();
    return index === NONE ? undefined : at(this.ops, index, "op");
  }

  private byName<T>(input: Wholes, value: () => T): Map<string, T> {
    return new Map(input.several(() => [this.text(input), value()] as const));
  }
}

const deliveryNamed = (name: string) => DELIVERIES.find((each) => each === name) ?? "all";

function oneOf<T extends string>(known: readonly T[], name: string): T {
  const found = known.find((each) => each === name.toLowerCase());
  if (found === undefined) throw damaged(`a node type cannot be ${name}`);
  return found;
}

function fromBits(hex: string): number {
  if (!/^[0-9a-f]{16}$/.test(hex)) throw damaged(`\`${hex}\` is not the bits of a number`);
  const bytes = new DataView(new ArrayBuffer(8));
  bytes.setUint32(0, Number.parseInt(hex.slice(0, 8), 16));
  bytes.setUint32(4, Number.parseInt(hex.slice(8), 16));
  return bytes.getFloat64(0);
}
