import { randomIdOf } from "../../random-hash.js";
import type { Json } from "../../save/exact-json.js";
import { writePoint } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { Point3 } from "../../value.js";
import { distance, isSomewhere, micros, NONE, pointAt } from "../../value.js";
import type { Being } from "../being.js";
import type { DeathSpawn } from "../config/death-spawn.js";
import { isCreature, readDeathSpawn, writeDeathSpawn } from "../config/death-spawn.js";
import type { Loot } from "../config/loot.js";
import { readLoot, writeLoot } from "../config/loot.js";
import { slotNamed } from "../gear.js";
import type { LifeState } from "../life-state.js";
import type { LifeSystem, TickPhase } from "../life-system.js";
import type { Tie } from "../prop.js";
import { SafetyLimit } from "../safety-limit.js";
import type { Source } from "../source.js";
import { offsetFrom, sourceOf } from "../source.js";
import type { Births } from "./births.js";
import type { Condition } from "./condition.js";
import { LootRoll } from "./loot-roll.js";
import type { Props } from "./props.js";

/** How far from its place each further creature of an entry may land, so that they do not overlap. */
const SCATTER = 0.5;
/** All engines hash this text. Changing it changes the random numbers. */
const RANDOM_ID = randomIdOf("aftermath");

/** One entry of one death. */
interface PendingSpawn {
  /** The creature that died. */
  body: Source;
  /** How many deaths in a row had spawned that creature. */
  readonly generation: number;
  readonly entry: DeathSpawn;
  readonly due: number;
  /** What a loot entry rolled on the first dying tick, while the killer was still there. */
  readonly loot: Loot | undefined;
}

/** Holds the spawns of deaths until their delays are over, even if the body is removed first. */
export class DeathSpawnQueue implements LifeSystem {
  readonly section = "deathSpawns";
  private waiting: PendingSpawn[] = [];

  constructor(
    private readonly state: LifeState,
    private readonly births: Births,
    private readonly props: Props,
    private readonly condition: Condition,
  ) {}

  deathFlowBegan(being: Being): void {
    const { dying, compiled, origin } = being;
    if (dying?.suicide && compiled.death.disableDeathSpawnOnSuicide) return;
    for (const entry of compiled.deathSpawns) {
      if (!this.props.hasRoom(being.creature, this.waiting.length)) continue;
      const loot = entry.kind === "loot" ? this.roll(being, entry) : undefined;
      const due = this.state.now + micros(entry.delay);
      this.waiting.push({ body: sourceOf(being), generation: origin.generation, entry, due, loot });
    }
  }

  runPhase(phase: TickPhase): void {
    if (phase !== "deaths") return;
    for (const pending of this.waiting.splice(0)) {
      const found = this.state.find(pending.body.id);
      // The game may have given the id to another creature since.
      const body = found?.dying ? found : undefined;
      if (body && isSomewhere(body.at) && distance(body.at, pending.body.at) > 0) pending.body = sourceOf(body);
      else if (body && !pending.body.being) pending.body = { ...pending.body, being: body };
      if (pending.due > this.state.now) this.waiting.push(pending);
      else this.release(pending, body !== undefined && (body.phase === "dying" || pending.entry.delay === 0));
    }
  }

  reset(): void {
    this.waiting = [];
  }

  writeSection(): Json {
    return this.waiting.map(({ body: { id, creature, at, facing }, generation, entry, due, loot }) => ({
      body: { id, creature, at: writePoint(at), facing: writePoint(facing) },
      generation,
      entry: writeDeathSpawn(entry),
      due,
      loot: loot && writeLoot(loot),
    }));
  }

  readSection(section: Saved): () => void {
    const loaded = section.items().map(readPending);
    return () => {
      this.waiting = loaded;
    };
  }

  /** The creature loses the equipment that is among the drops, so that no other table drops it again. */
  private roll(died: Being, { what, index }: DeathSpawn): Loot {
    const loot = new LootRoll(this.state, died).roll(what, index);
    for (const slot of loot.stripped) this.condition.equip(died, slotNamed(slot), undefined);
    return loot;
  }

  private release(pending: PendingSpawn, bodyIsThere: boolean): void {
    const { body, entry, loot } = pending;
    const { kind, what, offset, lifeSpan } = entry;
    const at = offsetFrom(body, offset);
    const tie =
      entry.attached && bodyIsThere ? { parent: body.id, offset, goesWithParent: entry.despawnWithParent } : undefined;
    const amount = kind === "sound" ? entry.volume : entry.quantity;
    if (loot) this.props.dropLoot(body, loot, at);
    else if (isCreature(entry)) this.spawn(pending, at, tie);
    else if (kind !== "loot") this.props.show(body, { kind, what, amount, at, lifeSpan, tie });
  }

  private spawn({ body, entry, generation: before }: PendingSpawn, at: Point3, tie: Tie | undefined): void {
    const { state } = this;
    const { what, quantity, lifeSpan } = entry;
    const generation = before + 1;
    if (generation > SafetyLimit.GENERATIONS) {
      state.reporter.reportLimit("GENERATIONS", what);
      return;
    }
    // An edit may have taken the creature away since this was queued.
    if (!isSomewhere(at) || !state.content.creatures.has(what)) return;
    const scatter = (draw: number) => (state.roll(body.id, RANDOM_ID, draw) * 2 - 1) * SCATTER;
    const prepare = (being: Being) => being.turn(body.facing.x, body.facing.y);
    for (let i = 0; i < quantity; i++) {
      const scattered = i === 0 ? at : pointAt(at.x + scatter(2 * i), at.y + scatter(2 * i + 1), at.z);
      const place = [scattered, at].find((spot) => state.surroundings.terrain.canStand(NONE, spot, 0)) ?? body.at;
      const born = this.births.spawn(what, place, { generation, prepare });
      if (!born) return;
      if (lifeSpan >= 0 || tie)
        this.props.show(sourceOf(born), { kind: "lease", what, amount: 1, at: born.at, lifeSpan, tie });
    }
  }
}

function readPending(saved: Saved): PendingSpawn {
  const entry = readDeathSpawn(saved.at("entry"));
  const body = saved.at("body");
  return {
    body: {
      id: body.at("id").id(),
      creature: body.at("creature").text(),
      at: body.at("at").point(),
      facing: body.at("facing").point(),
      being: undefined,
    },
    generation: saved.at("generation").integer(0),
    entry,
    due: saved.at("due").whole(),
    loot: entry.kind === "loot" ? readLoot(saved.at("loot")) : undefined,
  };
}
