import { type Being, Bindings, LambdaNode, Life, type LifeEvent, NONE } from "../../src/index.js";
import { type Case, type Engine, record, row, type Trace } from "./case.js";
import { ScriptedGame } from "./scripted-game.js";
import { DOOR, ScriptedSpace } from "./scripted-space.js";

/** Runs a case that is a project of creatures, as `LifeRun` in editor/tools does. */
export class LifeRun {
  private readonly lines: string[] = [];
  private readonly space = new ScriptedSpace(this.lines);
  private readonly game: ScriptedGame | undefined;
  private life: Life;
  private save = "";

  constructor(
    private readonly plan: Case,
    private readonly engine: Engine,
  ) {
    this.game = plan.world === "game" ? new ScriptedGame(this.space, this.lines) : undefined;
    this.life = this.start(plan.seed, false);
  }

  trace(): Trace {
    const { plan, space, lines, game } = this;
    this.life.births.cap = plan.cap;
    this.life.spawners.use(plan.rules.map((rule) => ({ rule })));
    for (const [index, { creature, rule, at }] of plan.creatures.entries()) {
      const { births } = this.life;
      if (!game || index % 2 !== 0) births.spawn(creature, at, { rule });
      else births.adopt(game.add(at), creature, { rule, prepare: (being) => this.setBrain(being, index > 0) });
    }
    const session = record(plan, this.life);
    for (; space.tick < plan.ticks; space.tick++) {
      this.replaceState();
      const { life } = this;
      if (plan.scheduled) this.schedule();
      for (const { agent } of life.beings.values()) agent.watch(this.engine.watcherIn(space.tick));
      life.tick(space.tick / 20);
      if (game) this.play(game);
      if (space.tick % 10 !== 9) continue;
      for (const being of life.beings.values()) lines.push(this.describe(being));
      for (const { id, kind, what, amount, at } of life.props.all) lines.push(row(id, kind, what, amount, at));
      for (const { id, kind, at, direction, pierced } of life.attacks.projectiles())
        lines.push(row(id, kind, at, direction, pierced));
      for (const { attacker, node, zone, hit } of life.attacks.strikes())
        lines.push(row(attacker, node, zone.origin, zone.direction, hit));
    }
    session?.close();
    return { lines, save: this.save };
  }

  /** Java's run adopts one with no brain but with a spawn rule, which no public method does. */
  private setBrain(being: Being, hasBrain: boolean): void {
    being.hasBrain = hasBrain;
  }

  /** The edited project has no generated source. */
  private start(seed: number, isEdited: boolean): Life {
    const { plan, engine, game } = this;
    const bindings = gameBindings(() => this.life);
    const world = game?.world() ?? this.space;
    const life = isEdited
      ? new Life(plan.edited[0], world, seed, bindings)
      : new Life(plan.bundle, world, seed, engine.prepare(bindings));
    life.onEvent = ({ tick, kind, id, other, what, amount, at, being }: LifeEvent) => {
      if (kind === "spawn" && life.bundle === plan.bundle && being.compiled.row.brain !== "")
        engine.loaded(being.compiled.program);
      this.lines.push(row(tick, kind, id, other, kind === "fault" ? "" : what, amount, at));
    };
    if (game)
      game.onDamage = (victim, amount) =>
        life.combat.reportDamage(life.find(victim) as Being, undefined, amount, "echo");
    return life;
  }

  /** A save goes into a new Life, which has the edited project if the reload falls in the same tick. */
  private replaceState(): void {
    const { plan, space } = this;
    const reloads = space.tick === plan.reloadAt;
    if (space.tick === plan.saveAt) {
      this.save = this.life.save();
      this.life.restart(0);
      this.life = this.start(12345, reloads);
      this.life.load(plan.save);
    } else if (reloads) {
      this.life.reload(
        plan.edited[0],
        gameBindings(() => this.life),
      );
    }
  }

  private schedule(): void {
    const { tick } = this.space;
    const { beings, brains } = this.life;
    for (const [i, being] of Array.from(beings.values()).entries()) {
      if (tick % 30 === 5) brains.thinkEvery(being, 1 + ((i + Math.floor(tick / 30)) % 4));
      if (tick % 15 !== 0) continue;
      if ((i + tick / 15) % 5 === 0) brains.pause(being);
      else brains.resume(being);
    }
  }

  /** The game moves its walkers, and now and then damages a creature by itself, or takes a prop. */
  private play(game: ScriptedGame): void {
    const { life, space } = this;
    game.move();
    const victim = Array.from(life.beings.values()).find((being) => being.isAlive && game.owns(being.id));
    if (space.tick % 17 === 3 && victim) game.damage(victim.id, NONE, 2, "trap");
    const [oldest] = life.props.all;
    const taken = space.tick % 13 === 7 && oldest && life.props.take(oldest.id, 1);
    if (taken) this.lines.push(`took ${row(taken.id, taken.amount)}`);
  }

  private describe(it: Being): string {
    return row(
      it.id,
      it.creature,
      it.phase,
      it.position,
      it.facing,
      it.health,
      it.mount,
      it.isBurning,
      it.velocity,
      this.life.squads.of(it),
      this.life.perception
        .contactsOf(it)
        .map((each) => [each.id, each.at, each.sense, each.awareness, each.noticed, each.visible]),
      this.life.effects.on(it).map(({ effect, stacks, next, source }) => [effect, stacks, next, source]),
      it.claims.map(({ token, node }) => [token, node]),
      it.agent.runningNodes().map(({ path }) => path),
      this.plan.bundle.attributes.map((name) => it.attribute(name)),
      it.compiled.variableNames.map((name) => it.variable(name)),
      it.equipment.map((gear) => (gear ? [gear.item, gear.wear, gear.dropChance, gear.marks] : [])),
      [
        it.opacity,
        it.deathProgress,
        it.isIndexed,
        it.collidesWithCreatures,
        it.collidesWithObstacles,
        it.isAloft,
        it.tiltsWithGround,
      ],
      it.hitDirection ?? [],
      [...this.life.condition.save(it)],
    );
  }
}

/** One of each thing that a game can bind. */
function gameBindings(life: () => Life): Bindings<Being> {
  return new Bindings<Being>()
    .condition("lucky", (call) => call.random(0) < call.number("odds"))
    .action("measure", (call) => {
      if (call.random(1) < 0.1) throw new Error("clumsy");
      const { self } = call;
      if (call.random(2) < 0.05) life().combat.hurt(self, undefined, 1, "haste");
      if (call.random(3) < 0.05) life().order(self, () => life().combat.hurt(self, undefined, 1, "patience"));
      if (call.random(4) < 0.01) life().births.spawn("bat", DOOR);
      call.set("into", call.point("place").x + call.seconds);
      return call.self.isAlive;
    })
    .task("work", {
      slots: 1,
      tick(call) {
        call.setSlot(0, call.slot(0) + 1);
        return call.slot(0) < call.number("ticks") ? "running" : "success";
      },
    })
    .node("backwards", (site) => new LambdaNode(site, (run) => site.children[site.children.length - 1].tick(run)))
    .property("serial", (being) => being.id * 2)
    .function("jitter", (call) => call.number("around") + call.random(0));
}
