package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import dev.deadwood.debug.internal.RecordKind;
import dev.deadwood.debug.internal.Sources;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.run.input.ForcedResults;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.tools.run.link.GameConnection;
import dev.deadwood.tools.run.record.GameFiles;
import dev.deadwood.tools.run.record.GameIds;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedSet;

/** Sends a linked game what the designer wants of it. docs/contributors/records.md lists the commands. */
final class GameCommands {
    private final GameConnection game;
    private final GameIds ids;
    private Json.Obj lastWatch = Json.Obj.EMPTY;

    GameCommands(GameConnection game, GameIds ids) {
        this.game = game;
        this.ids = ids;
    }

    void setPaused(boolean isPaused) {
        game.send(command(isPaused ? "pause" : "resume"));
    }

    void step(int ticks) {
        game.send(command("step").with("ticks", ticks));
    }

    /** Says all of this again whenever any of it has changed. {@code files} tell where the trees with forced nodes are. */
    void watch(SortedSet<Integer> agents, List<Breakpoint> breakpoints, ForcedResults forces, SourceProject files) {
        List<Json> forced = new ArrayList<>();
        forces.byCreature()
                .forEach((who, nodes) -> nodes.forEach((node, result) -> files.find(FileFormat.TREE, node.get(0))
                        .ifPresent(tree -> forced.add(nodeOf(new NodeRef(tree.path(), node.get(1)))
                                .with("agent", idOf(who))
                                .with("result", result.name().toLowerCase(Locale.ROOT))))));
        Json.Obj watch = command("watch")
                .with("agents", Json.of(agents.stream().map(this::idOf).toList()))
                .with(
                        "breakpoints",
                        Json.of(breakpoints.stream().map(this::write).toList()))
                .with("forces", Json.of(forced));
        if (!watch.equals(lastWatch)) {
            lastWatch = watch;
            game.send(watch);
        }
    }

    void set(int who, Inspection.Value value, String text) {
        Json given = value.read(text);
        if (value.type() == Type.ENTITY && given instanceof Json.Str id) {
            given = entityOf(id.value())
                    .orElseThrow(
                            () -> new EditRefusedException(say("This must be {0}.", Literals.describe(value.type()))));
        }
        String key = value.file().isEmpty() ? ProgramData.variablePath(value.name()) : value.key();
        game.send(command("set").with("agent", idOf(who)).with("key", key).with("value", given));
    }

    /** Returns the sources that it has sent, which the game sends back once it runs them. */
    String edit(GameFiles draft, boolean hasCreatures) {
        String sources = Sources.write(draft.project().files());
        Json.Obj edit =
                command("edit").with("bundle", draft.bundle(hasCreatures)).with("sources", sources);
        if (edit.toString().getBytes(StandardCharsets.UTF_8).length > RecordKind.MOST_BYTES) {
            throw new EditRefusedException(
                    say("The project is too large: a live edit can have {0} MB.", RecordKind.MOST_BYTES >> 20));
        }
        game.send(edit);
        return sources;
    }

    private Json write(Breakpoint breakpoint) {
        List<String> on =
                breakpoint.on().stream().sorted().map(Breakpoint.On::word).toList();
        return nodeOf(breakpoint.node()).with("on", ExactJson.write(on)).with("agent", idOf(breakpoint.only()));
    }

    /** A value shows the debugger's number, and the list of agents shows the game's id, so either may be typed. */
    private Optional<Json> entityOf(String typed) {
        return Optional.of(typed)
                .filter(text -> text.matches("#\\d+"))
                .flatMap(text -> EntityIds.fromJson(Json.of(text.substring(1))))
                .map(Entity::id)
                .map(id -> id <= Integer.MAX_VALUE ? idOf(id.intValue()) : EntityIds.toJson(id));
    }

    private Json idOf(int number) {
        return EntityIds.toJson(ids.idOf(number));
    }

    private static Json.Obj nodeOf(NodeRef node) {
        return Json.Obj.EMPTY.with("file", node.file()).with("node", node.id());
    }

    private static Json.Obj command(String name) {
        return Json.Obj.EMPTY.with("do", name);
    }
}
