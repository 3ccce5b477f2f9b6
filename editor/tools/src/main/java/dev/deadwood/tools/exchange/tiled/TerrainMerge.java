package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.edit.TileEdits;
import java.util.Objects;

/** Brings a map's terrain into a world. A cell keeps what was painted here, unless Tiled has changed it since the last import. */
final class TerrainMerge {
    private TerrainMerge() {}

    /** What was at a cell of {@code own} and {@code earlier} is now {@code shift} further on. */
    static TerrainGrid apply(
            TerrainGrid own,
            TerrainGrid earlier,
            TerrainGrid latest,
            TileEdits.Cell shift,
            Place place,
            Problems notes) {
        boolean resizedInTiled = latest.width != earlier.width || latest.height != earlier.height;
        TerrainGrid sized = resizedInTiled || own.width == 0 ? latest : own;
        TerrainGrid merged = new TerrainGrid(sized.width, sized.height);
        int conflicts = paintedOutside(merged, own, earlier, shift);
        for (int y = 0; y < merged.height; y++) {
            for (int x = 0; x < merged.width; x++) {
                Json.Obj here = own.at(x - shift.x(), y - shift.y());
                Json.Obj before = earlier.at(x - shift.x(), y - shift.y());
                Json.Obj now = latest.at(x, y);
                boolean painted = here != null && !here.equals(before);
                if (here != null && painted && Objects.equals(before, now)) {
                    merged.set(x, y, here);
                } else if (now != null) {
                    merged.set(x, y, now);
                    conflicts += painted && !now.equals(here) ? 1 : 0;
                }
            }
        }
        if (conflicts > 0) {
            notes.add(Problem.warning(
                    place,
                    say("Tiles that were changed both here and in Tiled: {0}.", conflicts),
                    say("Tiled's change is the one that is kept.")));
        }
        return merged;
    }

    /** How many cells that were painted here a map that has shrunk in Tiled no longer has. */
    private static int paintedOutside(TerrainGrid merged, TerrainGrid own, TerrainGrid earlier, TileEdits.Cell shift) {
        int count = 0;
        for (int y = 0; y < own.height; y++) {
            for (int x = 0; x < own.width; x++) {
                if (merged.at(x + shift.x(), y + shift.y()) == null
                        && !Objects.equals(own.at(x, y), earlier.at(x, y))) {
                    count++;
                }
            }
        }
        return count;
    }
}
