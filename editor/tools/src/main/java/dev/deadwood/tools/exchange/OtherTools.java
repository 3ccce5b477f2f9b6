package dev.deadwood.tools.exchange;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.model.disk.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises the files of tools that cannot be imported, so that a refusal can name the tool. */
final class OtherTools {
    /** How much of a file is searched. */
    private static final int HEAD_BYTES = 1 << 16;

    /** The first that fits counts, so a plug-in comes before its engine. */
    private static final List<Signature> SIGNATURES = List.of(
            new Signature("Unreal Engine", "uasset|umap", ""),
            new Signature("Unreal Engine", ".*", "Begin Object Class=/Script/"),
            new Signature("Behavior Designer", ".*", "BehaviorDesigner\\.Runtime|\\bmBehaviorSource:"),
            new Signature("NodeCanvas", ".*", "NodeCanvas\\.(BehaviourTrees|StateMachines)"),
            new Signature("Unity Behavior", ".*", "\\bUnity\\.Behavior\\b"),
            new Signature("Unity", ".*", "%TAG !u! tag:unity3d"),
            new Signature("LimboAI", "tres|tscn", "type=\"(BehaviorTree|BTPlayer)\""),
            new Signature("Beehave", "tres|tscn", "addons/beehave/"),
            new Signature("Godot", "tres|tscn", ""),
            new Signature("behaviac", "xml", "(?i)<behavior\\s[^<>]{0,500}agenttype=|Behaviac\\.Design"),
            new Signature("Owl-BT", "json", "\"(Selector|Sequence|Parallel)\"", "\"childNodes\"\\s*:"),
            new Signature("Mistreevous", "json", "\"type\"\\s*:\\s*\"root\"", "\"child\"\\s*:"),
            new Signature("Mistreevous", ".*", "(?m)^[ \\t]{0,40}root[ \\t]*(\\[\\w+][ \\t]*)?\\{"),
            new Signature("Panda BT", "txt|bt", "(?m)^tree[ (]{1,2}\"Root\""),
            new Signature("Terasology", "behavior", ""),
            new Signature("Minecraft", "json", "\"(type|condition|function|trigger)\"\\s*:\\s*\"minecraft:\\w+\""),
            new Signature("LDtk", "ldtk", ""));

    /** A file with one of the endings, in which all the patterns are found. */
    private record Signature(String tool, String endings, List<Pattern> patterns) {
        Signature(String tool, String endings, String... patterns) {
            this(tool, endings, Stream.of(patterns).map(Pattern::compile).toList());
        }

        boolean fits(String ending, String head) {
            return ending.matches(endings)
                    && patterns.stream()
                            .allMatch(pattern -> pattern.matcher(head).find());
        }
    }

    private OtherTools() {}

    /** Why a file that no reader took is refused, if it is known whose it is. */
    static Optional<ProblemException> refusalOf(Path file) {
        Place place = Place.of(file.toString());
        if (ProjectCheck.KINDS.stream().anyMatch(kind -> FileNames.nameOf(file).endsWith(kind.suffix()))) {
            return Optional.of(ForeignFiles.refusal(
                    place,
                    say("This is named like one of Deadwood's own files."),
                    say("If it is one, copy it into the project's folder.")));
        }
        String head = headOf(file);
        return SIGNATURES.stream()
                .filter(signature -> signature.fits(FileNames.endingOf(file), head))
                .findFirst()
                .map(signature -> ForeignFiles.refusal(
                        place,
                        say("This is a file of {0}, which Deadwood does not import.", signature.tool()),
                        formatsThatAreRead()));
    }

    static Message formatsThatAreRead() {
        return say(
                "It imports Tiled maps, and the trees of BehaviorTree.CPP, gdx-ai and both tools named behavior3editor.");
    }

    private static String headOf(Path file) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8);
        } catch (IOException reportedByTheReader) {
            return "";
        }
    }
}
