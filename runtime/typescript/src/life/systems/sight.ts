import type { Run } from "../../run.js";
import type { Point3 } from "../../value.js";
import { distance, length } from "../../value.js";
import { leastCosine } from "../../world/directions.js";
import { FULL_LIGHT } from "../../world/game-parts.js";
import type { Being } from "../being.js";
import { isEnemyOf, isFriendOf } from "../config/faction.js";
import type { Contact } from "../contact.js";
import { addContact, filled, findContact, TINY } from "../contact.js";
import type { LifeState } from "../life-state.js";

/** What one creature can see at one moment. It changes nothing. */
export class Sight {
  /** In metres, in full light, for one that it has not noticed. */
  readonly range: number;
  /** In degrees, from edge to edge. */
  readonly angle: number;
  private readonly eye: Point3;
  private readonly facing: Point3;
  private readonly loseRange: number;
  private readonly darkRange: number;
  private readonly nearRange: number;
  private readonly leastCosine: number;
  private readonly noticeTime: number;
  private readonly forgetTime: number;

  /** `run` is the viewer's own frame. */
  constructor(
    private readonly state: LifeState,
    private readonly viewer: Being,
    run: Run,
  ) {
    const { senses } = viewer.compiled;
    this.eye = viewer.at;
    this.facing = viewer.heading;
    this.range = senses.sightRange(run);
    this.loseRange = Math.max(this.range, senses.loseRange(run));
    this.darkRange = senses.darkRange(run);
    this.nearRange = Math.min(this.range, senses.nearRange(run));
    this.angle = senses.sightAngle(run);
    this.leastCosine = leastCosine(this.angle);
    this.noticeTime = senses.noticeTime(run);
    this.forgetTime = senses.forgetTime(run);
  }

  /** The viewer's contacts after a look, when `seconds` have passed since its last. */
  lookAround(seconds: number): Contact[] {
    const { state, viewer, forgetTime } = this;
    const contacts: Contact[] = [];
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
        contacts.push({ ...old, awareness: drained, visible: false });
      }
    }
    const { memory } = viewer.compiled.senses;
    const isNew = (id: number) => this.isNewEnemy(state.find(id) as Being, contacts);
    for (; visible < memory && this.range > 0; visible++) {
      const other = state.find(state.surroundings.nearest(viewer.id, this.eye, this.range, "", isNew));
      if (!other) break;
      addContact(contacts, this.seen(other, undefined, seconds), memory);
    }
    return contacts;
  }

  /** Whether it is an enemy in view that is not yet among the contacts. */
  private isNewEnemy(other: Being, contacts: readonly Contact[]): boolean {
    return (
      other.isAlive &&
      isEnemyOf(this.viewer.compiled.row, other.compiled.row) &&
      !findContact(contacts, other.id) &&
      this.of(other, false) === "seen"
    );
  }

  /** Whether it sees another, and if not, why. The cheap tests come first. */
  of(other: Being, isNoticed: boolean): "seen" | "tooFar" | "outsideCone" | "tooDark" | "behindWall" {
    const { eye, facing } = this;
    const { at } = other;
    const far = distance(eye, at);
    const range = isNoticed ? this.loseRange : this.range;
    if (this.range === 0 || !(far <= range)) return "tooFar";
    if (far > this.nearRange) {
      const [dx, dy] = [at.x - eye.x, at.y - eye.y];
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
    const needed = (this.noticeTime * distance(this.eye, at)) / this.range;
    const awareness = needed === 0 || old?.noticed ? 1 : filled(old?.awareness ?? 0, seconds / needed);
    return { id, at, sensedAt: this.state.now, sense: "sight", awareness, noticed: awareness === 1, visible: true };
  }
}
