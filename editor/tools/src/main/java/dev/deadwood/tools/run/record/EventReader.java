package dev.deadwood.tools.run.record;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.creatures.system.SafetyLimit;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Entity;
import java.util.Locale;
import java.util.Optional;

/** Reads an event from the line of JSON that every engine writes for it. */
final class EventReader {
    private static final int LONGEST_TEXT = 1000;

    private final Json.Obj json;
    private final GameIds ids;

    private EventReader(Json.Obj json, GameIds ids) {
        this.json = json;
        this.ids = ids;
    }

    static LifeEvent read(String line, int tick, GameIds ids) {
        try {
            EventReader reader = new EventReader((Json.Obj) JsonReader.parse(line), ids);
            LifeEvent.Kind kind = LifeEvent.Kind.valueOf(reader.text("event").toUpperCase(Locale.ROOT));
            return new LifeEvent(tick, kind, reader.id("entity"), reader.text("creature"), reader.facts(kind));
        } catch (ProblemException | ClassCastException | IllegalArgumentException notAnEvent) {
            throw BadRecordException.damaged();
        }
    }

    private LifeEvent.Facts facts(LifeEvent.Kind kind) {
        String what = text("what");
        String cause = text("cause");
        String message = text("message");
        double amount = number("amount");
        return switch (kind) {
            case SPAWN -> new LifeEvent.Spawn(number("x"), number("y"), number("z"));
            case HIT -> new LifeEvent.Hit(id("target"), number("damage"), cause, number("health"));
            case HURT -> new LifeEvent.Hurt(number("damage"), cause, number("health"));
            case DEATH -> new LifeEvent.Death(cause, id("killer"));
            case REMOVE -> new LifeEvent.Removal();
            case CONVERT -> new LifeEvent.Conversion(id("target"), what);
            case ACTOR, EFFECT, SOUND, ITEM, EXPERIENCE, NOISE ->
                new LifeEvent.NewProp(0, what, amount, number("x"), number("y"), number("z"));
            case NOTICE, LOSE -> new LifeEvent.Sensing(id("target"), cause);
            case STRIKE -> new LifeEvent.Landing(what, (int) amount);
            case SHOOT, IMPACT -> new LifeEvent.Shot(0, what, id("target"), number("x"), number("y"), number("z"));
            case APPLY, EXPIRE -> new LifeEvent.StatusChange(what, (int) amount, id("source"));
            case WAVE -> new LifeEvent.Wave(what, (long) amount);
            case SEND ->
                new LifeEvent.Send(node(), what, id("target"), json.get("value") == null ? null : text("value"));
            case STATE -> new LifeEvent.StateChange(node(), what);
            case LOG -> new LifeEvent.Log(node(), message);
            case FAULT -> new LifeEvent.Failure(json.get("node") == null ? null : node(), message);
            case LIMIT -> new LifeEvent.Limit(SafetyLimit.valueOf(what).name(), (int) amount, text("of"), message);
        };
    }

    private String text(String name) {
        return Decoder.shortened(json.text(name), LONGEST_TEXT);
    }

    private double number(String name) {
        return json.number(name, 0);
    }

    private long id(String name) {
        return ids.numberOf(Optional.ofNullable(json.get(name))
                .flatMap(EntityIds::fromJson)
                .orElse(Entity.NONE)
                .id());
    }

    private NodeInfo node() {
        String path = text("node");
        String id = path.substring(path.lastIndexOf('/') + 1).replace("~1", "/").replace("~0", "~");
        return new NodeInfo(path, "", text("file"), id, "");
    }
}
