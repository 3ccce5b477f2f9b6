package dev.deadwood.tools.model.asset;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.config.SpriteSchema;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.world.plan.ScenerySchema;
import dev.deadwood.world.plan.WorldSchema;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the pictures and sounds that a project names, and reads those that are new or have changed. Use it from one thread. */
public final class AssetLoader {
    private final AssetFolder folder;
    private final SpriteReader sprites;
    private final Map<String, SceneryReader> sceneryReaders = new HashMap<>();

    public AssetLoader(Path projectFolder) {
        folder = new AssetFolder(projectFolder);
        sprites = new SpriteReader(folder);
    }

    /** As {@link #load(SourceProject)}, where {@code diskPaths} has the old paths of files whose move is not yet saved. */
    public ProjectAssets load(SourceProject project, Map<String, String> diskPaths) {
        folder.setDiskPaths(diskPaths);
        return load(project);
    }

    public ProjectAssets load(SourceProject project) {
        Problems problems = new Problems();
        Map<String, Sprite> creatures = new HashMap<>();
        Map<String, Sprite> items = new HashMap<>();
        Map<String, Sprite> effects = new HashMap<>();
        Map<String, Sound> sounds = new HashMap<>();
        Map<String, Scenery> sceneries = new HashMap<>();
        for (String name : project.library().names(Shape.Text.CREATURE_NAME)) {
            sprites.ofCreature(lineOf(name, project, problems)).ifPresent(sprite -> creatures.put(name, sprite));
        }
        for (SourceFile file : project.files()) {
            Source source = file.source();
            if (source == null) {
                continue;
            }
            Cursor root = source.root(problems);
            if (file.kind().equals(FileFormat.CREATURE)) {
                checkAnimationNames(root, project);
            }
            if (file.kind().equals(FileFormat.ITEM)) {
                sprites.ofObject(root.at("look")).ifPresent(sprite -> items.put(file.name(), sprite));
            } else if (file.kind().equals(FileFormat.SETTINGS)) {
                for (Cursor effect : SpriteSchema.EFFECTS.in(root).members()) {
                    sprites.ofObject(effect).ifPresent(sprite -> effects.put(effect.key(), sprite));
                }
            } else if (file.kind().equals(WorldSchema.KIND)) {
                Cursor scenery = ScenerySchema.SCENERY.in(root);
                if (scenery.isPresent()) {
                    SceneryReader reader = sceneryReaders.computeIfAbsent(file.name(), name -> new SceneryReader());
                    sceneries.put(file.name(), reader.read(scenery, this::picture));
                }
            } else {
                readNamedAssets(file, root, effects, sounds);
            }
        }
        sceneryReaders.keySet().retainAll(sceneries.keySet());
        folder.forgetUnused();
        return new ProjectAssets(
                Map.copyOf(creatures),
                Map.copyOf(items),
                Map.copyOf(effects),
                Map.copyOf(sounds),
                Map.copyOf(sceneries),
                problems.list());
    }

    private Optional<Picture> picture(Cursor path) {
        try {
            return Optional.of(folder.picture(path.text()));
        } catch (AssetException unusable) {
            unusable.report(path);
            return Optional.empty();
        }
    }

    /** A misspelt name would be taken for a flag, and would never play. */
    private static void checkAnimationNames(Cursor creature, SourceProject project) {
        for (Cursor animation : SpriteSchema.ANIMATIONS.in(creature.at("look")).members()) {
            String name = animation.key();
            Optional<Message> hint =
                    Sprite.STANDARD.contains(name) ? Optional.empty() : Hints.didYouMean(name, Sprite.STANDARD);
            if (hint.isPresent()
                    && project.files(FileFormat.TREE).stream()
                            .noneMatch(tree -> tree.json().toString().contains("\"flag\":" + Json.of(name)))) {
                animation.warning(say("No tree sets the animation flag `{0}`.", name), hint.get());
            }
        }
    }

    /** A wrong parent is reported with the project's other problems, and must not be listed twice. */
    private static Inheritance lineOf(String creature, SourceProject project, Problems problems) {
        List<String> names =
                Inheritance.of(creature, project.library(), new Problems()).names();
        Map<String, Source> sources =
                project.library().shelf(Shape.Text.CREATURE_NAME).sources();
        return new Inheritance(
                names,
                names.stream()
                        .map(name -> requireNonNull(sources.get(name)).root(problems))
                        .toList());
    }

    /** An asset is the game's own name for something, unless it ends as a picture or a sound does. */
    private void readNamedAssets(SourceFile file, Cursor root, Map<String, Sprite> effects, Map<String, Sound> sounds) {
        List<Pointer> found = new ArrayList<>();
        findPaths(file.json(), new ArrayDeque<>(), found);
        for (Pointer at : found) {
            Cursor asset = at.in(root);
            AssetKind kind = AssetKind.at(file, at)
                    .filter(each -> each.matches(asset.text()))
                    .orElse(null);
            if (kind == AssetKind.SOUND) {
                try {
                    sounds.put(asset.text(), folder.sound(asset.text()));
                } catch (AssetException unusable) {
                    unusable.report(asset);
                }
            } else if (kind == AssetKind.PICTURE && at.last().equals("asset") && !effects.containsKey(asset.text())) {
                sprites.ofPath(asset).ifPresent(sprite -> effects.put(asset.text(), sprite));
            }
        }
    }

    private static void findPaths(Json json, Deque<String> steps, List<Pointer> found) {
        if (json instanceof Json.Obj object) {
            object.members().forEach((key, member) -> {
                steps.addLast(key);
                findPaths(member, steps, found);
                steps.removeLast();
            });
        } else if (json instanceof Json.Arr array) {
            for (int i = 0; i < array.items().size(); i++) {
                steps.addLast(String.valueOf(i));
                findPaths(array.items().get(i), steps, found);
                steps.removeLast();
            }
        } else if (json instanceof Json.Str text
                && (AssetKind.SOUND.matches(text.value()) || AssetKind.PICTURE.matches(text.value()))) {
            found.add(new Pointer(List.copyOf(steps)));
        }
    }
}
