package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Projectile;
import dev.deadwood.core.life.Strike;
import dev.deadwood.core.value.Entity;
import java.util.List;

/** Strikes and projectiles as a save holds them. */
final class SavedAttacks {
    private SavedAttacks() {}

    static Json write(Strike strike) {
        Strike.Zone zone = strike.zone();
        Strike.Timing timing = strike.timing();
        Strike.Impact impact = strike.impact();
        return ExactJson.object(
                "attacker", new Entity(strike.attacker()),
                "node", strike.node(),
                "zone",
                        ExactJson.object(
                                "form",
                                zone.form(),
                                "origin",
                                zone.origin(),
                                "direction",
                                zone.direction(),
                                "range",
                                zone.range(),
                                "angle",
                                zone.angle(),
                                "width",
                                zone.width(),
                                "followsAttacker",
                                zone.followsAttacker()),
                "timing",
                        ExactJson.object(
                                "from",
                                timing.from(),
                                "activeFrom",
                                timing.activeFrom(),
                                "activeUntil",
                                timing.activeUntil(),
                                "until",
                                timing.until(),
                                "landed",
                                timing.landed()),
                "impact",
                        ExactJson.object(
                                "hits",
                                impact.hits(),
                                "target",
                                new Entity(impact.target()),
                                "damage",
                                impact.damage(),
                                "knockBack",
                                impact.knockBack(),
                                "effect",
                                impact.effect()),
                "hit", entities(strike.hit()));
    }

    static Strike readStrike(Saved saved) {
        Saved zone = saved.at("zone");
        Saved timing = saved.at("timing");
        Saved impact = saved.at("impact");
        return new Strike(
                saved.at("attacker").id(),
                saved.at("node").text(),
                new Strike.Zone(
                        zone.at("form").oneOf(List.of(Strike.Form.values())),
                        zone.at("origin").point(),
                        zone.at("direction").point(),
                        zone.at("range").number(),
                        zone.at("angle").number(),
                        zone.at("width").number(),
                        zone.at("followsAttacker").flag()),
                new Strike.Timing(
                        timing.at("from").whole(),
                        timing.at("activeFrom").whole(),
                        timing.at("activeUntil").whole(),
                        timing.at("until").whole(),
                        timing.at("landed").flag()),
                new Strike.Impact(
                        impact.at("hits").text(),
                        impact.at("target").entity(),
                        impact.at("damage").number(),
                        impact.at("knockBack").number(),
                        impact.at("effect").text()),
                saved.at("hit").list(Saved::id));
    }

    static Json write(Projectile projectile) {
        return ExactJson.object(
                "id",
                projectile.id(),
                "kind",
                projectile.kind(),
                "at",
                projectile.at(),
                "direction",
                projectile.direction(),
                "until",
                projectile.until(),
                "damage",
                projectile.damage(),
                "shooter",
                new Entity(projectile.shooter()),
                "shooterKind",
                projectile.shooterKind(),
                "target",
                new Entity(projectile.target()),
                "pierced",
                entities(projectile.pierced()));
    }

    static Projectile readProjectile(Saved saved) {
        return new Projectile(
                saved.at("id").whole(),
                saved.at("kind").text(),
                saved.at("at").point(),
                saved.at("direction").point(),
                saved.at("until").whole(),
                saved.at("damage").number(),
                saved.at("shooter").id(),
                saved.at("shooterKind").text(),
                saved.at("target").entity(),
                saved.at("pierced").list(Saved::id));
    }

    private static List<Entity> entities(List<Long> ids) {
        return ids.stream().map(Entity::new).collect(toList());
    }
}
