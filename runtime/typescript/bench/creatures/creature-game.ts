import { readFileSync } from "node:fs";
import { type Being, Bindings, Life, OpenField, type Point } from "deadwood";
import { GameTrees as KeepTrees } from "../generated/keep/typescript/game-trees.js";
import { GameTrees as VillageTrees } from "../generated/village/typescript/game-trees.js";

const SPACING = 4;
const SQUAD_SIZE = 4;

/** A square that nobody can leave. */
class Yard extends OpenField {
  constructor(
    tickSeconds: number,
    private readonly side: number,
    private readonly sun: number,
  ) {
    super(tickSeconds);
  }

  override daylight(): number {
    return this.sun;
  }

  override canStand({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x <= this.side && y <= this.side;
  }
}

/**
 * Whole creatures of samples/village or samples/keep in a square yard, with prey that cannot be killed. These are the games of
 * CreatureGame in runtime/bench.
 */
export class CreatureGame {
  readonly life: Life;
  private readonly columns: number;

  /** The game is roaming, hunting or guarding. */
  constructor(
    game: string,
    private readonly count: number,
  ) {
    const isKeep = game === "guarding";
    const file = new URL(`../../../bench/generated/${isKeep ? "keep" : "village"}/bundle.json`, import.meta.url);
    const bundle = JSON.parse(readFileSync(file, "utf8"));
    const bindings = (isKeep ? KeepTrees : VillageTrees).use(new Bindings<Being>());
    this.columns = Math.ceil(Math.sqrt(count));
    const yard = new Yard(1 / bundle.tickRate, this.columns * SPACING, isKeep ? 1 : 0);
    this.life = new Life(bundle, yard, 0, bindings);
    if (isKeep) {
      for (let i = 0; i < count; i++)
        this.life.squads.join(this.spawn("guard", i, 0.5), `squad ${Math.floor(i / SQUAD_SIZE)}`);
      this.spawnPrey("hero", Math.floor(count / 50));
      return;
    }
    for (let i = 0; i < count; i++) this.spawn("zombie", i, 0.5);
    if (game === "hunting") this.spawnPrey("villager", Math.floor(count / 20));
  }

  get sumOfPositions(): number {
    return [...this.life.beings.values()].reduce((sum, { position }) => sum + (position.x + position.y), 0);
  }

  play(ticks: number): void {
    for (let i = 0; i < ticks; i++) this.life.tick(this.life.ticks / this.life.bundle.tickRate);
  }

  private spawn(creature: string, cell: number, offset: number): Being {
    const x = ((cell % this.columns) + offset) * SPACING;
    const y = (Math.floor(cell / this.columns) + offset) * SPACING;
    return this.life.births.spawn(creature, { x, y }) as Being;
  }

  private spawnPrey(creature: string, preyCount: number): void {
    for (let i = 0; i < preyCount; i++) {
      const being = this.spawn(creature, Math.floor((i * this.count) / preyCount), 0.75);
      const tough = { name: "tough", attribute: "maxHealth", operation: "add", amount: 1e9 } as const;
      this.life.condition.addModifier(being, tough, false);
      this.life.combat.heal(being, 1e9);
    }
  }
}
