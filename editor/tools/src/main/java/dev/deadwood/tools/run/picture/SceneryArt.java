package dev.deadwood.tools.run.picture;

import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.Scenery;
import dev.deadwood.tools.model.asset.TileNumbers;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws a part of a world's scenery. The work follows the pixels that are drawn, not the size of the map. */
final class SceneryArt {
    private final Scenery scenery;
    private final double pixelsAMetre;
    private final Area area;
    private final double cornerX;
    private final double cornerY;
    private final PixelSurface surface;
    private final Map<Integer, Optional<Cut>> cuts = new HashMap<>();

    /** A tile's picture, with its size and offset in metres. */
    private record Cut(Picture picture, double width, double height, double offsetX, double offsetY) {}

    private SceneryArt(Scenery scenery, double pixelsAMetre, Area area) {
        this.scenery = scenery;
        this.pixelsAMetre = pixelsAMetre;
        this.area = area;
        cornerX = pixel(area.left());
        cornerY = pixel(area.top());
        surface = new PixelSurface(
                (int) (pixel(area.right()) - cornerX), (int) (pixel(area.bottom()) - cornerY), scenery.background());
    }

    /** Draws an area, in metres. */
    static void draw(Brush brush, Scenery scenery, double pixelsAMetre, Area area) {
        SceneryArt art = new SceneryArt(scenery, pixelsAMetre, area);
        for (Scenery.Layer layer : scenery.layers()) {
            art.surface.use(layer.opacity(), layer.tint());
            art.grid(layer);
            layer.objects().forEach(object -> art.loose(object, layer.offset()));
        }
        Picture drawn = art.surface.finish();
        if (drawn.width() > 0 && drawn.height() > 0) {
            brush.picture(
                    drawn,
                    art.cornerX / pixelsAMetre,
                    art.cornerY / pixelsAMetre,
                    drawn.width() / pixelsAMetre,
                    drawn.height() / pixelsAMetre);
        }
    }

    private void grid(Scenery.Layer layer) {
        double shiftX = layer.offset().x() / scenery.tileWidth();
        double shiftY = layer.offset().y() / scenery.tileHeight();
        double reach = reach(layer);
        int firstColumn = (int) Math.max(0, area.left() - shiftX - reach);
        int endRow = (int) Math.min(layer.rows().size(), area.bottom() - shiftY + reach);
        for (int y = (int) Math.max(0, area.top() - shiftY - reach); y < endRow; y++) {
            int[] row = layer.rows().get(y);
            int endColumn = coversAPixel(y + shiftY) ? (int) Math.min(row.length, area.right() - shiftX + reach) : 0;
            for (int x = firstColumn; x < endColumn; x++) {
                if (row[x] != 0 && coversAPixel(x + shiftX)) {
                    onGrid(row[x], x + shiftX, y + 1 + shiftY);
                }
            }
        }
    }

    /** A tile that is larger than its cell stands on the cell's bottom left corner, as in Tiled. */
    private void onGrid(int tile, double x, double y) {
        Cut cut = cut(tile);
        if (cut == null) {
            return;
        }
        boolean swapped = (tile & TileNumbers.FLIPPED_DIAGONALLY) != 0;
        double left = pixel(x + cut.offsetX());
        double right = pixel(x + cut.offsetX() + (swapped ? cut.height() : cut.width()));
        double top = pixel(y + cut.offsetY() - (swapped ? cut.width() : cut.height()));
        double bottom = pixel(y + cut.offsetY());
        surface.draw(cut.picture(), tile, left - cornerX, top - cornerY, right - left, bottom - top, 0);
    }

    private void loose(Scenery.LooseTile object, Point shift) {
        Cut cut = cut(object.tile());
        if (cut == null) {
            return;
        }
        double width = object.size().x() > 0 ? object.size().x() / scenery.tileWidth() : cut.width();
        double height = object.size().y() > 0 ? object.size().y() / scenery.tileHeight() : cut.height();
        double radians = Math.toRadians(object.degrees());
        double offsetX = cut.offsetX() * width / cut.width();
        double offsetY = cut.offsetY() * height / cut.height();
        double x = (object.at().x() + shift.x()) / scenery.tileWidth()
                + offsetX * Math.cos(radians)
                - offsetY * Math.sin(radians);
        double y = (object.at().y() + shift.y()) / scenery.tileHeight()
                + offsetX * Math.sin(radians)
                + offsetY * Math.cos(radians);
        surface.draw(
                cut.picture(),
                object.tile(),
                pixel(x) - cornerX,
                pixel(y) - cornerY,
                pixel(x + width) - pixel(x),
                pixel(y + height) - pixel(y),
                radians);
    }

    private @Nullable Cut cut(int tile) {
        return cuts.computeIfAbsent(TileNumbers.numberOf(tile), this::findCut).orElse(null);
    }

    private Optional<Cut> findCut(int number) {
        Map.Entry<Integer, Scenery.Tileset> entry = scenery.tilesets().floorEntry(number);
        Picture picture = entry == null ? null : entry.getValue().tile(number);
        if (entry == null || picture == null) {
            return Optional.empty();
        }
        Scenery.Tileset tileset = entry.getValue();
        double pixelsAcross = tileset.fitsGrid() ? picture.width() : scenery.tileWidth();
        double pixelsDown = tileset.fitsGrid() ? picture.height() : scenery.tileHeight();
        return Optional.of(new Cut(
                picture,
                picture.width() / pixelsAcross,
                picture.height() / pixelsDown,
                tileset.offset().x() / pixelsAcross,
                tileset.offset().y() / pixelsDown));
    }

    /** How many cells outside the area a tile may stand and still show in it. */
    private double reach(Scenery.Layer layer) {
        double pixels = 0;
        for (Scenery.Tileset tileset :
                scenery.tilesets().headMap(layer.highestTile(), true).values()) {
            pixels = Math.max(
                    pixels,
                    Math.max(tileset.tileWidth(), tileset.tileHeight())
                            + Point.length(
                                    tileset.offset().x(), tileset.offset().y()));
        }
        return 1 + pixels / Math.min(scenery.tileWidth(), scenery.tileHeight());
    }

    /** From far away most cells fall between two pixels. */
    private boolean coversAPixel(double cell) {
        return pixel(cell + 1) > pixel(cell);
    }

    private double pixel(double metres) {
        return Math.floor(metres * pixelsAMetre + 0.5);
    }
}
