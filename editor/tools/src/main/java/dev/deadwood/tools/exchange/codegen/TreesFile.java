package dev.deadwood.tools.exchange.codegen;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.generate.Dialect;
import dev.deadwood.core.internal.generate.PrintedTree;
import dev.deadwood.core.internal.generate.TreePrinter;
import dev.deadwood.core.internal.program.Fingerprint;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.ProgramData;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.UnaryOperator;

/** One language's file with the generated code of all trees. */
interface TreesFile {
    /**
     * One tree of the file.
     *
     * @param literal its name, as a literal of any of the languages
     * @param number tells its classes or functions from those of other trees
     * @param code empty if the tree is too large, and is left to the interpreter
     */
    record Entry(String literal, int number, int fingerprint, Optional<PrintedTree> code) {}

    /** Where the file goes. */
    String path();

    Dialect dialect();

    /** The whole file. */
    String file(List<Entry> trees);

    default String write(SortedMap<String, ProgramData> trees) {
        List<Entry> entries = new ArrayList<>();
        trees.forEach((name, program) -> {
            NodeData root = requireNonNull(program.root());
            entries.add(new Entry(
                    GameDeclarations.literal(name),
                    entries.size(),
                    Fingerprint.of(root),
                    TreePrinter.print(root, UnaryOperator.identity(), dialect())));
        });
        return file(entries);
    }
}
