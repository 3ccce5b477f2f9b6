import { type Being, type Bundle, distance, Life, NONE, type Point } from "deadwood";
import { Entities, type Entity } from "./entities.js";
import { HOMES, Level } from "./level.js";
import { Walkers } from "./walkers.js";

const SEED = 1;
const START: Point = { x: 15.5, y: 9.5 };
const PLAYER_HEALTH = 20;
const SWORD_DAMAGE = 6;
const SWING_SECONDS = 0.5;
const PICK_UP_METRES = 1;

/** What the player holds down. `right` and `down` are -1, 0 or 1. */
export interface Controls {
  readonly right: number;
  readonly down: number;
  readonly attack: boolean;
}

/** The game's own save, with Deadwood's inside it. */
export interface SavedVillage {
  readonly entities: readonly Entity[];
  readonly nextId: number;
  readonly brokenDoors: number[];
  readonly hero: Village["hero"];
  readonly life: string;
}

/** The game's rules and all of its state. It knows nothing of Phaser. */
export class Village {
  readonly level = new Level();
  readonly entities: Entities;
  readonly life: Life;
  hero = { id: NONE, nextSwing: 0, experience: 0, items: 0 };
  private readonly walkers: Walkers;

  private constructor(private readonly bundle: Bundle) {
    const { level } = this;
    const opensDoors = (id: number) => this.life.find(id)?.measure("opensDoors") === 1;
    const entities = new Entities(level, opensDoors);
    this.entities = entities;
    this.walkers = new Walkers(level, entities, opensDoors);
    const world = {
      positions: entities,
      senses: entities,
      health: entities,
      bodies: entities,
      navigation: this.walkers,
      terrain: level,
    };
    this.life = new Life(bundle, world, SEED);
  }

  static start(bundle: Bundle): Village {
    const village = new Village(bundle);
    const { births, condition, spawners } = village.life;
    village.addPlayer();
    for (const home of HOMES) births.spawn("villager", home);
    births.spawn("chicken", { x: 12.5, y: 15.5 });
    births.spawn("zombie", { x: 1.5, y: 9.5 }, { prepare: (zombie) => condition.set(zombie, "canBreakDoors", true) });
    spawners.use([{ rule: "zombie" }]);
    return village;
  }

  /** It makes a new village, so the one that is being played is untouched if the save is refused. */
  static load(bundle: Bundle, text: string): Village {
    const saved: SavedVillage = JSON.parse(text);
    const village = new Village(bundle);
    // The game restores its own entities first, under the ids that Deadwood's save has for them.
    for (const entity of saved.entities) village.entities.all.set(entity.id, entity);
    village.entities.nextId = saved.nextId;
    village.level.brokenDoors = saved.brokenDoors;
    village.hero = saved.hero;
    village.life.load(saved.life);
    village.level.seconds = village.life.seconds;
    return village;
  }

  get player(): Being | undefined {
    return this.life.find(this.hero.id);
  }

  get isSwinging(): boolean {
    return this.life.seconds < this.hero.nextSwing - SWING_SECONDS / 2;
  }

  save(): string {
    const { entities, level, hero, life } = this;
    const saved: SavedVillage = {
      entities: Array.from(entities.all.values()),
      nextId: entities.nextId,
      brokenDoors: level.brokenDoors,
      hero,
      life: life.save(),
    };
    return JSON.stringify(saved);
  }

  tick(seconds: number, controls: Controls): void {
    const player = this.player ?? this.addPlayer();
    this.entities.startTick(this.bundle.tickRate);
    this.level.seconds = seconds;
    if (player.isAlive) {
      this.obey(player, controls, seconds);
      this.collect(player);
    }
    this.life.tick(seconds);
    this.walkers.move(1 / this.bundle.tickRate);
  }

  /** The player is the game's own entity. Adopting it lets the creatures find it and hurt it. */
  private addPlayer(): Being {
    this.hero.id = this.entities.add(START, PLAYER_HEALTH);
    return this.life.births.adoptWithoutBrain(this.hero.id, "player");
  }

  private obey(player: Being, { right, down, attack }: Controls, seconds: number): void {
    const { x, y } = player.position;
    this.entities.step(player.id, { x: x + right, y: y + down }, player.measure("speed") / this.bundle.tickRate);
    if (!attack || seconds < this.hero.nextSwing) return;
    this.hero.nextSwing = seconds + SWING_SECONDS;
    for (const foe of this.life.beings.values()) {
      const isInReach = distance(player.position, foe.position) <= player.measure("reach");
      if (foe.isAlive && foe.hasTag("monster") && isInReach && this.entities.canSee(player.id, foe.id))
        this.life.combat.hurt(foe, player, SWORD_DAMAGE, "attack");
    }
  }

  /** Takes the drops that the player walks over out of the world. */
  private collect(player: Being): void {
    const { props } = this.life;
    for (const { id, kind, at } of props.all) {
      if (distance(player.position, at) > PICK_UP_METRES) continue;
      if (kind === "item") this.hero.items += props.take(id)?.amount ?? 0;
      if (kind === "experience") this.hero.experience += props.take(id)?.amount ?? 0;
    }
  }
}
