package dev.deadwood.tools.model.edit;

import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A tree file that is about to be edited, with the project around it. */
public record Draft(SourceProject project, String path, Outline outline) {
    public Draft(SourceProject project, String path) {
        this(project, path, new Outline(project.file(path).map(SourceFile::json).orElse(Json.Obj.EMPTY)));
    }

    public Json.Obj json() {
        return outline.json();
    }

    public SourceFile file() {
        return SourceFile.of(path, FileFormat.TREE, json());
    }

    /** The same file, part of the way through an edit. */
    public Draft with(Json.Obj changed) {
        return new Draft(project, path, new Outline(changed));
    }

    public Optional<NodeType> type(String name) {
        return Optional.ofNullable(project.library().vocabulary().nodes().get(name));
    }

    public Optional<NodeType> type(OutlineEntry entry) {
        return type(entry.node().type());
    }

    public Collection<NodeType> types() {
        return project.library().vocabulary().nodes().values();
    }

    /** The arguments that a node takes. */
    public List<Field> arguments(TreeNode node) {
        return type(node.type())
                .map(type -> type.argumentsOf(new NodeContext(node, outline.tree(), project.library())))
                .orElse(List.of());
    }

    /** The most children that a node may have. One of an unknown type may have any number. */
    public int capacity(OutlineEntry entry) {
        return type(entry).map(type -> type.family().maxChildren()).orElse(Integer.MAX_VALUE);
    }

    /** Whether a key's name would clash with another key, a variable, a constant or a formula. */
    public boolean isTaken(String key) {
        return json().object("blackboard").get(key) != null
                || project.library().vocabulary().projectNames().names().contains(key)
                || !Lexer.isName(key)
                || key.equals("tree");
    }
}
