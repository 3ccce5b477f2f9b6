import { Monster } from "./monster.js";

export const SPEED = 0.3;
export const STRENGTH = 2;

/** A crowd of monsters, driven by one engine. */
export abstract class Game {
  readonly monsters: readonly Monster[];
  protected ticks = 0;

  constructor(count: number) {
    this.monsters = Array.from({ length: count }, (_, id) => new Monster(id));
  }

  play(ticks: number): this {
    for (let i = 0; i < ticks; i++) this.tick();
    return this;
  }

  /** Ticks every monster's brain once. */
  protected abstract think(): void;

  private tick(): void {
    const { monsters } = this;
    for (let i = 0; i < monsters.length; i++) monsters[i].live(this.ticks);
    this.think();
    this.ticks++;
  }
}
