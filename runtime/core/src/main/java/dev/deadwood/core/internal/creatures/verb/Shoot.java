package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.config.ProjectileType;
import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;

/** The {@code shoot} node, which fires a projectile. */
final class Shoot {
    static final NodeType TYPE = NodeType.named("shoot", NodeKind.ACTION, StrikeTask.CATEGORY)
            .title("Shoot {projectile} at {at}")
            .icon("bow-arrow")
            .help(
                    "Fires one shot, and turns to face it. It does not check that the way is clear. Fails if the target is nowhere.")
            .argument(required("projectile", Shape.computed(Shape.Text.PROJECTILE_NAME), "What it fires."))
            .argument(required(
                    "at",
                    Shape.computed(Type.POINT),
                    "A point or an entity. Only an entity can be led, or homed in on."))
            .argument(optional(
                    "damage", CombatVerbs.AMOUNT, "How much damage each projectile does. Left out: as its file says."))
            .alsoFoundAs(say("Fire, throw, ranged attack"))
            .withCode(DeferredAction.of(
                    Shoot::plan, site -> (run, life, self) -> say("Its target is gone, or has no position")));

    private Shoot() {}

    private static DeferredAction.Plan plan(CodeSite site) {
        Surroundings surroundings = Surroundings.of(site);
        Evaluator.Ref projectile = site.argument("projectile").reference();
        Evaluator.Pos at = site.argument("at").point();
        Evaluator.Num entity = AimedTask.entityIn(site, "at");
        Expression damage = site.arguments().get("damage");
        CompiledNode node = site.node();
        return (run, life, self) -> {
            ProjectileType type = life.content().projectile((String) projectile.get(run));
            Point place = at.point(run);
            if (!place.isSomewhere()) {
                return null;
            }
            long target = entity == null ? Entity.NONE_ID : entity.id(run);
            double amount = damage == null ? type.damage() : damage.number().number(run);
            surroundings.face(run, node, place.x(), place.y(), place.z());
            return () -> life.projectiles.shoot(self, type, place, target, amount);
        };
    }
}
