export const TICKS_PER_SECOND = 20;
const CYCLE = 400;

/** The game object of the benchmark, with the trivial leaves that every engine calls. It is the `Monster` of runtime/bench. */
export class Monster {
  readonly sight: number;
  health = 100;
  distance = 30;
  hunger: number;
  ammo = 0;
  stamina = 0;
  dealt = 0;
  wayLeft = 0;
  progress = 0;
  food = 0;
  points = 0;
  noises = 0;

  constructor(readonly id: number) {
    this.sight = 12 + (id % 5);
    this.hunger = id % 60;
  }

  /** The game's part of a tick. An enemy comes and goes, at a different moment for each monster. */
  live(tick: number): void {
    const phase = (tick + this.id * 37) % CYCLE;
    this.hunger += 0.1;
    if (phase === 0) {
      this.distance = 11;
      this.ammo = 2;
      this.stamina = 3;
    } else if (phase === 160) {
      this.distance = 30;
    } else if (this.distance <= 2) {
      this.health -= 0.5;
    }
  }

  hasStamina(): boolean {
    return this.stamina > 0;
  }

  hasFood(): boolean {
    return this.food > 0;
  }

  isBored(): boolean {
    return this.points % 3 === 0;
  }

  makeNoise(): boolean {
    this.noises++;
    return true;
  }

  strike(damage: number): boolean {
    this.stamina--;
    this.dealt += damage;
    return true;
  }

  spit(): boolean {
    this.ammo--;
    this.dealt++;
    return true;
  }

  pickUp(): boolean {
    this.food += 2;
    return true;
  }

  nextPoint(): boolean {
    this.points++;
    this.wayLeft = 3 + (this.points % 4);
    return true;
  }

  // The tasks return whether they are done.

  flee(speed: number): boolean {
    this.distance += speed;
    return this.distance > 20;
  }

  rest(): boolean {
    if (++this.progress % 20 !== 0) return false;
    this.health = 100;
    return true;
  }

  aim(): boolean {
    return ++this.progress % 4 === 0;
  }

  chase(speed: number): boolean {
    this.distance -= speed;
    return this.distance <= 2;
  }

  forage(): boolean {
    return ++this.progress % 15 === 0;
  }

  eat(): boolean {
    if (++this.progress % 10 !== 0) return false;
    this.food--;
    this.hunger = 0;
    return true;
  }

  walk(speed: number): boolean {
    this.wayLeft -= speed;
    return this.wayLeft <= 0;
  }
}
