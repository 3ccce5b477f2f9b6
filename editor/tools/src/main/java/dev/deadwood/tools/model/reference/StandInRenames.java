package dev.deadwood.tools.model.reference;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.util.List;

/** Keeps a stand-in in step with the arguments of what it stands in for, which it knows by their names. */
public final class StandInRenames {
    private StandInRenames() {}

    /** Renames the key that receives an argument of a node type. A tree that stands in for other types too is left as it is. */
    public static SourceProject nodeArgument(SourceProject project, String nodeType, String from, String to) {
        String tree = project.library()
                .vocabulary()
                .node(nodeType)
                .map(type -> type.standIn().tree())
                .orElse("");
        SourceFile file = project.find(FileFormat.TREE, tree).orElse(null);
        if (file == null
                || BuiltInTrees.NAMES.contains(tree)
                || typesUsing(project, tree, from).size() != 1) {
            return project;
        }
        Tree keys = new Tree(file.json());
        boolean follows = keys.key(from).isPresent() && keys.key(to).isEmpty();
        return follows ? Renames.keyAndMentions(project, file, from, to) : project;
    }

    /** The expression of a function's stand-in, with an argument renamed. */
    public static String functionArgument(String expression, String from, String to) {
        List<Token> tokens = Lexer.tokens(expression);
        StringBuilder renamed = new StringBuilder(expression);
        for (int i = tokens.size() - 2; i >= 0; i--) {
            Token token = tokens.get(i);
            boolean isProperty = i > 0 && tokens.get(i - 1).is(".");
            if (token.kind() == Token.Kind.NAME
                    && token.text().equals(from)
                    && !isProperty
                    && !tokens.get(i + 1).is("(")) {
                renamed.replace(token.start(), token.end(), to);
            }
        }
        return renamed.toString();
    }

    /** Refuses to rename a key that has an argument's name, unless to another's. That argument is the game's, and is renamed where it is declared. */
    static void checkKey(SourceProject project, String tree, String from, String to) {
        List<NodeType> types = typesUsing(project, tree, from);
        if (!types.isEmpty() && typesUsing(project, tree, to).isEmpty()) {
            throw new EditRefusedException(say(
                    "`{0}` is an argument of `{1}`, for which this tree stands in. Rename it where that is declared.",
                    from, types.get(0).name()));
        }
    }

    /** The node types that have this argument, and this tree as their stand-in. */
    private static List<NodeType> typesUsing(SourceProject project, String tree, String argument) {
        return project.library().vocabulary().nodes().values().stream()
                .filter(type -> type.standIn().tree().equals(tree)
                        && new Shape.Group(type.arguments()).field(argument).isPresent())
                .toList();
    }
}
