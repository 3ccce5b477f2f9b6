import type { Code } from "../../run.js";
import type { Json } from "../../save/exact-json.js";
import { unlessEmpty } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import { misfit } from "../../state/game-values.js";
import { fits, POINT } from "../../type.js";
import type { Point, Point3 } from "../../value.js";
import { distance, isSomewhere, length, micros, NONE, pointOf } from "../../value.js";
import type { Being } from "../being.js";
import { isEnemyOf, isFriendOf } from "../config/faction.js";
import type { Contact } from "../contact.js";
import { addContact, filled, findContact, readContact, writeContact } from "../contact.js";
import type { LifeState } from "../life-state.js";
import type { TickPhase } from "../life-system.js";
import type { LoadedBeings } from "../loaded-beings.js";
import type { ReactionQueue } from "../reaction-queue.js";
import { sourceOf } from "../source.js";
import type { Props } from "./props.js";
import { Sight } from "./sight.js";

/** How long a noise stays among the props, for a game to show. */
const NOISE_SECONDS = 0.6;
const STEP_TIME = micros(0.4);
const STEP_AWARENESS = 0.25;
/** Slower than this, in metres a second, a creature makes no footsteps. */
const CREEPING = 0.2;
/** Creatures take their turns in this many groups, spread over an interval. */
const GROUPS = 16;

/** What one creature's turn has found. */
interface Turn {
  readonly being: Being;
  readonly before: readonly Contact[];
  readonly after: readonly Contact[];
  readonly footsteps: number;
  readonly fault: string | undefined;
}

/** Where, when and how a creature has been sensed. */
type Sign = Pick<Contact, "at" | "sensedAt" | "sense">;

/** What creatures see, hear, feel and are told, and the events that follow. */
export class Perception {
  /** @internal */
  readonly section = "senses";
  private readonly sight: Sight;

  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly reactions: ReactionQueue,
    private readonly props: Props,
  ) {
    this.sight = new Sight(state);
  }

  /** Those that a creature has sensed and not yet forgotten, in the order in which it first sensed them. */
  contactsOf(being: Being): readonly Contact[] {
    this.state.requireOwn(being);
    return being.contacts;
  }

  /** Whether the first creature's faction counts the other as an enemy. */
  isEnemy(being: Being, other: Being): boolean {
    this.state.requireOwn(being);
    this.state.requireOwn(other);
    return isEnemyOf(being.compiled.row, other.compiled.row);
  }

  /**
   * Makes a noise that is heard within so many metres. Those who hear it and are not the source's friends get the event `heard`, and
   * its enemies grow aware of it by `awareness`, from 0 to 1.
   */
  makeNoise(source: Being | undefined, at: Point, range: number, awareness: number): void {
    if (source) this.state.requireOwn(source);
    if (!fits(at, POINT)) throw misfit(at, POINT, "at");
    const place = pointOf(at);
    this.reactions.batch(() => this.spreadNoise(source, place, range, awareness));
  }

  /** Tells the friends within range where another creature was last sensed or, if it never was, where it is. @internal */
  alert(teller: Being, about: Being, range: number): void {
    this.reactions.batch(() => {
      const { at, sensedAt } = findContact(teller.contacts, about.id) ?? { at: about.at, sensedAt: this.state.now };
      for (const listener of this.perceiversWithin(teller, teller.at, range)) {
        const { row, senses } = listener.compiled;
        if (senses.hearsAllies && isFriendOf(row, teller.compiled.row) && !isFriendOf(row, about.compiled.row))
          this.sense(listener, about, { at, sensedAt, sense: "ally" }, 1);
      }
    });
  }

  /** @internal */
  runPhase(phase: TickPhase): void {
    const { state } = this;
    if (phase !== "effects" || !state.content.anyHasSenses) return;
    const turns: Turn[] = [];
    for (const being of state.beings.inOrder()) {
      const turn = being.isAlive && this.turnOf(being);
      if (turn) turns.push(turn);
    }
    // All have their new contacts before any tells another.
    for (const { being, after } of turns) being.contacts = after;
    this.reactions.batch(() => {
      for (const { being, before, after, footsteps, fault } of turns) {
        state.reporter.fault(being, fault);
        this.announce(being, before, after, true);
        if (footsteps > 0) this.makeNoise(being, being.at, footsteps, STEP_AWARENESS);
      }
    });
  }

  /** @internal */
  damaged(victim: Being, attacker: Being): void {
    const { row, senses } = victim.compiled;
    if (senses.perceives && senses.feelsDamage && victim.health > 0 && !isFriendOf(row, attacker.compiled.row))
      this.sense(victim, attacker, { at: attacker.at, sensedAt: this.state.now, sense: "damage" }, 1);
  }

  /** An edit may have taken its senses away. @internal */
  entered(being: Being): void {
    if (!being.compiled.senses.perceives && being.contacts.length > 0) being.contacts = [];
  }

  /** @internal */
  reloaded(): void {
    for (const being of this.state.beings.inOrder()) this.entered(being);
  }

  /** @internal */
  died(being: Being): void {
    being.contacts = [];
  }

  /** @internal */
  writeSection(): Json {
    const aware = this.state.beings.inOrder().filter(({ contacts }) => contacts.length > 0);
    return unlessEmpty(aware.map(({ id, contacts }) => ({ id, contacts: contacts.map(writeContact) })));
  }

  /** @internal */
  readSection(section: Saved, beings: LoadedBeings): undefined {
    beings.forAny(section, (saved, being) => {
      being.contacts = saved.at("contacts").items().map(readContact);
    });
  }

  /** Nothing, unless a look or a footstep is due. */
  private turnOf(being: Being): Turn | undefined {
    const { state } = this;
    const { senses } = being.compiled;
    const sinceLook = senses.perceives ? this.timeIfDue(being, senses.interval) : 0;
    const steps = senses.hasFootsteps && this.timeIfDue(being, STEP_TIME) > 0 && isWalking(being);
    if (sinceLook === 0 && !steps) return undefined;
    state.takeFault();
    const run = state.ownFrameOf(being);
    const sight = sinceLook > 0 ? this.sight.from(being, run) : undefined;
    const footsteps = steps ? senses.footsteps(run) : 0;
    const fault = state.takeFault();
    const before = being.contacts;
    return { being, before, after: sight?.lookAround(sinceLook / 1e6) ?? before, footsteps, fault };
  }

  /** The length of the creature's intervals that have ended in this tick. It follows from the time, so it holds at any tick rate. */
  private timeIfDue({ id }: Being, interval: number): number {
    const { now, tickLength } = this.state;
    if (interval === 0) return tickLength;
    const shifted = now + Math.floor((interval * (id % GROUPS)) / GROUPS);
    return (Math.floor(shifted / interval) - Math.floor((shifted - tickLength) / interval)) * interval;
  }

  private spreadNoise(source: Being | undefined, at: Point3, range: number, awareness: number): void {
    if (!(range > 0) || !isSomewhere(at)) return;
    const { state } = this;
    this.props.show(sourceOf(source), { kind: "noise", what: "", amount: range, at, lifeSpan: NOISE_SECONDS });
    for (const listener of this.perceiversWithin(source, at, range)) {
      const { row } = listener.compiled;
      if ((source && isFriendOf(row, source.compiled.row)) || !this.hears(listener, at, range)) continue;
      state.post(listener, "heard", at);
      if (source && awareness > 0 && isEnemyOf(row, source.compiled.row))
        this.sense(listener, source, { at, sensedAt: state.now, sense: "hearing" }, awareness);
    }
  }

  private hears(listener: Being, at: Point3, range: number): boolean {
    const { hearingRange, throughWalls } = listener.compiled.senses;
    const reach = Math.min(range, this.read(listener, hearingRange));
    const far = distance(listener.at, at);
    if (!(reach > 0 && far <= reach)) return false;
    return far <= reach * throughWalls || this.state.surroundings.raycast(listener.id, listener.at, at) === 1;
  }

  /** Evaluates one of a creature's senses, and reports its fault if it has one. */
  private read(being: Being, sense: Code<number>): number {
    const { state } = this;
    state.takeFault();
    const value = sense(state.ownFrameOf(being));
    state.reporter.fault(being, state.takeFault());
    return value;
  }

  private perceiversWithin(source: Being | undefined, at: Point3, range: number): Being[] {
    return this.state
      .livingWithin(source?.id ?? NONE, at, range)
      .filter((being) => being !== source && being.compiled.senses.perceives);
  }

  /** Raises a creature's awareness of another. The place is kept unless it knows a later one. */
  private sense(being: Being, { id, isAlive }: Being, sign: Sign, more: number): void {
    if (!isAlive) return;
    const before = being.contacts;
    const after = before.slice();
    const old = findContact(before, id);
    const awareness = filled(old?.awareness ?? 0, more);
    const noticed = awareness === 1 || (old?.noticed ?? false);
    const news = { id, ...sign, awareness, noticed, visible: false };
    if (old) {
      const isNews = !old.visible && sign.sensedAt >= old.sensedAt;
      after[before.indexOf(old)] = isNews ? news : { ...old, awareness, noticed };
    } else {
      addContact(after, news, being.compiled.senses.memory);
    }
    being.contacts = after;
    // What it was told it does not pass on, or one shout would cross the world.
    this.announce(being, before, after, sign.sense !== "ally");
  }

  private announce(being: Being, before: readonly Contact[], after: readonly Contact[], tellsFriends: boolean): void {
    const { state } = this;
    for (const { id, sense, noticed } of before) {
      if (!noticed || findContact(after, id)) continue;
      state.reporter.add({ kind: "lose", being, target: id, sense });
      state.post(being, "lost", id);
    }
    for (const { id, sense, noticed } of after) {
      if (!noticed || findContact(before, id)?.noticed) continue;
      state.reporter.add({ kind: "notice", being, target: id, sense });
      state.post(being, "noticed", id);
      const range = tellsFriends ? this.read(being, being.compiled.senses.alertRange) : 0;
      const other = state.find(id);
      if (range > 0 && other) this.alert(being, other, range);
    }
  }
}

function isWalking({ velocity, mount }: Being): boolean {
  return length(velocity.x, velocity.y) >= CREEPING && mount === NONE;
}
