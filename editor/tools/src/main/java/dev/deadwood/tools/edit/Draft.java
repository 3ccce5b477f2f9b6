package dev.deadwood.tools.edit;

import dev.deadwood.core.declaration.NodeContext;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.expression.Lexer;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.tree.TreeNode;
import dev.deadwood.tools.document.Entry;
import dev.deadwood.tools.document.Outline;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A tree file that is about to be edited, with the project around it. */
public record Draft(Project project, String path, Outline outline) {
    public Draft(Project project, String path) {
        this(
                project,
                path,
                new Outline(project.file(path).map(ProjectFile::json).orElse(Json.Obj.EMPTY)));
    }

    public Json.Obj json() {
        return outline.json();
    }

    public ProjectFile file() {
        return ProjectFile.of(path, FileKind.TREE, json());
    }

    /** The same file, part of the way through an edit. */
    public Draft with(Json.Obj changed) {
        return new Draft(project, path, new Outline(changed));
    }

    public Optional<NodeType> type(String name) {
        return Optional.ofNullable(project.library().vocabulary().nodes().get(name));
    }

    public Optional<NodeType> type(Entry entry) {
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
    public int capacity(Entry entry) {
        return type(entry).map(type -> type.family().maxChildren()).orElse(Integer.MAX_VALUE);
    }

    /** Whether a key's name would clash with another key, a variable, a constant or a formula. */
    public boolean isTaken(String key) {
        return json().object("blackboard").get(key) != null
                || project.library().vocabulary().terms().names().contains(key)
                || !Lexer.isName(key)
                || key.equals("tree");
    }
}
