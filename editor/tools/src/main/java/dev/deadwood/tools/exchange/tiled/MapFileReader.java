package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.SpriteSchema;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.Scenery;
import dev.deadwood.tools.model.asset.TileNumbers;
import dev.deadwood.world.plan.MapReader;
import java.awt.Rectangle;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads a {@code .tmx} or {@code .tmj} file, with the tilesets and templates that it names. */
final class MapFileReader {
    private static final int MOST_LAYERS = 400;
    private static final int MOST_DIFFERENT_TILES = 200_000;
    private static final int LONGEST_NAME = 200;
    private static final int FARTHEST_CHUNK = 1_000_000;

    private final Element top;
    private final int tileWidth;
    private final int tileHeight;
    private final Tilesets tilesets;
    private final ObjectReader objects;
    private final List<TiledLayer> layers = new ArrayList<>();
    private final Map<String, Integer> nameCounts = new HashMap<>();
    private final Problems notes = new Problems();
    private final BitSet usedTiles = new BitSet();
    private int differentTiles;
    private long tileCount;

    private MapFileReader(Element top) {
        this.top = top;
        tileWidth = top.whole("tilewidth", 0, 1, SpriteSchema.MAX_SIDE);
        tileHeight = top.whole("tileheight", 0, 1, SpriteSchema.MAX_SIDE);
        tilesets = new Tilesets(top);
        objects = new ObjectReader(tilesets, new Point(tileWidth, tileHeight));
    }

    /** Throws a {@link ProblemException} if it cannot be read, or is not orthogonal. */
    static TiledMap read(Path file) {
        Element top = Element.read(file);
        String orientation = top.get("orientation").strip().toLowerCase(Locale.ROOT);
        if (orientation.isEmpty()) {
            throw ForeignFiles.refusal(
                    top.place,
                    say("This is not a Tiled map."),
                    say("Choose the map's own file, not a tileset or a template."));
        }
        if (!orientation.equals("orthogonal")) {
            throw ForeignFiles.refusal(
                    top.place,
                    say("This map is {0}, and only orthogonal maps can be imported.", nameOf(orientation)),
                    say("A world is a grid of squares, seen from above."));
        }
        return new MapFileReader(top).map();
    }

    private static Message nameOf(String orientation) {
        return switch (orientation) {
            case "isometric" -> say("isometric");
            case "staggered" -> say("isometric (staggered)");
            case "hexagonal" -> say("hexagonal");
            default -> say("{0}", Element.quoted(orientation));
        };
    }

    private TiledMap map() {
        boolean infinite = top.flag("infinite", false);
        Rectangle fixed = infinite ? null : checked(new Rectangle(side(top, "width", 0), side(top, "height", 0)));
        readLayers(
                top,
                new TiledLayer(
                        top.place,
                        "",
                        Terrain.NONE,
                        true,
                        1,
                        Colours.WHITE,
                        new Point(0, 0),
                        List.of(),
                        List.of(),
                        Optional.empty()));
        return new TiledMap(
                top.place,
                fixed == null ? checked(usedCells()) : fixed,
                tileWidth,
                tileHeight,
                TiledImage.colour(top.get("backgroundcolor")),
                tilesets,
                List.copyOf(layers),
                notes.list());
    }

    private void readLayers(Element owner, TiledLayer group) {
        for (Element at : owner.all("layer", "objectgroup", "imagelayer", "group", "layers")) {
            if (nameCounts.size() >= MOST_LAYERS) {
                throw ForeignFiles.refusal(
                        at.place,
                        say("The map has more than {0} layers.", MOST_LAYERS),
                        say("Merge layers, or split the map."));
            }
            String kind = kindOf(at);
            Terrain named = Terrain.ofLayer(at.get("name"));
            Point offset = new Point(
                    group.offset().x() + at.number("offsetx", 0), group.offset().y() + at.number("offsety", 0));
            TiledLayer layer = new TiledLayer(
                    at.place,
                    uniqueName(group, at),
                    named == Terrain.NONE ? group.terrain() : named,
                    group.visible() && at.flag("visible", true),
                    group.opacity()
                            * Math.max(0, Math.min(1, at.number("opacity", 1)))
                            * opacityOf(at.get("tintcolor")),
                    tinted(group.tint(), TiledImage.colour(at.get("tintcolor"))),
                    offset,
                    kind.equals("layer") || kind.equals("tilelayer") ? chunks(at) : List.of(),
                    at.all("object", "objects").stream()
                            .map(object -> objects.read(object, offset))
                            .sorted(drawingOrder(at))
                            .toList(),
                    TiledImage.of(at));
            if (layer.visible() && hasSpecialDrawing(at)) {
                notes.add(Problem.warning(
                        at.place,
                        say("The layer `{0}` is drawn without its parallax, blend mode or repeating.", layer.name()),
                        say("This changes only how the preview looks.")));
            }
            if (kind.equals("group")) {
                readLayers(at, layer);
            } else {
                layers.add(layer);
            }
        }
    }

    /** JSON says in a field what XML says by the element's name. */
    private static String kindOf(Element layer) {
        if (!layer.name.equals("layers")) {
            return layer.name;
        }
        String kind = layer.get("type").strip().toLowerCase(Locale.ROOT);
        List<String> known = List.of("tilelayer", "objectgroup", "imagelayer", "group");
        if (!known.contains(kind)) {
            throw layer.damaged(say(
                    "`{0}` must be {1}, not {2}.",
                    "type", say("one of {0}", String.join(", ", known)), Element.quoted(kind)));
        }
        return kind;
    }

    private String uniqueName(TiledLayer group, Element at) {
        String own =
                at.get("name").isBlank() ? "#" + at.get("id") : at.get("name").strip();
        own = own.substring(0, Math.min(own.length(), LONGEST_NAME));
        String name = group.name().isEmpty() ? own : group.name() + "/" + own;
        for (int count = nameCounts.merge(name, 1, Integer::sum);
                count > 1;
                count = nameCounts.merge(name, 1, Integer::sum)) {
            name += " (" + count + ")";
        }
        return name;
    }

    private List<TiledLayer.Chunk> chunks(Element layer) {
        // XML has the tiles in a data element, and JSON in the layer itself.
        Element data = layer.child("data").orElse(layer);
        List<Element> chunks = data.all("chunk", "chunks");
        if (chunks.isEmpty()
                && top.flag("infinite", false)
                && data.text.toString().isBlank()) {
            return List.of();
        }
        if (chunks.isEmpty()) {
            return List.of(chunk(
                    data, data, 0, 0, side(layer, "width", (int) top.number("width", 0)), side(layer, "height", (int)
                            top.number("height", 0))));
        }
        return chunks.stream()
                .map(at -> chunk(
                        at,
                        data,
                        at.whole("x", 0, -FARTHEST_CHUNK, FARTHEST_CHUNK),
                        at.whole("y", 0, -FARTHEST_CHUNK, FARTHEST_CHUNK),
                        side(at, "width", 0),
                        side(at, "height", 0)))
                .toList();
    }

    private TiledLayer.Chunk chunk(Element at, Element format, int x, int y, int width, int height) {
        tileCount += (long) width * height;
        if (tileCount > Scenery.MAX_TILES) {
            throw ForeignFiles.refusal(
                    at.place,
                    say("The layers have more than {0} tiles together.", Scenery.MAX_TILES),
                    say("Merge layers, or split the map."));
        }
        int[] tiles = TileData.decode(at, format, width * height);
        countDifferent(at, tiles);
        return new TiledLayer.Chunk(x, y, width, IntBuffer.wrap(tiles));
    }

    /** Each different tile takes memory later, and a damaged layer can have millions. */
    private void countDifferent(Element at, int[] tiles) {
        for (int tile : tiles) {
            if (!usedTiles.get(TileNumbers.numberOf(tile))) {
                usedTiles.set(TileNumbers.numberOf(tile));
                differentTiles++;
            }
        }
        if (differentTiles > MOST_DIFFERENT_TILES) {
            throw at.damaged(say("The layers have more than {0} different tiles.", MOST_DIFFERENT_TILES));
        }
    }

    private Rectangle usedCells() {
        Rectangle used = new Rectangle(0, 0, -1, -1);
        for (TiledLayer layer : layers) {
            layer.forEachTile((x, y, tile) -> used.add(new Rectangle(x, y, 1, 1)));
            for (TiledObject object : layer.objects()) {
                for (Point at : object.isLine() ? object.points() : List.of(object.position(tileHeight))) {
                    used.add(new Rectangle(
                            (int) Math.floor(at.x() / tileWidth), (int) Math.floor(at.y() / tileHeight), 1, 1));
                }
            }
        }
        if (used.isEmpty()) {
            throw ForeignFiles.refusal(
                    top.place, say("There is nothing to import."), say("The map has no tiles and no objects."));
        }
        return used;
    }

    private Rectangle checked(Rectangle cells) {
        if (Math.max(cells.width, cells.height) > MapReader.MAX_SIDE) {
            throw ForeignFiles.refusal(
                    top.place,
                    say("The map is {0} by {1} tiles.", cells.width, cells.height),
                    say("Each side must be from 1 to {0}.", MapReader.MAX_SIDE));
        }
        return cells;
    }

    private static int side(Element at, String attribute, int otherwise) {
        return at.whole(attribute, otherwise, 1, FARTHEST_CHUNK);
    }

    /** Tiled draws a layer's objects from the top of the map down, unless the layer says otherwise. */
    private static Comparator<TiledObject> drawingOrder(Element layer) {
        boolean asListed = layer.get("draworder").equals("index");
        return Comparator.comparingDouble(object -> asListed ? 0 : object.anchorY());
    }

    private static boolean hasSpecialDrawing(Element layer) {
        return layer.number("parallaxx", 1) != 1
                || layer.number("parallaxy", 1) != 1
                || layer.flag("repeatx", false)
                || layer.flag("repeaty", false)
                || !List.of("", "normal").contains(layer.get("mode"));
    }

    private static double opacityOf(String colour) {
        return colour.matches("#\\p{XDigit}{8}") ? HexFormat.fromHexDigits(colour, 1, 3) / 255.0 : 1;
    }

    private static int tinted(int outer, String own) {
        return own.isEmpty() ? outer : Colours.multiply(outer, Colours.parse(own));
    }
}
