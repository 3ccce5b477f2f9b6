package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.debug.internal.Sources;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.reference.PreviewOnlyTrees;
import dev.deadwood.tools.run.record.GameFiles;
import dev.deadwood.tools.run.record.RawRecord;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the editor's files with a game's, and sends them to it if they can run there. */
final class LiveEdits {
    /** The names that the game has bound, as {@link GameFiles#unbound} takes them. */
    Map<String, Set<String>> bound = Map.of();

    Optional<Message> refusal = Optional.empty();

    private @Nullable SourceProject open;
    private boolean isOn;
    private boolean isWarm;

    /** The files that the game ran when it linked. */
    private @Nullable GameFiles first;

    /** What is on its way, so that it need not be compiled again when it comes back. */
    private record Sent(String sources, GameFiles files) {}

    private @Nullable Sent sent;

    private record Comparison(SourceProject open, SourceProject games, List<String> differing) {}

    private @Nullable Comparison compared;

    void follow(@Nullable SourceProject project, boolean sends) {
        open = project;
        isOn = sends;
    }

    /** Sends the editor's files, if that is on and the game runs others. */
    void send(GameCommands game, GameFiles running) {
        refusal = Optional.empty();
        if (!isOn || open == null) {
            return;
        }
        if (differing(open, sent == null ? running.project() : sent.files().project())
                .isEmpty()) {
            warmUp(running);
            return;
        }
        GameFiles draft = new GameFiles(open);
        List<Problem> problems = draft.errors().isEmpty() ? obstaclesTo(draft) : draft.errors();
        try {
            if (problems.isEmpty()) {
                sent = new Sent(game.edit(draft, bound.containsKey("")), draft);
            } else if (draft.errors().isEmpty()) {
                refusal = Optional.of(say(
                        "Not sent, since the game cannot run {0}: {1}",
                        problems.get(0).place().file(), problems.get(0).message()));
            } else {
                refusal = Optional.of(say(
                        "Not sent, since {0} has an error: {1}",
                        problems.get(0).place().file(), problems.get(0).message()));
            }
        } catch (EditRefusedException tooLarge) {
            refusal = Optional.of(tooLarge.reason());
        }
    }

    /** Code that has not run yet is slow, so an edit is made ready once for nothing, and the designer's first is as quick as the rest. */
    private void warmUp(GameFiles running) {
        if (!isWarm && running.errors().isEmpty()) {
            isWarm = true;
            new GameFiles(running.project()).bundle(bound.containsKey(""));
        }
    }

    /** The files that the game says it runs. */
    GameFiles received(RawRecord record) {
        if (sent != null && sent.sources().equals(new String(record.payload(), StandardCharsets.UTF_8))) {
            GameFiles files = sent.files();
            sent = null;
            return files;
        }
        GameFiles files = new GameFiles(GameFiles.read(record), record.json().texts("standIns"));
        if (first == null) {
            first = files;
        }
        return files;
    }

    void refused(String why) {
        sent = null;
        refusal = Optional.of(say("The game has refused the edit: {0}", why));
    }

    /** Empty while the editor has no project open. */
    List<String> differing(SourceProject games) {
        if (open == null) {
            return List.of();
        }
        if (compared == null || compared.open() != open || compared.games() != games) {
            compared = new Comparison(open, games, differing(open, games));
        }
        return compared.differing();
    }

    /** Why the game cannot run a draft that has no errors. */
    private List<Problem> obstaclesTo(GameFiles draft) {
        List<Problem> all = new ArrayList<>(draft.unbound(bound));
        if (first != null && bound.containsKey("")) {
            all.addAll(draft.lackingCreaturesOf(first));
        }
        return all;
    }

    private static List<String> differing(SourceProject editors, SourceProject games) {
        SourceProject one = PreviewOnlyTrees.removeFrom(editors);
        SourceProject other = PreviewOnlyTrees.removeFrom(games);
        return Stream.concat(one.files().stream(), other.files().stream())
                .filter(file -> FileFormat.CORE.contains(file.kind()))
                .map(SourceFile::path)
                .distinct()
                .filter(path -> !runAlike(one.file(path), other.file(path)))
                .sorted()
                .toList();
    }

    private static boolean runAlike(Optional<SourceFile> one, Optional<SourceFile> other) {
        return one.map(SourceFile::json).equals(other.map(SourceFile::json))
                || one.map(LiveEdits::essence).equals(other.map(LiveEdits::essence));
    }

    private static Json essence(SourceFile file) {
        return RunSetup.essence(
                Sources.withoutNotes(file.json().without("format"), file.kind().schema()));
    }
}
