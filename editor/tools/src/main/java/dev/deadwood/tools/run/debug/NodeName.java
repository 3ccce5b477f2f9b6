package dev.deadwood.tools.run.debug;

import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.program.NodeSource;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeDebugInfo;
import dev.deadwood.tools.model.document.LibraryTree;
import dev.deadwood.tools.model.document.NodeText;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the debugger calls a node: the title of its card. It holds nothing of the program, so a history can keep it. */
public final class NodeName {
    private final String label;
    private final NodeText text;
    /** Made when first needed, since most names that Why? records are never read. Threads that race make the same one. */
    private @Nullable String english;

    private NodeName(String label, NodeText text) {
        this.label = label;
        this.text = text;
    }

    static NodeName of(CompiledNode node) {
        NodeDebugInfo about = node.debugInfo();
        NodeSource source = about.source();
        // A state with no label is known by its id, on its card and in transitions.
        boolean byId = about.label().isBlank() && DeclaredType.isState(node);
        NodeText text = new NodeText(
                source.title(),
                about.isBuiltIn(),
                source.declaredArguments(),
                source.declaredArguments(),
                source.writtenArguments());
        return new NodeName(
                byId ? node.info().id() : about.label(), DeclaredType.isSubtree(node) ? ofSubtree(text) : text);
    }

    /** A node that runs a tree of the library has that tree's title. */
    private static NodeText ofSubtree(NodeText plain) {
        return LibraryTree.named(plain.given().text("tree"))
                .map(tree -> NodeText.of(Subtree.TYPE, tree.parameters(), plain.given()))
                .orElse(plain);
    }

    /** The name of a whole branch. A node with no label that only wraps another goes by that one's. */
    static NodeName ofBranch(CompiledNode top) {
        CompiledNode node = top;
        while (node.debugInfo().label().isBlank()
                && node.children().size() == 1
                && !DeclaredType.isSubtree(node)
                && !DeclaredType.isState(node)
                && !DeclaredType.isMachine(node)) {
            node = node.children().get(0);
        }
        return of(node);
    }

    /** As a value of a message, in which {@link DebugNames} adds no quotes to it. */
    Object unquoted() {
        return new Activity(null, this);
    }

    public boolean isLabel() {
        return !label.isBlank();
    }

    /** {@code translator} translates Deadwood's own texts. */
    public String text(UnaryOperator<String> translator) {
        return isLabel() ? label : text.title(translator).toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NodeName name && name.toString().equals(toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        String known = english;
        if (known == null) {
            known = text(UnaryOperator.identity());
            english = known;
        }
        return known;
    }
}
