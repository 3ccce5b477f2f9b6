import { Game, SPEED, STRENGTH } from "./game.js";
import type { Monster } from "./monster.js";

type Doing = "nothing" | "flee" | "rest" | "recover" | "aim" | "reload" | "forage" | "eat" | "walk" | "pause";

class Mind {
  doing: Doing = "nothing";
  until = 0;
}

/** The same behaviour as plain if and else, which is as fast as any engine could be. */
export class HandWrittenGame extends Game {
  private readonly minds = this.monsters.map(() => new Mind());

  protected think(): void {
    const { monsters, minds } = this;
    for (let i = 0; i < monsters.length; i++) minds[i].doing = this.decide(monsters[i], minds[i]);
  }

  private decide(monster: Monster, mind: Mind): Doing {
    if (monster.health < 30) return this.retreat(monster, mind);
    if (monster.distance < monster.sight) return this.fight(monster, mind);
    if (monster.hunger > 60 || (monster.health < 50 && monster.hunger > 30)) return this.feed(monster, mind);
    return this.patrol(monster, mind);
  }

  private retreat(monster: Monster, mind: Mind): Doing {
    if (mind.doing !== "flee" && mind.doing !== "rest") monster.makeNoise();
    if (mind.doing !== "rest" && !monster.flee(SPEED * 1.5)) return "flee";
    return monster.rest() ? "nothing" : "rest";
  }

  private fight(monster: Monster, mind: Mind): Doing {
    if (monster.distance <= 2) {
      if (mind.doing !== "recover") monster.strike(monster.hasStamina() ? STRENGTH * 2 : STRENGTH);
      return this.pause(mind, "recover", 6);
    }
    if (monster.distance < 6 && monster.ammo > 0)
      return mind.doing === "reload" || (monster.aim() && monster.spit()) ? this.pause(mind, "reload", 4) : "aim";
    monster.chase(SPEED);
    return "nothing";
  }

  private feed(monster: Monster, mind: Mind): Doing {
    if (mind.doing === "forage" || (mind.doing !== "eat" && !monster.hasFood())) {
      if (!monster.forage()) return "forage";
      monster.pickUp();
    }
    return monster.eat() ? "nothing" : "eat";
  }

  private patrol(monster: Monster, mind: Mind): Doing {
    if (mind.doing !== "pause") {
      if (mind.doing !== "walk") monster.nextPoint();
      if (!monster.walk(SPEED * 0.5)) return "walk";
      if (monster.isBored()) monster.makeNoise();
    }
    return this.pause(mind, "pause", 10);
  }

  private pause(mind: Mind, doing: Doing, ticks: number): Doing {
    if (mind.doing !== doing) mind.until = this.ticks + ticks;
    return this.ticks >= mind.until ? "nothing" : doing;
  }
}
