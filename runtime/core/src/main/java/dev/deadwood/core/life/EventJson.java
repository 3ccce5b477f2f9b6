package dev.deadwood.core.life;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.format.json.JsonWriter;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes events as JSON, with the same keys in all three engines. */
final class EventJson {
    private static final KeyOrder ORDER = new KeyOrder() {
        @Override
        public List<String> leading() {
            return List.of("tick", "event", "entity", "creature");
        }
    };

    private EventJson() {}

    static String line(LifeEvent event) {
        return JsonWriter.compact(
                details(event.facts())
                        .with("tick", event.tick())
                        .with("event", event.kind().toString())
                        .with("entity", EntityIds.toJson(event.entity()))
                        .with("creature", event.creature()),
                ORDER);
    }

    static Json.Obj details(LifeEvent.Facts facts) {
        Json.Obj json = Json.Obj.EMPTY;
        if (facts instanceof LifeEvent.Spawn spawn) {
            return position(spawn.x(), spawn.y(), spawn.z());
        }
        if (facts instanceof LifeEvent.Hit hit) {
            return damage(hit.damage(), hit.cause(), hit.health()).with("target", EntityIds.toJson(hit.target()));
        }
        if (facts instanceof LifeEvent.Hurt hurt) {
            return damage(hurt.damage(), hurt.cause(), hurt.health());
        }
        if (facts instanceof LifeEvent.Death death) {
            return json.with("cause", death.cause()).with("killer", unlessNone(death.killer()));
        }
        if (facts instanceof LifeEvent.Conversion conversion) {
            return json.with("target", EntityIds.toJson(conversion.target())).with("what", conversion.creature());
        }
        if (facts instanceof LifeEvent.NewProp prop) {
            return position(prop.x(), prop.y(), prop.z())
                    .with("what", prop.what())
                    .with("amount", prop.amount());
        }
        if (facts instanceof LifeEvent.Sensing sensing) {
            return json.with("target", EntityIds.toJson(sensing.target())).with("cause", sensing.sense());
        }
        if (facts instanceof LifeEvent.Landing landing) {
            return json.with("what", landing.shape()).with("amount", landing.victims());
        }
        if (facts instanceof LifeEvent.Shot shot) {
            return position(shot.x(), shot.y(), shot.z())
                    .with("what", shot.projectile())
                    .with("target", unlessNone(shot.target()));
        }
        if (facts instanceof LifeEvent.StatusChange change) {
            return json.with("what", change.effect())
                    .with("amount", change.stacks())
                    .with("source", unlessNone(change.source()));
        }
        if (facts instanceof LifeEvent.Wave wave) {
            return json.with("what", wave.rule()).with("amount", (double) wave.number());
        }
        if (facts instanceof LifeEvent.Send send) {
            return place(send.node())
                    .with("what", send.event())
                    .with("target", EntityIds.toJson(send.target()))
                    .with("value", send.value() == null ? null : Json.of(send.value()));
        }
        if (facts instanceof LifeEvent.StateChange change) {
            return place(change.state()).with("what", change.name());
        }
        if (facts instanceof LifeEvent.Log log) {
            return place(log.node()).with("message", log.message());
        }
        if (facts instanceof LifeEvent.Failure failure) {
            return place(failure.node()).with("message", failure.message());
        }
        if (facts instanceof LifeEvent.Limit limit) {
            return json.with("what", limit.name())
                    .with("amount", limit.amount())
                    .with("of", limit.creature())
                    .with("message", limit.message());
        }
        return json;
    }

    private static Json.Obj position(double x, double y, double z) {
        return Json.Obj.EMPTY.with("x", x).with("y", y).with("z", z == 0 ? null : Json.of(z));
    }

    private static Json.Obj damage(double damage, String cause, double health) {
        return Json.Obj.EMPTY
                .with("damage", finite(damage))
                .with("cause", cause)
                .with("health", finite(health));
    }

    /** JSON has no infinity. */
    private static double finite(double value) {
        return Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, value));
    }

    private static Json.Obj place(@Nullable NodeInfo node) {
        return node == null
                ? Json.Obj.EMPTY
                : Json.Obj.EMPTY.with("file", node.file()).with("node", node.path());
    }

    private static @Nullable Json unlessNone(long id) {
        return id == Entity.NONE_ID ? null : EntityIds.toJson(id);
    }
}
