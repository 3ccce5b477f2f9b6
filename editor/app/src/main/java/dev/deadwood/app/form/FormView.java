package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.form.FormEdits;
import dev.deadwood.tools.model.form.FormRow;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Shows a form's rows. Given rows like those it has, it keeps their controls, and so the focus and what is being typed. */
public final class FormView extends VBox {
    private final ProjectModel model;
    private final Dialogs dialogs;
    private final boolean roomy;

    /** The parts that have been opened or closed by hand. */
    private final Map<Pointer, Boolean> opened = new HashMap<>();

    private Map<List<Object>, Node> views = new LinkedHashMap<>();
    private String path = "";
    private Object subject = "";
    private List<FormRow> rows = List.of();

    /** A {@code roomy} form shows every field's help; another, only that of arguments. */
    public FormView(ProjectModel model, Dialogs dialogs, boolean roomy) {
        this.model = model;
        this.dialogs = dialogs;
        this.roomy = roomy;
        getStyleClass().add("form");
        // Entering one field can replace the next, as a key settles a value's type. A click on the old one is meant for
        // the new.
        addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                event -> Controls.selfAndAncestors(event.getTarget())
                        .filter(node -> node instanceof FieldView && node.getParent() == null)
                        .findFirst()
                        .ifPresent(gone -> Platform.runLater(() -> focusExactly(((FieldView) gone).field.row.at()))));
    }

    /** {@code newSubject} says what the form is about, since one place in a file holds different nodes over time. */
    public void show(String newPath, Object newSubject, List<FormRow> newRows) {
        Optional<Pointer> focused = fieldAround(
                        getScene() == null ? null : getScene().getFocusOwner())
                .filter(view -> newSubject.equals(subject))
                .map(view -> view.field.row.at());
        boolean sameSubject = path.equals(newPath) && subject.equals(newSubject);
        path = newPath;
        subject = newSubject;
        rows = newRows;
        Map<List<Object>, Node> old = views;
        views = new LinkedHashMap<>();
        Map<Object, Integer> seen = new HashMap<>();
        int hiddenBelow = Integer.MAX_VALUE;
        for (FormRow row : rows) {
            if (row.depth() > hiddenBelow) {
                continue;
            }
            boolean closed = row instanceof FormRow.Heading heading
                    && heading.removable() != null
                    && !opened.getOrDefault(heading.removable(), heading.startsOpen());
            hiddenBelow = closed ? row.depth() : Integer.MAX_VALUE;
            Object look;
            if (row instanceof FormRow.Value value) {
                look = value.look();
            } else if (row instanceof FormRow.Table table) {
                look = table.look();
            } else {
                look = row;
            }
            List<Object> key = List.of(look, closed, seen.merge(look, 1, Integer::sum));
            Node view = Optional.ofNullable(old.remove(key)).orElseGet(() -> indented(make(row, closed), row.depth()));
            if (view instanceof FieldView kept) {
                kept.rebind(path, (FormRow.Value) row, sameSubject);
            } else if (view instanceof TableForm kept) {
                kept.rebind(path, (FormRow.Table) row, sameSubject);
            }
            views.put(key, view);
        }
        old.values().stream().flatMap(FormView::fieldsIn).forEach(view -> view.field.retire());
        // Changed piece by piece, since taking a control out even for a moment would cost it the focus.
        List<Node> wanted = List.copyOf(views.values());
        getChildren().retainAll(new HashSet<>(wanted));
        for (int i = 0; i < wanted.size(); i++) {
            if (i >= getChildren().size() || getChildren().get(i) != wanted.get(i)) {
                getChildren().remove(wanted.get(i));
                getChildren().add(i, wanted.get(i));
            }
        }
        fields().toList().forEach(FieldView::refresh);
        focused.filter(at -> fieldAround(getScene().getFocusOwner()).isEmpty()).ifPresent(this::focusExactly);
    }

    public void focusFirst() {
        fields().findFirst().ifPresent(FieldView::focus);
    }

    /** Opens the parts around a field, and gives it the focus. Returns its view. */
    public Optional<Node> focus(Pointer at) {
        IntStream.rangeClosed(1, at.steps().size())
                .forEach(length -> opened.put(new Pointer(at.steps().subList(0, length)), true));
        show(path, subject, rows);
        /* A new table's cells are not in the scene until it has been styled. */
        applyCss();
        Optional<FieldView> found = fields().filter(
                        view -> view.field.row.at().holds(at) || at.holds(view.field.row.at()))
                .min(Comparator.comparing(view -> view.field.shape().equals(Shape.FLAG)));
        found.ifPresent(FieldView::focus);
        return found.map(view -> view);
    }

    private void focusExactly(Pointer at) {
        fields().filter(view -> view.field.row.at().equals(at)).findFirst().ifPresent(FieldView::focus);
    }

    private Optional<FieldView> fieldAround(@Nullable Node node) {
        return Controls.selfAndAncestors(node)
                .filter(FieldView.class::isInstance)
                .map(FieldView.class::cast)
                .filter(view -> fields().anyMatch(view::equals))
                .findFirst();
    }

    private Stream<FieldView> fields() {
        return views.values().stream().flatMap(FormView::fieldsIn);
    }

    private static Stream<FieldView> fieldsIn(Node view) {
        if (view instanceof TableForm table) {
            return table.fields();
        }
        return view instanceof FieldView field ? Stream.of(field) : Stream.empty();
    }

    private Node make(FormRow row, boolean closed) {
        if (row instanceof FormRow.Value value) {
            return new FieldView(
                    new FieldBinding(model, dialogs, path, value),
                    roomy || value.at().steps().contains("args") ? FieldView.Style.EXPLAINED : FieldView.Style.BRIEF);
        }
        if (row instanceof FormRow.Table table) {
            return new TableForm(table, cell -> new FieldBinding(model, dialogs, path, cell), this::remove);
        }
        if (row instanceof FormRow.Note note) {
            return Controls.paragraph(tr(note.text()), "help");
        }
        if (row instanceof FormRow.Add add) {
            Button button = Controls.identified(
                    "add-" + add.at().last(),
                    Controls.styled(Controls.button(tr(add.label()), () -> add(add)), Styles.SMALL));
            button.setGraphic(new FontIcon(MaterialDesignP.PLUS));
            return button;
        }
        FormRow.Heading heading = (FormRow.Heading) row;
        Pointer part = heading.removable();
        if (part == null) {
            return Controls.styled(new Label(tr(heading.title())), "form-heading");
        }
        Button toggle = Controls.styled(
                Controls.growing(Controls.button(tr(heading.title()), () -> {
                    opened.put(part, closed);
                    show(path, subject, rows);
                })),
                Styles.FLAT,
                "part-title");
        toggle.setGraphic(new FontIcon(closed ? MaterialDesignC.CHEVRON_RIGHT : MaterialDesignC.CHEVRON_DOWN));
        toggle.setMaxWidth(Double.MAX_VALUE);
        Button remove = Controls.iconButton(MaterialDesignT.TRASH_CAN_OUTLINE, tr("Remove"), () -> remove(part));
        remove.setFocusTraversable(true);
        return Controls.styled(Controls.line(toggle, remove), "part");
    }

    private void remove(Pointer part) {
        PendingText.commit(getScene());
        model.edit(say("Remove"), project -> Documents.change(project, path, json -> part.set(json, null)));
    }

    private void add(FormRow.Add row) {
        Optional<String> name = row.named()
                ? dialogs.askName(
                                tr("Name it"),
                                "",
                                List.of(),
                                typed -> FormEdits.add(model.project.get(), path, row, typed))
                        .map(Dialogs.Named::name)
                : model.project
                        .get()
                        .file(path)
                        .map(file -> String.valueOf(row.at().list(file.json()).size()));
        name.filter(key -> model.edit(row.label(), project -> FormEdits.add(project, path, row, key)))
                .ifPresent(key -> focus(row.at().at(key)));
    }

    private static Node indented(Node view, int depth) {
        VBox.setMargin(view, new Insets(0, 0, 0, 16.0 * depth));
        return view;
    }
}
