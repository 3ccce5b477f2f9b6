import type { Run } from "../../run.js";
import type { Point3 } from "../../value.js";
import { distanceBetween, length, NOWHERE } from "../../value.js";
import { leastCosine } from "../../world/directions.js";
import { FULL_LIGHT } from "../../world/game-parts.js";
import type { Being } from "../being.js";
import { isEnemyOf, isFriendOf } from "../config/faction.js";
import type { Contact } from "../contact.js";
import { addContact, filled, findContact, TINY } from "../contact.js";
import type { LifeState } from "../life-state.js";

/** What one creature can see at one moment. It changes nothing, and serves one viewer after another. */
export class Sight {
  /** In metres, in full light, for one that it has not noticed. */
  range = Number.NaN;
  /** In degrees, from edge to edge. */
  angle = Number.NaN;
  private viewer!: Being;
  private eye = NOWHERE;
  private facing = NOWHERE;
  private loseRange = Number.NaN;
  private darkRange = Number.NaN;
  private nearRange = Number.NaN;
  private leastCosine = Number.NaN;
  private noticeTime = Number.NaN;
  private forgetTime = Number.NaN;
  /** Those that the look under way has found so far. */
  private readonly contacts: Contact[] = [];
  private readonly isNew = (id: number): boolean => this.isNewEnemy(this.state.find(id) as Being);

  constructor(private readonly state: LifeState) {}

  /** Becomes the sight of a creature, until that moves. `run` is the creature's own frame. */
  from(viewer: Being, run: Run): this {
    const { senses } = viewer.compiled;
    this.viewer = viewer;
    this.eye = viewer.feet;
    this.facing = viewer.ahead;
    this.range = senses.sightRange(run);
    this.loseRange = Math.max(this.range, senses.loseRange(run));
    this.darkRange = senses.darkRange(run);
    this.nearRange = Math.min(this.range, senses.nearRange(run));
    this.angle = senses.sightAngle(run);
    this.leastCosine = leastCosine(this.angle);
    this.noticeTime = senses.noticeTime(run);
    this.forgetTime = senses.forgetTime(run);
    return this;
  }

  /** The viewer's contacts after a look, when `seconds` have passed since its last. */
  lookAround(seconds: number): readonly Contact[] {
    const { state, viewer, forgetTime, contacts } = this;
    // Setting its length to 0 would give up its room.
    while (contacts.length > 0) contacts.pop();
    let visible = 0;
    for (const old of viewer.contacts) {
      const other = state.find(old.id);
      // An edit may have made the two friends.
      if (!other?.isAlive || isFriendOf(viewer.compiled.row, other.compiled.row)) continue;
      const drained = forgetTime === 0 ? 0 : old.awareness - seconds / forgetTime;
      if (this.of(other, old.noticed) === "seen") {
        contacts.push(this.seen(other, old, seconds));
        visible++;
      } else if (drained > TINY) {
        const { id, at, sensedAt, sense, noticed } = old;
        contacts.push({ id, at, sensedAt, sense, awareness: drained, noticed, visible: false });
      }
    }
    const { memory } = viewer.compiled.senses;
    for (; visible < memory && this.range > 0; visible++) {
      const other = state.find(state.surroundings.nearest(viewer.id, this.eye, this.range, "", this.isNew));
      if (!other) break;
      addContact(contacts, this.seen(other, undefined, seconds), memory);
    }
    return contacts.length === 0 && viewer.contacts.length === 0 ? viewer.contacts : contacts.slice();
  }

  /** Whether it is an enemy in view that is not yet among the contacts. */
  private isNewEnemy(other: Being): boolean {
    return (
      other.isAlive &&
      isEnemyOf(this.viewer.compiled.row, other.compiled.row) &&
      !findContact(this.contacts, other.id) &&
      this.of(other, false) === "seen"
    );
  }

  /** Whether it sees another, and if not, why. The cheap tests come first. */
  of(other: Being, isNoticed: boolean): "seen" | "tooFar" | "outsideCone" | "tooDark" | "behindWall" {
    const { eye, facing } = this;
    const at = other.feet;
    const far = distanceBetween(eye, at);
    const range = isNoticed ? this.loseRange : this.range;
    if (this.range === 0 || !(far <= range)) return "tooFar";
    if (far > this.nearRange) {
      const dx = at.x - eye.x;
      const dy = at.y - eye.y;
      if (dx * facing.x + dy * facing.y < this.leastCosine * length(dx, dy)) return "outsideCone";
      if (far > this.inLightAt(at, range)) return "tooDark";
    }
    return this.state.surroundings.canSee(this.viewer.id, other.id) ? "seen" : "behindWall";
  }

  /** What the light at a place leaves of a range. */
  inLightAt(at: Point3, fullRange: number): number {
    const { range, darkRange } = this;
    if (darkRange === range) return fullRange;
    const light = Math.max(0, Math.min(1, this.state.surroundings.terrain.light(this.viewer.id, at) / FULL_LIGHT));
    return (darkRange + (range - darkRange) * light) * (fullRange / range);
  }

  private seen({ id, at }: Being, old: Contact | undefined, seconds: number): Contact {
    const needed = (this.noticeTime * distanceBetween(this.eye, at)) / this.range;
    const awareness = needed === 0 || old?.noticed ? 1 : filled(old?.awareness ?? 0, seconds / needed);
    return { id, at, sensedAt: this.state.now, sense: "sight", awareness, noticed: awareness === 1, visible: true };
  }
}
