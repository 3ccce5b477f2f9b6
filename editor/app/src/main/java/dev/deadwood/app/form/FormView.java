package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.form.FormEdits;
import dev.deadwood.tools.model.form.FormFolds;
import dev.deadwood.tools.model.form.FormRow;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows a form's rows. Given rows like those it has, it keeps their controls, and so the focus and what is being typed. */
public final class FormView extends VBox {
    private final ProjectModel model;
    private final Dialogs dialogs;
    /** The text that the fields are searched for. */
    final StringProperty search = new SimpleStringProperty("");

    private final FormFolds folds = new FormFolds(Texts::template);
    private final Label noMatch = Controls.paragraph(tr("No field matches."), "help", "form-note");

    private Map<List<Object>, Node> views = new LinkedHashMap<>();
    private String path = "";
    private Object subject = "";
    private List<FormRow> rows = List.of();

    public FormView(ProjectModel model, Dialogs dialogs) {
        this.model = model;
        this.dialogs = dialogs;
        search.subscribe((old, now) -> show(path, subject, rows));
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
        if (!sameSubject) {
            folds.newSubject();
        }
        Set<String> troubled = FormFolds.groupsAround(
                rows,
                model.problemsIn(path)
                        .filter(Problem::isError)
                        .map(problem -> Pointer.parse(problem.place().pointer()))
                        .filter(at -> !at.equals(Pointer.TOP))
                        .toList());
        Map<List<Object>, Node> old = views;
        views = new LinkedHashMap<>();
        Map<Object, Integer> seen = new HashMap<>();
        for (FormRow row : folds.shown(rows, search.get())) {
            Object look = lookOf(row);
            List<Object> key = List.of(look, seen.merge(look, 1, Integer::sum));
            Node view = Optional.ofNullable(old.remove(key)).orElseGet(() -> make(row));
            if (view instanceof FieldView kept) {
                kept.rebind(path, (FormRow.Value) row, sameSubject);
            } else if (view instanceof TableForm kept) {
                kept.rebind(path, (FormRow.Table) row, sameSubject);
            } else if (view instanceof HeadingView kept && row instanceof FormRow.Heading heading) {
                kept.show(heading, folds.isOpen(heading) || !search.get().isBlank(), troubled.contains(heading.key()));
            }
            views.put(key, view);
        }
        old.values().stream().flatMap(FormView::fieldsIn).forEach(view -> view.field.retire());
        // Changed piece by piece, since taking a control out even for a moment would cost it the focus.
        List<Node> wanted = views.isEmpty() && !rows.isEmpty() ? List.of(noMatch) : List.copyOf(views.values());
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
        folds.reveal(rows, at);
        search.set("");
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

    /** What decides a row's controls. */
    private static Object lookOf(FormRow row) {
        if (row instanceof FormRow.Value value) {
            return value.look();
        }
        if (row instanceof FormRow.Table table) {
            return table.look();
        }
        return row instanceof FormRow.Heading heading ? List.of(heading.key(), heading.depth()) : row;
    }

    private Node make(FormRow row) {
        if (row instanceof FormRow.Value value) {
            return new FieldView(new FieldBinding(model, dialogs, path, value), false);
        }
        if (row instanceof FormRow.Heading heading) {
            return new HeadingView(heading, this::fold, this::remove);
        }
        Node view;
        if (row instanceof FormRow.Table table) {
            view = new TableForm(table, cell -> new FieldBinding(model, dialogs, path, cell), this::remove);
        } else if (row instanceof FormRow.Plot plot) {
            view = new PlotView(plot);
        } else if (row instanceof FormRow.Add add) {
            Button button = Controls.styled(Controls.button(tr(add.label()), () -> add(add)), Styles.FLAT, "add-row");
            button.setGraphic(new FontIcon(MaterialDesignP.PLUS));
            view = Controls.identified("add-" + add.at().last(), button);
        } else {
            view = Controls.paragraph(tr(((FormRow.Note) row).text()), "help", "form-note");
        }
        VBox.setMargin(view, new Insets(0, 0, 0, FieldView.INDENT * row.depth()));
        return view;
    }

    private void fold(FormRow.Heading heading) {
        folds.toggle(heading);
        show(path, subject, rows);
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
}
