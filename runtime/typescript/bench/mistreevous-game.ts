import { BehaviourTree, convertMDSLToJSON, State } from "mistreevous";
import { Game, SPEED, STRENGTH } from "./game.js";
import { type Monster, TICKS_PER_SECOND } from "./monster.js";

/** Its waits count the tick in which they start, so each is one tick longer than in Deadwood's tree. */
const TREE = convertMDSLToJSON(`root {
  selector {
    sequence while(mustRetreat) { action [cry] action [flee] action [rest] }
    selector while(mustFight) {
      sequence while(isInMelee) {
        selector { sequence { condition [hasStamina] action [smash] } action [jab] }
        wait [350]
      }
      sequence while(isInRange) { action [aim] action [spit] wait [250] }
      action [chase] while(isFar)
    }
    sequence while(mustFeed) {
      selector { condition [hasFood] sequence { action [forage] action [pickUp] } }
      action [eat]
    }
    sequence while(isFree) {
      action [nextPoint]
      action [walk]
      succeed { sequence { condition [isBored] action [cry] } }
      wait [550]
    }
  }
}`);

const instant = (succeeded: boolean): State => (succeeded ? State.SUCCEEDED : State.FAILED);
const until = (done: boolean): State => (done ? State.SUCCEEDED : State.RUNNING);

/** It has no reactive selector, and tests every guard above a node at each node. So the branch is chosen once a tick, here. */
class Brain {
  [member: string]: unknown;
  private branch = "";

  constructor(private readonly monster: Monster) {}

  choose(): void {
    const { health, distance, sight, ammo, hunger } = this.monster;
    if (health < 30) this.branch = "retreat";
    else if (distance <= 2) this.branch = "melee";
    else if (distance < 6 && ammo > 0) this.branch = "ranged";
    else if (distance < sight) this.branch = "chase";
    else if (hunger > 60 || (health < 50 && hunger > 30)) this.branch = "feed";
    else this.branch = "patrol";
  }

  mustRetreat = () => this.branch === "retreat";
  mustFight = () => this.branch === "melee" || this.branch === "ranged" || this.branch === "chase";
  isInMelee = () => this.branch === "melee";
  isInRange = () => this.branch === "ranged";
  isFar = () => this.branch === "chase";
  mustFeed = () => this.branch === "feed";
  isFree = () => this.branch === "patrol";
  hasStamina = () => this.monster.hasStamina();
  hasFood = () => this.monster.hasFood();
  isBored = () => this.monster.isBored();
  cry = () => instant(this.monster.makeNoise());
  smash = () => instant(this.monster.strike(STRENGTH * 2));
  jab = () => instant(this.monster.strike(STRENGTH));
  spit = () => instant(this.monster.spit());
  pickUp = () => instant(this.monster.pickUp());
  nextPoint = () => instant(this.monster.nextPoint());
  flee = () => until(this.monster.flee(SPEED * 1.5));
  rest = () => until(this.monster.rest());
  aim = () => until(this.monster.aim());
  chase = () => until(this.monster.chase(SPEED));
  forage = () => until(this.monster.forage());
  eat = () => until(this.monster.eat());
  walk = () => until(this.monster.walk(SPEED * 0.5));
}

/** The same tree on mistreevous: a tree of nodes for each monster. */
export class MistreevousGame extends Game {
  private readonly brains = this.monsters.map((monster) => new Brain(monster));
  private readonly trees = this.brains.map(
    (brain) => new BehaviourTree(TREE, brain, { getDeltaTime: () => 1 / TICKS_PER_SECOND }),
  );

  protected think(): void {
    for (let i = 0; i < this.trees.length; i++) {
      const tree = this.trees[i];
      this.brains[i].choose();
      tree.step();
      // A selector does not go back to an earlier child, so the tree fails when one takes over.
      if (tree.getState() === State.FAILED) tree.step();
    }
  }
}
