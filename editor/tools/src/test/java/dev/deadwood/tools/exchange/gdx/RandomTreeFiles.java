package dev.deadwood.tools.exchange.gdx;

import dev.deadwood.tools.exchange.ScriptedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Writes random files with every task of gdx-ai that draws no random numbers. */
final class RandomTreeFiles {
    private static final String IMPORTS =
            "import act:\"%s\" ask?:\"%s\"\n".formatted(LibraryRun.Act.class.getName(), LibraryRun.Ask.class.getName());

    private static final List<String> BRANCHES = List.of(
            "sequence",
            "selector",
            "dynamicGuardSelector",
            "dynamicGuardSelector",
            "parallel",
            "parallel policy:\"selector\"");
    private static final List<String> DECORATORS = List.of(
            "alwaysFail",
            "alwaysSucceed",
            "invert",
            "repeat",
            "repeat times:1",
            "repeat times:3",
            "untilFail",
            "untilSuccess");
    private static final List<String> LEAVES = List.of("success", "failure", "wait seconds:0", "wait seconds:0.25");

    private final Random random;
    private final String step;
    private final StringBuilder text = new StringBuilder();
    private final List<String> subtrees = new ArrayList<>();
    private final List<String> guardSubtrees = new ArrayList<>();
    private int leaves;

    RandomTreeFiles(Random random) {
        this.random = random;
        step = pick(List.of(" ", "  ", "\t", "    "));
    }

    /** Writes two files, and returns the one that may include the other. */
    Path write(Path folder) throws IOException {
        text.append(IMPORTS).append("root\n");
        task(1, 2, "");
        Files.writeString(folder.resolve("other.tree"), text);

        text.setLength(0);
        text.append(IMPORTS).append("subtree name:\"both?\"\n");
        line(1, "sequence");
        line(2, leaf("ask?", "SSF"));
        line(2, leaf("ask?", "SSF"));
        guardSubtrees.add("$both?");
        text.append("\nsubtree name:\"part\" # a comment\n");
        task(1, 2, "");
        subtrees.addAll(List.of("$part", "include subtree:\"other.tree\" lazy:true", "include subtree:\"other.tree\""));
        text.append("root\n");
        task(1, 4, "");
        return Files.writeString(folder.resolve("main.tree"), text);
    }

    private void task(int level, int depth, String guards) {
        int choice = depth == 0 ? 0 : random.nextInt(level == 1 ? 2 : 0, 12);
        if (choice < 2) {
            String leaf = leaf();
            // gdx-ai 1.8.2 loses the guards of an include that is not lazy.
            line(level, leaf.endsWith(".tree\"") ? leaf : guards + leaf);
        } else if (choice < 8) {
            String branch = pick(BRANCHES);
            line(level, guards + branch);
            for (int children = 1 + random.nextInt(3); children > 0; children--) {
                task(level + 1, depth - 1, guards(branch.startsWith("dynamic") ? 0.7 : 0.2));
            }
        } else {
            line(level, guards + pick(DECORATORS));
            task(level + 1, depth - 1, guards(0.2));
        }
    }

    private String leaf() {
        return switch (random.nextInt(8)) {
            case 0 -> pick(LEAVES);
            case 1 -> leaf("ask?", "SF");
            case 2 -> subtrees.isEmpty() ? "success" : pick(subtrees);
            default -> leaf("act", "SSFRR");
        };
    }

    private String leaf(String task, String letters) {
        return "%s name:\"l%d\" script:\"%s\"".formatted(task, leaves++, ScriptedRun.script(random, letters));
    }

    private String guards(double chance) {
        if (random.nextDouble() >= chance) {
            return "";
        }
        boolean isSubtree = !guardSubtrees.isEmpty() && random.nextInt(5) == 0;
        return "(" + (isSubtree ? pick(guardSubtrees) : leaf("ask?", "SSF")) + ") " + guards(0.2);
    }

    private void line(int level, String content) {
        text.append(step.repeat(level)).append(content).append('\n');
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
