package dev.deadwood.tools.model.asset;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.config.SpriteSchema;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.json.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads sprites from their fields. What is wrong is reported, and the rest is used. */
final class SpriteReader {
    private final AssetFolder folder;

    SpriteReader(AssetFolder folder) {
        this.folder = folder;
    }

    /** A creature inherits each field of its look by itself, so a variant may change only the picture. */
    Optional<Sprite> ofCreature(Inheritance creature) {
        Function<Field, Cursor> look = field -> creature.field(field, "look");
        String path = look.apply(SpriteSchema.PICTURE).text();
        return sheet(look).map(sheet -> {
            Map<String, Sprite.Animation> animations = new HashMap<>();
            String table = SpriteSchema.ANIMATIONS.name();
            for (Cursor file : creature.files()) {
                for (Cursor named : file.at("look").at(table).members()) {
                    animation(field -> creature.field(field, "look", table, named.key()), sheet, path)
                            .ifPresent(animation -> animations.put(named.key(), animation));
                }
            }
            Sprite.Animation walk = animations.get(Sprite.WALK);
            animations.putIfAbsent(Sprite.IDLE, walk == null ? Sprite.Animation.of(List.of(0), 1) : firstFrameOf(walk));
            return sprite(path, sheet, look, animations);
        });
    }

    /** An item's look, or an effect. With no frames given, all of them play. */
    Optional<Sprite> ofObject(Cursor owner) {
        Function<Field, Cursor> fields = field -> field.in(owner);
        return sheet(fields)
                .map(sheet ->
                        withOneAnimation(fields.apply(SpriteSchema.PICTURE).text(), sheet, fields));
    }

    /** An effect whose asset is itself the path of a picture. */
    Optional<Sprite> ofPath(Cursor asset) {
        try {
            Sheet sheet = Sheet.guess(folder.picture(asset.text()), asset.text());
            return Optional.of(withOneAnimation(asset.text(), sheet, field -> field.in(asset)));
        } catch (AssetException unusable) {
            unusable.report(asset);
            return Optional.empty();
        }
    }

    private Optional<Sheet> sheet(Function<Field, Cursor> fields) {
        Cursor path = fields.apply(SpriteSchema.PICTURE);
        if (path.text().isEmpty()) {
            return Optional.empty();
        }
        try {
            Picture picture = folder.picture(path.text());
            Cursor widthField = fields.apply(SpriteSchema.FRAME_WIDTH);
            Cursor heightField = fields.apply(SpriteSchema.FRAME_HEIGHT);
            int width = (int) number(SpriteSchema.FRAME_WIDTH, widthField, picture.width());
            int height = (int) number(SpriteSchema.FRAME_HEIGHT, heightField, picture.height());
            if (width <= picture.width() && height <= picture.height()) {
                return Optional.of(new Sheet(picture, width, height));
            }
            (width > picture.width() ? widthField : heightField)
                    .warning(
                            say(
                                    "A frame of {0} by {1} pixels does not fit in {2}, which is {3} by {4}.",
                                    width, height, path.text(), picture.width(), picture.height()),
                            say("Use a smaller one."));
        } catch (AssetException unusable) {
            unusable.report(path);
        }
        return Optional.empty();
    }

    private static Sprite withOneAnimation(String path, Sheet sheet, Function<Field, Cursor> fields) {
        List<Integer> frames = frames(fields.apply(SpriteSchema.FRAMES), sheet, path);
        if (frames.isEmpty()) {
            int last = sheet.lastFilled(0, Math.min(sheet.count(), FrameNumbers.MOST) - 1);
            frames = IntStream.rangeClosed(0, last).boxed().toList();
        }
        return sprite(
                path,
                sheet,
                fields,
                Map.of(Sprite.IDLE, Sprite.Animation.of(frames, number(SpriteSchema.FPS, fields))));
    }

    private static Sprite sprite(
            String path, Sheet sheet, Function<Field, Cursor> fields, Map<String, Sprite.Animation> animations) {
        Picture first =
                sheet.frame(requireNonNull(animations.get(Sprite.IDLE)).frames().get(0));
        return new Sprite(
                path.replace('\\', '/'),
                sheet,
                first.visiblePart().orElse(new Picture.Region(0, 0, first.width(), first.height())),
                number(SpriteSchema.SCALE, fields),
                fields.apply(SpriteSchema.FACES).text(),
                Map.copyOf(animations),
                Json.of(true).equals(fields.apply(SpriteSchema.LOOP).value()));
    }

    private static Optional<Sprite.Animation> animation(Function<Field, Cursor> fields, Sheet sheet, String path) {
        List<Integer> plain = frames(fields.apply(SpriteSchema.FRAMES), sheet, path);
        List<Integer> up = frames(fields.apply(SpriteSchema.UP), sheet, path);
        List<Integer> down = frames(fields.apply(SpriteSchema.DOWN), sheet, path);
        List<Integer> left = frames(fields.apply(SpriteSchema.LEFT), sheet, path);
        return Stream.of(plain, down, left, up)
                .filter(frames -> !frames.isEmpty())
                .findFirst()
                .map(frames -> new Sprite.Animation(frames, number(SpriteSchema.FPS, fields), up, down, left));
    }

    private static Sprite.Animation firstFrameOf(Sprite.Animation walk) {
        UnaryOperator<List<Integer>> first = frames -> frames.stream().limit(1).toList();
        return new Sprite.Animation(
                first.apply(walk.frames()),
                walk.fps(),
                first.apply(walk.up()),
                first.apply(walk.down()),
                first.apply(walk.left()));
    }

    private static List<Integer> frames(Cursor at, Sheet sheet, String path) {
        try {
            return FrameNumbers.parse(at.text(), sheet.count(), path);
        } catch (AssetException wrong) {
            wrong.report(at);
            return List.of();
        }
    }

    private static double number(Field field, Function<Field, Cursor> fields) {
        return number(field, fields.apply(field), field.number(Json.Obj.EMPTY));
    }

    /** A number out of its range is reported with the file's other fields, so here it is only held within it. */
    static double number(Field field, Cursor at, double otherwise) {
        if (at.value() instanceof Json.Num given) {
            return ((Shape.Value) field.shape()).range().clamp(given.value().doubleValue());
        }
        return otherwise;
    }
}
