package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.form.ExpressionHelp;
import dev.deadwood.tools.model.form.FormEdits;
import dev.deadwood.tools.model.form.FormRow;
import dev.deadwood.tools.model.workingcopy.UndoStep;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** One field of one file, as its control reads and writes it. */
final class FieldBinding {
    FormRow.Value row;

    /** Rises when it is turned to another place, for which whatever was being typed is not meant. */
    int generation;

    final StringProperty refusal = new SimpleStringProperty("");

    final ProjectModel model;
    final Dialogs dialogs;
    private String path;
    private boolean retired;
    private Optional<UndoStep> dragStep = Optional.empty();

    FieldBinding(ProjectModel model, Dialogs dialogs, String path, FormRow.Value row) {
        this.dialogs = dialogs;
        this.model = model;
        this.path = path;
        this.row = row;
    }

    void rebind(String newPath, FormRow.Value newRow) {
        path = newPath;
        row = newRow;
        generation++;
        refusal.set("");
    }

    String path() {
        return path;
    }

    /** Whether it holds an expression that has no = in front. */
    boolean isBareExpression() {
        return shape() instanceof Shape.Text sort && sort.isExpression();
    }

    Shape shape() {
        return row.field().shape();
    }

    /** The type that an expression here must have. */
    Type type() {
        if (shape() instanceof Shape.Value value) {
            return value.type();
        }
        return shape() == Shape.Text.FORMULA ? Type.ANY : Type.BOOL;
    }

    boolean allowsExpression() {
        return shape() instanceof Shape.Value value && value.computed();
    }

    /** What is written in the file; null if the field is left out. */
    @Nullable
    Json written() {
        return model.workingCopy()
                .project()
                .file(path)
                .map(file -> row.at().get(file.json()))
                .orElse(null);
    }

    /** What is written, or else the default. */
    @Nullable
    Json effective() {
        return Optional.ofNullable(written()).orElse(row.field().fallback());
    }

    ExpressionHelp help() {
        return ExpressionHelp.at(model.workingCopy().project(), path, row.at());
    }

    Optional<Problem> problem() {
        return model.problemsIn(path)
                .filter(problem -> Pointer.parse(problem.place().pointer()).equals(row.at()))
                .findFirst();
    }

    void set(@Nullable Json value) {
        write(() -> value, true);
    }

    /** Writes a value as one undoable step. If working it out or writing it is refused, that is shown and the result is false. */
    boolean write(Supplier<@Nullable Json> value, boolean mayBeLeft) {
        try {
            if (!retired) {
                model.workingCopy()
                        .edit(
                                say("Change {0}", row.label()),
                                project -> FormEdits.set(project, path, row, value.get()));
            }
            refusal.set("");
            return true;
        } catch (EditRefusedException refused) {
            refusal.set(tr(refused.reason()));
            if (mayBeLeft) {
                // Also in the status bar, since the click that entered the value may take this field away.
                model.refuse(refused.reason());
            }
            return false;
        }
    }

    /** Writes a value that a drag has reached. All that it writes until {@link #endDrag} is one undoable step. */
    void drag(@Nullable Json value) {
        if (retired) {
            return;
        }
        try {
            dragStep = model.workingCopy()
                    .amend(
                            dragStep,
                            say("Change {0}", row.label()),
                            project -> FormEdits.set(project, path, row, value));
            refusal.set("");
        } catch (EditRefusedException refused) {
            refusal.set(tr(refused.reason()));
        }
    }

    void endDrag() {
        dragStep = Optional.empty();
    }

    /** The unit of a number; empty if it has none. */
    String unit() {
        return shape() instanceof Shape.Value value ? value.unit() : "";
    }

    /** Stops writing: the row has left its form, and its place in the file may be something else's by now. */
    void retire() {
        retired = true;
    }
}
