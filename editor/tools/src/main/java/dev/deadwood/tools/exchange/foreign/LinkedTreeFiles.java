package dev.deadwood.tools.exchange.foreign;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.tools.model.disk.FileNames;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The files of one format in an import: those that were given, and those that they name as subtrees. */
public final class LinkedTreeFiles {
    private final List<String> endings;
    private final Function<Path, ForeignTree> reader;
    private final Map<Path, ForeignTree> trees = new LinkedHashMap<>();

    /** {@code reader} reads a file and returns its main tree. It must not follow links itself. */
    public LinkedTreeFiles(List<String> endings, Function<Path, ForeignTree> reader) {
        this.endings = endings;
        this.reader = reader;
    }

    /** Reads a file, unless that has been done. */
    public ForeignTree read(Path file) {
        return trees.computeIfAbsent(file.toAbsolutePath().normalize(), any -> reader.apply(file));
    }

    /** Makes a node of {@code file} run the tree at a path. If there is none, the node is left as the game's own. */
    public void link(ForeignNode node, Path file, String path, Problems notes) {
        String name = path.replaceFirst("(?s).*[/\\\\]", "");
        node.callee = ForeignFiles.findNamedIn(file, path)
                .filter(found -> endings.contains(FileNames.endingOf(found)))
                .or(() -> trees.keySet().stream()
                        .filter(given -> FileNames.nameOf(given).equals(name))
                        .findFirst())
                .map(this::read)
                .orElse(null);
        if (node.callee == null) {
            node.label = path;
            node.lose(
                    notes,
                    say("The subtree `{0}` is in none of these files.", path),
                    say("Import it together with this one. For now the node is declared as the game's own."));
        }
    }
}
