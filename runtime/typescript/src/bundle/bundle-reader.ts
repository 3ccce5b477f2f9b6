import { byName } from "../names.js";
import { mix } from "../random-hash.js";
import type { Type } from "../type.js";
import type { Op, ProgramData } from "./program-data.js";
import { INTEGER, ProgramReader } from "./program-reader.js";
import type { BundleRow } from "./rows.js";
import { BUNDLE_SHAPE, FORMAT, OP_KINDS } from "./rows.js";
import { at, damaged, firstMisfit } from "./shape.js";

/** The parsed bundle.json that `deadwood export --to bundle` writes. Pass it to a `Life` or to `loadTree`, and do not change it. */
export interface Bundle {
  readonly format: number;
  /** How many ticks a second the project is made for. */
  readonly tickRate: number;
}

/** What a bundle holds: a whole project, compiled. @internal */
export interface BundleData {
  readonly rows: BundleRow;
  readonly ops: readonly Op[];
  readonly programs: readonly ProgramData[];
  readonly trees: ReadonlyMap<string, ProgramData>;
  /** What each event carries, if anything. */
  readonly events: ReadonlyMap<string, Type | undefined>;
  /** The tick of a task whose code is the game's or the engine's. */
  readonly taskTick: Op;
}

const EXPORT_AGAIN = "Export it again, with the editor of the same version.";

/** A game loads each of its trees from the same bundle. */
const alreadyRead = new WeakMap<Bundle, BundleData>();

/** Throws if this is not a bundle that this version reads. @internal */
export function readBundle(bundle: Bundle): BundleData {
  const data = alreadyRead.get(bundle) ?? read(checked(bundle));
  alreadyRead.set(bundle, data);
  return data;
}

function checked(bundle: Bundle): BundleRow {
  const rows = bundle as BundleRow;
  if (rows?.creatures === undefined)
    throw new Error("This is not a bundle. Make one with deadwood export --to bundle, and parse its JSON.");
  if (rows.format !== FORMAT)
    throw new Error(
      `This bundle has format ${rows.format}, but this engine reads only format ${FORMAT}. ${EXPORT_AGAIN}`,
    );
  const misfit = firstMisfit(rows, BUNDLE_SHAPE);
  if (misfit !== undefined) throw damaged(`${misfit} is missing, or of another type`);
  if (rows.tickRate < 1) throw damaged("its tick rate is below 1");
  const known = new Set([INTEGER, ...OP_KINDS]);
  const unknown = rows.opKinds.find((kind) => !known.has(kind));
  if (unknown !== undefined)
    throw new Error(`This bundle uses the op ${unknown}, which this engine does not have. ${EXPORT_AGAIN}`);
  if (rows.checksum !== checksum(rows)) throw damaged("its checksum is wrong");
  return rows;
}

function checksum({ ops, programs }: BundleRow): number {
  let hash = ops.reduce(mix, 0);
  for (const { size, keys, inboxes, inlined, nodes } of programs) {
    for (const list of [size, keys, inboxes, inlined, nodes]) hash = list.reduce(mix, hash);
  }
  return hash;
}

function read(rows: BundleRow): BundleData {
  const { types, ops, programs } = new ProgramReader(rows);
  return {
    rows,
    ops,
    programs,
    trees: new Map(programs.filter(({ tree }) => tree !== "").map((program) => [program.tree, program])),
    events: byName(rows.events, ({ type }) => (type < 0 ? undefined : at(types, type, "type"))),
    taskTick: at(ops, rows.task, "op"),
  };
}
