import type { CreatureSensesRow } from "../../bundle/rows.js";
import type { ProgramLinker } from "../../interpreter/program-linker.js";
import { micros } from "../../value.js";

/** A creature's senses, with their code. */
export function compileSenses(row: CreatureSensesRow, linker: ProgramLinker) {
  /** A range that is left out is that of its sight. */
  const code = (index: number) => linker.code<number>(index < 0 ? row.sightRange : index);
  const isUsed = (index: number) => linker.op(index).kind !== "CONSTANT" || linker.op(index).value !== 0;
  return {
    ...row,
    /** Whether it has sight or hearing. Without either it keeps no contacts. */
    perceives: isUsed(row.sightRange) || isUsed(row.hearingRange),
    hasFootsteps: isUsed(row.footsteps),
    /** In microseconds. */
    interval: micros(row.interval),
    sightRange: code(row.sightRange),
    sightAngle: code(row.sightAngle),
    loseRange: code(row.loseRange),
    darkRange: code(row.darkRange),
    nearRange: code(row.nearRange),
    hearingRange: code(row.hearingRange),
    alertRange: code(row.alertRange),
    noticeTime: code(row.noticeTime),
    forgetTime: code(row.forgetTime),
    footsteps: code(row.footsteps),
  };
}

export type CompiledSenses = Readonly<ReturnType<typeof compileSenses>>;
