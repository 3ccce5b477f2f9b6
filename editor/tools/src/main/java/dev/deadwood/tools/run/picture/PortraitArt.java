package dev.deadwood.tools.run.picture;

import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.asset.Sheet;
import dev.deadwood.world.plan.Placement;
import dev.deadwood.world.sim.Body;
import java.util.List;
import java.util.Map;

/** Draws one creature or item by itself, around the origin, to fit a square of one unit. */
public final class PortraitArt {
    private PortraitArt() {}

    /** Draws one frame of a sheet whole, so that no animation is cut off. */
    public static void frame(Brush brush, Sheet sheet, int frame) {
        double longest = Math.max(sheet.frameWidth(), sheet.frameHeight());
        double width = sheet.frameWidth() / longest;
        double height = sheet.frameHeight() / longest;
        brush.picture(sheet.frame(frame), -width / 2, -height / 2, width, height);
    }

    /** Draws the built-in figure of a creature's or an item's file. */
    public static void figure(Brush brush, SourceProject project, SourceFile file) {
        Source source = file.source();
        if (source == null) {
            return;
        }
        if (file.kind().equals(FileFormat.ITEM)) {
            ItemType item = ItemSchema.read(file.name(), source);
            brush.at(0, 0, 0.7, 0.7, () -> ItemArt.draw(brush, item, ProjectAssets.NONE, 0));
        } else if (file.kind().equals(FileFormat.CREATURE)) {
            Body body = Body.atStart(
                    new Placement(
                            0,
                            file.name(),
                            "",
                            new Point(0, 0),
                            new Point(0, 1),
                            "",
                            "",
                            Map.of(),
                            Map.of(),
                            List.of()),
                    project.library());
            double size = FigureArt.isLong(body.creature().look().figure()) ? 0.5 : 0.8;
            brush.at(0, size / 2, size, size, () -> {
                brush.oval(0, 0, 0.4, 0.08, Colours.SHADOW);
                new FigureArt(brush, body, 0, 0, 0, item -> {}).draw();
            });
        }
    }
}
