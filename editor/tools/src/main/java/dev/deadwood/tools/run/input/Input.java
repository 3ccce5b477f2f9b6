package dev.deadwood.tools.run.input;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.world.plan.TickRate;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One thing that is done to a world between two ticks, as {@link InputSchema} describes it. */
public record Input(Json.Obj json) {
    /** The action that marks an edit of the files. It is done by whoever has the files, and not by {@link InputApplier}. */
    public static final String EDIT = "edit";

    private static final Pattern ID = Pattern.compile("#(\\d{1,9})");

    /** An action on the creature with this id. */
    public static Input of(String action, int who) {
        return new Input(Json.Obj.EMPTY.with("do", action).with("who", "#" + who));
    }

    public static Input place(String creature, Point at) {
        return new Input(Json.Obj.EMPTY.with("do", "place").with("creature", creature)).to(at);
    }

    public static Input drop(String item, Point at) {
        return new Input(Json.Obj.EMPTY.with("do", "drop").with("item", item)).to(at);
    }

    /** A noise that nobody in particular has made. */
    public static Input noise(Point at) {
        return new Input(Json.Obj.EMPTY.with("do", "noise")).to(at);
    }

    /** Forces a node's result or, given null, frees it. */
    public static Input force(int who, NodeRef node, @Nullable Status result) {
        return of("force", who)
                .with("tree", Json.of(FileFormat.TREE.nameOf(node.file())))
                .with("node", Json.of(node.id()))
                .with("result", result == null ? null : Json.of(result.name().toLowerCase(Locale.ROOT)));
    }

    static Optional<Integer> idIn(String who) {
        return Optional.of(ID.matcher(who)).filter(Matcher::matches).map(match -> Integer.valueOf(match.group(1)));
    }

    public Input with(String field, @Nullable Json value) {
        return new Input(json.with(field, value));
    }

    /** With a place or a direction, to the centimetre. */
    public Input to(Point point) {
        return with(
                "to", Positions.write(new Point(Math.rint(point.x() * 100) / 100, Math.rint(point.y() * 100) / 100)));
    }

    /** To be done once this many ticks have run. */
    public Input at(int ticks, TickRate rate) {
        return with("at", Json.of(rate.seconds(ticks)));
    }

    /** How many ticks have run when it is done. */
    public int ticks(TickRate rate) {
        return rate.ticks(InputSchema.AT.number(json));
    }

    public String action() {
        return json.text("do");
    }

    public boolean isEdit() {
        return action().equals(EDIT);
    }

    public String who() {
        return json.text("who");
    }
}
