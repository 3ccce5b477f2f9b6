package dev.deadwood.tools.model.workingcopy;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.compile.node.WaitUntil;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Canvases;
import dev.deadwood.tools.model.edit.Clip;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.EditResult;
import dev.deadwood.tools.model.edit.InsertionPoint;
import dev.deadwood.tools.model.edit.NewFiles;
import dev.deadwood.tools.model.edit.NodeEdits;
import dev.deadwood.tools.model.edit.NodePlacement;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.model.edit.StateMachineEdits;
import dev.deadwood.tools.model.edit.Subtrees;
import dev.deadwood.tools.model.form.FormEdits;
import dev.deadwood.tools.model.form.FormRow;
import dev.deadwood.tools.model.form.FormValues;
import dev.deadwood.tools.model.form.Forms;
import dev.deadwood.tools.model.reference.Renames;
import dev.deadwood.world.plan.WorldSchema;
import java.util.List;
import java.util.Random;

/** A designer who does anything that the editor offers, at random. */
final class RandomEdits {
    private static final List<String> TEXTS =
            List.of("", "1", "-2,5", "true", "target", "目标 < 3", "=x", "a \"quoted\"\nline", "3, 4", "../up");
    private static final Point SPARE = new Point(10, 300);

    private final Random random;
    private String clipboard =
            "{\"type\": \"fromAnotherTool\", \"id\": \"x\", \"args\": {\"deep\": {\"a\": [1, null]}}, \"studio\": 1.50}";

    RandomEdits(long seed) {
        random = new Random(seed);
    }

    SourceProject next(SourceProject project) {
        SourceFile file = any(project.files());
        String name = "名" + random.nextInt(50);
        return switch (random.nextInt(12)) {
            case 0 -> fill(project, file.path(), Forms.ofFile(project, file.path()));
            case 1 -> FileFormat.SETTINGS.equals(file.kind()) ? project : Renames.file(project, file.path(), name);
            case 2 ->
                NewFiles.create(project, any(List.of(FileFormat.TREE, FileFormat.CREATURE, FileFormat.NODES)), name);
            case 3 ->
                PlacementEdits.placeInTheMiddle(
                        project,
                        any(project.files(WorldSchema.KIND)).path(),
                        any(project.files(FileFormat.CREATURE)).name());
            default ->
                editTree(new Draft(project, any(project.files(FileFormat.TREE)).path()), name);
        };
    }

    private SourceProject editTree(Draft draft, String name) {
        SourceProject project = draft.project();
        OutlineEntry entry = any(List.copyOf(draft.outline().entries()));
        return switch (random.nextInt(8)) {
            case 0 -> fill(project, draft.path(), Forms.ofItem(draft, entry.item()));
            case 1 ->
                random.nextBoolean() && Subtrees.canExtract(draft, entry)
                        ? Subtrees.extract(draft, entry, name)
                        : Renames.key(
                                project,
                                draft.path(),
                                any(draft.outline().tree().keys()).name(),
                                name);
            default ->
                Documents.change(
                        project,
                        draft.path(),
                        json -> Canvases.claim(
                                draft.outline(), reshape(draft, entry, name).json(), null));
        };
    }

    private EditResult reshape(Draft draft, OutlineEntry entry, String name) {
        OutlineEntry other = any(List.copyOf(draft.outline().entries()));
        InsertionPoint insertionPoint = any(List.of(
                InsertionPoint.under(other),
                InsertionPoint.before(other),
                InsertionPoint.after(other),
                InsertionPoint.loose(SPARE),
                InsertionPoint.ROOT,
                InsertionPoint.in(other, other.isState() ? Role.ON_EXIT : Role.CHILD)));
        NodeType type = any(List.copyOf(draft.types()));
        List<Selectable> items = List.of(entry.item(), other.item());
        return switch (random.nextInt(13)) {
            case 0, 1 -> NodePlacement.add(draft, insertionPoint, type.name());
            case 2 -> keepsEveryNode(draft, NodePlacement.move(draft, List.of(entry), insertionPoint));
            case 3 ->
                keepsEveryNode(
                        draft,
                        NodePlacement.shift(draft, draft.outline().topmost(items), random.nextBoolean() ? 1 : -1));
            case 4 -> NodePlacement.delete(draft, List.of(entry.item()));
            case 5 -> keepsEveryNode(draft, NodeEdits.wrap(draft, List.of(entry), type));
            case 6 -> keepsEveryNode(draft, NodeEdits.changeType(draft, entry, type, SPARE));
            case 7 -> NodeEdits.toggleDisabled(draft, List.of(entry));
            case 8 ->
                random.nextBoolean()
                        ? NodeEdits.addComment(draft, SPARE, any(TEXTS))
                        : NodeEdits.addKey(draft, name, "point");
            case 9 ->
                Subtrees.inline(
                        draft,
                        any(draft.outline().entries().stream()
                                .filter(each -> each.is(Subtree.TYPE))
                                .toList()));
            case 10 -> {
                OutlineEntry state = any(draft.outline().entries().stream()
                        .filter(OutlineEntry::isState)
                        .toList());
                yield StateMachineEdits.connect(draft, state, any(state.parent().children()));
            }
            default -> {
                String pasted = clipboard;
                clipboard = Clip.copy(draft, items);
                yield Clip.paste(draft, pasted, insertionPoint, SPARE);
            }
        };
    }

    /** Only the bare idle that holds an empty place may vanish. */
    private static EditResult keepsEveryNode(Draft before, EditResult edited) {
        assertThat(new Outline(edited.json()).entries())
                .map(OutlineEntry::handle)
                .containsAll(before.outline().entries().stream()
                        .filter(entry -> !entry.is(WaitUntil.IDLE))
                        .map(OutlineEntry::handle)
                        .toList());
        return edited;
    }

    private SourceProject fill(SourceProject project, String path, List<FormRow> rows) {
        FormRow row = any(rows);
        if (row instanceof FormRow.Value field) {
            String text = field.options().isEmpty()
                    ? any(TEXTS)
                    : any(List.copyOf(field.options().keySet()));
            return FormEdits.set(
                    project, path, field, FormValues.read(text, field.field().shape(), false));
        }
        return row instanceof FormRow.Add add ? FormEdits.add(project, path, add, "extra") : project;
    }

    private <T> T any(List<T> options) {
        if (options.isEmpty()) {
            throw new EditRefusedException(say("Nothing to pick."));
        }
        return options.get(random.nextInt(options.size()));
    }
}
