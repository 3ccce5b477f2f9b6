package dev.deadwood.tools.exchange;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.exchange.btcpp.BtcppExport;
import dev.deadwood.tools.exchange.bundle.Bundle;
import dev.deadwood.tools.exchange.bundle.PictureList;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import dev.deadwood.tools.exchange.minecraft.MinecraftExport;
import dev.deadwood.tools.exchange.minecraft.MinecraftVersion;
import dev.deadwood.tools.exchange.unreal.UnrealExport;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.reference.PreviewOnlyTrees;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What an export would write.
 *
 * @param files the text of each, by its path below the folder
 * @param notes what the target cannot express, or means differently
 */
public record Export(Format format, Map<String, String> files, List<Problem> notes) {
    /** What a project can be exported to. {@code toString} gives the name on the command line. */
    public enum Format {
        BUNDLE,
        UNREAL,
        MINECRAFT,
        BTCPP;

        public Message title() {
            return switch (this) {
                case BUNDLE -> say("Export for Java, Unity, Cocos or the web…");
                case UNREAL -> say("Export death configs for Unreal…");
                case MINECRAFT -> say("Export loot for Minecraft…");
                case BTCPP -> say("Export trees for BehaviorTree.CPP…");
            };
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * What can be chosen for one format or another.
     *
     * @param languages those that a bundle has source in
     */
    public record Options(Set<TargetLanguage> languages, MinecraftVersion minecraft) {
        public static final Options DEFAULT =
                new Options(EnumSet.allOf(TargetLanguage.class), MinecraftVersion.DEFAULT);
    }

    /** As {@link #of(SourceProject, Format, Options)}. A bundle also lists the pictures that the project in {@code folder} uses. */
    public static Export of(SourceProject project, Path folder, Format format, Options options) {
        Export plain = of(project, format, options);
        if (format != Format.BUNDLE) {
            return plain;
        }
        ProjectAssets assets = ProjectAssets.load(project, folder);
        Map<String, String> files = new TreeMap<>(plain.files);
        PictureList.of(assets).ifPresent(text -> files.put(PictureList.FILE, text));
        return new Export(
                format,
                files,
                Stream.concat(plain.notes.stream(), assets.problems().stream()).toList());
    }

    /** Computes an export, or throws a {@link ProblemException} if the project has errors or nothing for that target. */
    public static Export of(SourceProject project, Format format) {
        return of(project, format, Options.DEFAULT);
    }

    public static Export of(SourceProject whole, Format format, Options options) {
        Problems errors = new Problems();
        errors.addAll(ProjectCheck.problems(whole));
        errors.throwIfErrors();
        SourceProject project = PreviewOnlyTrees.removeFrom(whole);
        FileFormat subject = switch (format) {
            case BUNDLE -> FileFormat.SETTINGS;
            case UNREAL -> FileFormat.DEATH;
            case MINECRAFT -> FileFormat.LOOT;
            case BTCPP -> FileFormat.TREE;
        };
        if (project.files(subject).isEmpty()) {
            throw new ProblemException(List.of(Problem.error(
                    Place.of(FileFormat.SETTINGS.suffix()),
                    say("There is nothing to export."),
                    say("This target takes {0} files.", subject.suffix()))));
        }
        Problems notes = new Problems();
        Map<String, String> files = switch (format) {
            case BUNDLE -> Bundle.export(project, options.languages());
            case UNREAL -> UnrealExport.export(project, notes);
            case MINECRAFT -> MinecraftExport.export(project, options.minecraft(), notes);
            case BTCPP -> BtcppExport.export(project, notes);
        };
        return new Export(format, files, notes.list());
    }
}
