import { readFileSync } from "node:fs";
import { Bindings, type Call, loadTree, Population, type Status } from "deadwood";
import { Game } from "./game.js";
import { GameNodes } from "./generated/typescript/game-nodes.js";
import { type Monster, TICKS_PER_SECOND } from "./monster.js";

export const BUNDLE = new URL("../../bench/generated/bundle.json", import.meta.url);

const until = (done: boolean): Status => (done ? "success" : "running");

export const lambdas = (): Bindings<Monster> =>
  new Bindings<Monster>()
    .property("ammo", (monster) => monster.ammo)
    .property("distance", (monster) => monster.distance)
    .property("health", (monster) => monster.health)
    .property("hunger", (monster) => monster.hunger)
    .condition("hasFood", (call) => call.self.hasFood())
    .condition("hasStamina", (call) => call.self.hasStamina())
    .condition("isBored", (call) => call.self.isBored())
    .action("cry", (call) => call.self.makeNoise())
    .action("nextPoint", (call) => call.self.nextPoint())
    .action("pickUp", (call) => call.self.pickUp())
    .action("spit", (call) => call.self.spit())
    .action("strike", (call) => call.self.strike(call.number("damage")))
    .action("yawn", (call) => call.self.makeNoise())
    .task("aim", { tick: (call) => until(call.self.aim()) })
    .task("chase", { tick: (call) => until(call.self.chase(call.number("speed"))) })
    .task("eat", { tick: (call) => until(call.self.eat()) })
    .task("flee", { tick: (call) => until(call.self.flee(call.number("speed"))) })
    .task("forage", { tick: (call) => until(call.self.forage()) })
    .task("rest", { tick: (call) => until(call.self.rest()) })
    .task("walk", { tick: (call) => until(call.self.walk(call.number("speed"))) });

/** The same bindings, with types. */
export class MonsterNodes extends GameNodes<Monster> {
  ammo = (monster: Monster) => monster.ammo;
  distance = (monster: Monster) => monster.distance;
  health = (monster: Monster) => monster.health;
  hunger = (monster: Monster) => monster.hunger;
  hasFood = (call: Call<Monster>) => call.self.hasFood();
  hasStamina = (call: Call<Monster>) => call.self.hasStamina();
  isBored = (call: Call<Monster>) => call.self.isBored();
  cry = (call: Call<Monster>) => call.self.makeNoise();
  nextPoint = (call: Call<Monster>) => call.self.nextPoint();
  pickUp = (call: Call<Monster>) => call.self.pickUp();
  spit = (call: Call<Monster>) => call.self.spit();
  strike = (call: Call<Monster>, damage: number) => call.self.strike(damage);
  yawn = (call: Call<Monster>) => call.self.makeNoise();
  aim = (call: Call<Monster>) => until(call.self.aim());
  chase = (call: Call<Monster>, speed: number) => until(call.self.chase(speed));
  eat = (call: Call<Monster>) => until(call.self.eat());
  flee = (call: Call<Monster>, speed: number) => until(call.self.flee(speed));
  forage = (call: Call<Monster>) => until(call.self.forage());
  rest = (call: Call<Monster>) => until(call.self.rest());
  walk = (call: Call<Monster>, speed: number) => until(call.self.walk(speed));
}

/** The monsters on Deadwood, through its public API. */
export class DeadwoodGame extends Game {
  readonly population = new Population<Monster>(0);

  constructor(count: number, bindings: Bindings<Monster>) {
    super(count);
    const brain = loadTree(JSON.parse(readFileSync(BUNDLE, "utf8")), "monster", bindings);
    for (const monster of this.monsters) this.population.add(monster.id, monster, brain).set("sight", monster.sight);
  }

  protected think(): void {
    this.population.tick(this.ticks / TICKS_PER_SECOND);
  }
}
