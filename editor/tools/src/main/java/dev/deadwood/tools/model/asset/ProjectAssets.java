package dev.deadwood.tools.model.asset;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.world.plan.WorldSchema;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The pictures and sounds that one version of a project uses. Immutable. Whatever has no usable picture is left out.
 *
 * @param creatures by name, as are the items
 * @param effects by asset, as are the sounds
 * @param sceneries by the world's name
 * @param problems warnings about the files and fields that cannot be used
 */
public record ProjectAssets(
        Map<String, Sprite> creatures,
        Map<String, Sprite> items,
        Map<String, Sprite> effects,
        Map<String, Sound> sounds,
        Map<String, Scenery> sceneries,
        List<Problem> problems) {
    public static final ProjectAssets NONE =
            new ProjectAssets(Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), List.of());

    /** Reads them once. An {@link AssetLoader} follows a project that is being edited. */
    public static ProjectAssets load(SourceProject project, Path folder) {
        return new AssetLoader(folder).load(project);
    }

    /** The scenery of a world, or of the world in which a scenario runs. */
    public Optional<Scenery> sceneryOf(SourceFile file) {
        String world =
                file.kind().equals(WorldSchema.KIND) ? file.name() : file.json().text("world");
        return Optional.ofNullable(sceneries.get(world)).filter(Scenery::isVisible);
    }
}
