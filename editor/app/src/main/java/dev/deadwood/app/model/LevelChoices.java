package dev.deadwood.app.model;

import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.tiled.LevelImport;
import dev.deadwood.tools.exchange.tiled.Terrain;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Which layers of a Tiled map give which terrain, while the designer is choosing. */
public final class LevelChoices {
    public final LevelImport level;

    /** What the map becomes with the choices so far. It stays as it was if they are refused. */
    public final ObjectProperty<LevelImport.Preview> preview = new SimpleObjectProperty<>();

    /** The terrain of each layer, from the bottom up. */
    public final ObjectProperty<Map<String, Terrain>> chosen = new SimpleObjectProperty<>();

    LevelChoices(LevelImport level) {
        this.level = level;
        chosen.set(level.layers());
        preview.set(level.preview(chosen.get()));
    }

    /** Makes these the layers of a terrain. A layer has only one, so it leaves any other. */
    public void choose(Terrain terrain, Collection<String> layers) {
        Map<String, Terrain> next = new LinkedHashMap<>(chosen.get());
        next.replaceAll((layer, before) -> before == terrain ? Terrain.NONE : before);
        layers.forEach(layer -> next.put(layer, terrain));
        if (next.equals(chosen.get())) {
            return;
        }
        chosen.set(next);
        try {
            preview.set(level.preview(next));
        } catch (ProblemException tooComplex) {
            // Importing with these choices says why.
        }
    }
}
