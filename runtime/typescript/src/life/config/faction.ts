import type { CreatureRow } from "../../bundle/rows.js";

/** A creature's side, and the other factions that it does not count as enemies. */
export type Side = Pick<CreatureRow, "faction" | "friendlyTo" | "neutralTo">;

export function isFriendOf(side: Side, other: Side): boolean {
  return side.faction === other.faction || side.friendlyTo.includes(other.faction);
}

export function isEnemyOf(side: Side, other: Side): boolean {
  return !isFriendOf(side, other) && !side.neutralTo.includes(other.faction);
}

/** `hits` is what an attack says of whom it can hit. */
export function canHit(side: Side, other: Side, hits: string): boolean {
  switch (hits) {
    case "enemies":
      return isEnemyOf(side, other);
    case "friends":
      return isFriendOf(side, other);
    case "anyone":
      return true;
    default:
      return !isFriendOf(side, other);
  }
}
