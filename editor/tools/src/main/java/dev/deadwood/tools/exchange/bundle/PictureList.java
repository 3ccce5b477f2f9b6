package dev.deadwood.tools.exchange.bundle;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.asset.Sprite;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tells a game which picture each creature, item and effect has, and its frames. No engine reads it. */
public final class PictureList {
    public static final String FILE = "pictures.json";

    private PictureList() {}

    /** The file's text, unless nothing has a picture. */
    public static Optional<String> of(ProjectAssets assets) {
        if (assets.creatures().isEmpty()
                && assets.items().isEmpty()
                && assets.effects().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new JsonRow()
                        .put("format", Field.FORMAT_VERSION)
                        .table("creatures", rows(assets.creatures()))
                        .table("items", rows(assets.items()))
                        .table("effects", rows(assets.effects()))
                + "\n");
    }

    private static Stream<JsonRow> rows(Map<String, Sprite> sprites) {
        return new TreeMap<>(sprites).entrySet().stream().map(each -> row(each.getKey(), each.getValue()));
    }

    private static JsonRow row(String name, Sprite sprite) {
        return new JsonRow()
                .put("name", name)
                .put("picture", sprite.path())
                .put("frameWidth", sprite.sheet().frameWidth())
                .put("frameHeight", sprite.sheet().frameHeight())
                .put("columns", sprite.sheet().columns())
                .put("scale", sprite.scale())
                .put("faces", sprite.faces())
                .put("loop", sprite.loops())
                .put(
                        "animations",
                        sprite.animationNames().stream()
                                .map(each -> row(
                                        each, requireNonNull(sprite.animations().get(each)))));
    }

    private static JsonRow row(String name, Sprite.Animation animation) {
        return new JsonRow()
                .put("name", name)
                .put("fps", animation.fps())
                .put("frames", numbers(animation.frames()))
                .put("up", numbers(animation.up()))
                .put("down", numbers(animation.down()))
                .put("left", numbers(animation.left()));
    }

    private static Stream<Double> numbers(List<Integer> frames) {
        return frames.stream().map(Integer::doubleValue);
    }
}
