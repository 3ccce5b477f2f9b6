package dev.deadwood.tools.workspace;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.document.Documents;
import dev.deadwood.tools.document.Entry;
import dev.deadwood.tools.document.Item;
import dev.deadwood.tools.document.Outline;
import dev.deadwood.tools.document.Refusal;
import dev.deadwood.tools.document.Role;
import dev.deadwood.tools.edit.Arranging;
import dev.deadwood.tools.edit.Canvases;
import dev.deadwood.tools.edit.Clip;
import dev.deadwood.tools.edit.Draft;
import dev.deadwood.tools.edit.Edited;
import dev.deadwood.tools.edit.Machines;
import dev.deadwood.tools.edit.NewFiles;
import dev.deadwood.tools.edit.Placing;
import dev.deadwood.tools.edit.Reshaping;
import dev.deadwood.tools.edit.Socket;
import dev.deadwood.tools.edit.Subtrees;
import dev.deadwood.tools.form.FormEdits;
import dev.deadwood.tools.form.FormValues;
import dev.deadwood.tools.form.Forms;
import dev.deadwood.tools.form.Row;
import dev.deadwood.tools.reference.Renames;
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

    Project next(Project project) {
        ProjectFile file = any(project.files());
        String name = "名" + random.nextInt(50);
        return switch (random.nextInt(12)) {
            case 0 -> fill(project, file.path(), Forms.ofFile(project, file.path()));
            case 1 -> FileKind.SETTINGS.equals(file.kind()) ? project : Renames.file(project, file.path(), name);
            case 2 -> NewFiles.create(project, any(List.of(FileKind.TREE, FileKind.CREATURE, FileKind.NODES)), name);
            case 3 ->
                Arranging.placeInTheMiddle(
                        project,
                        any(project.files(WorldSchema.KIND)).path(),
                        any(project.files(FileKind.CREATURE)).name());
            default ->
                editTree(new Draft(project, any(project.files(FileKind.TREE)).path()), name);
        };
    }

    private Project editTree(Draft draft, String name) {
        Project project = draft.project();
        Entry entry = any(List.copyOf(draft.outline().entries()));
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

    private Edited reshape(Draft draft, Entry entry, String name) {
        Entry other = any(List.copyOf(draft.outline().entries()));
        Socket socket = any(List.of(
                Socket.under(other),
                Socket.before(other),
                Socket.after(other),
                Socket.loose(SPARE),
                Socket.ROOT,
                Socket.in(other, other.isState() ? Role.ON_EXIT : Role.CHILD)));
        NodeType type = any(List.copyOf(draft.types()));
        List<Item> items = List.of(entry.item(), other.item());
        return switch (random.nextInt(13)) {
            case 0, 1 -> Placing.add(draft, socket, type.name());
            case 2 -> keepsEveryNode(draft, Placing.move(draft, List.of(entry), socket));
            case 3 ->
                keepsEveryNode(
                        draft, Placing.shift(draft, draft.outline().topmost(items), random.nextBoolean() ? 1 : -1));
            case 4 -> Placing.delete(draft, List.of(entry.item()));
            case 5 -> keepsEveryNode(draft, Reshaping.wrap(draft, List.of(entry), type));
            case 6 -> keepsEveryNode(draft, Reshaping.changeType(draft, entry, type, SPARE));
            case 7 -> Reshaping.toggleDisabled(draft, List.of(entry));
            case 8 ->
                random.nextBoolean()
                        ? Reshaping.addComment(draft, SPARE, any(TEXTS))
                        : Reshaping.addKey(draft, name, "point");
            case 9 ->
                Subtrees.inline(
                        draft,
                        any(draft.outline().entries().stream()
                                .filter(each -> each.is("subtree"))
                                .toList()));
            case 10 -> {
                Entry state = any(draft.outline().entries().stream()
                        .filter(Entry::isState)
                        .toList());
                yield Machines.connect(draft, state, any(state.parent().children()));
            }
            default -> {
                String pasted = clipboard;
                clipboard = Clip.copy(draft, items);
                yield Clip.paste(draft, pasted, socket, SPARE);
            }
        };
    }

    /** Only the bare idle that holds an empty place may vanish. */
    private static Edited keepsEveryNode(Draft before, Edited edited) {
        assertThat(new Outline(edited.json()).entries())
                .map(Entry::handle)
                .containsAll(before.outline().entries().stream()
                        .filter(entry -> !entry.is("idle"))
                        .map(Entry::handle)
                        .toList());
        return edited;
    }

    private Project fill(Project project, String path, List<Row> rows) {
        Row row = any(rows);
        if (row instanceof Row.Value field) {
            String text = field.options().isEmpty()
                    ? any(TEXTS)
                    : any(List.copyOf(field.options().keySet()));
            return FormEdits.set(
                    project, path, field, FormValues.read(text, field.field().shape(), false));
        }
        return row instanceof Row.Add add ? FormEdits.add(project, path, add, "extra") : project;
    }

    private <T> T any(List<T> options) {
        if (options.isEmpty()) {
            throw new Refusal(say("Nothing to pick."));
        }
        return options.get(random.nextInt(options.size()));
    }
}
