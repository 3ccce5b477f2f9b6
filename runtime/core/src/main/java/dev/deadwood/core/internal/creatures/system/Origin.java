package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import org.jspecify.annotations.Nullable;

/** The creature that a prop or an event comes from, as it was last seen. It outlives the creature. */
public record Origin(long id, String creature, Point at, Point facing) {
    /** For what no creature brought about. */
    public static final Origin NOBODY = new Origin(Entity.NONE_ID, "", Point.NOWHERE, Point.NOWHERE);

    public static Origin of(@Nullable SimulatedBeing being) {
        return being == null ? NOBODY : new Origin(being.id, being.creature().name(), being.position(), being.facing());
    }

    /** The point that is {@code offset} ahead of it, to its right and above it. */
    Point offsetBy(Point offset) {
        return new Point(
                at.x() + offset.x() * facing.x() - offset.y() * facing.y(),
                at.y() + offset.x() * facing.y() + offset.y() * facing.x(),
                at.z() + offset.z());
    }

    Json toJson() {
        return ExactJson.object("id", new Entity(id), "creature", creature, "at", at, "facing", facing);
    }

    static Origin read(Saved saved) {
        return new Origin(
                saved.at("id").id(),
                saved.at("creature").text(),
                saved.at("at").point(),
                saved.at("facing").point());
    }
}
