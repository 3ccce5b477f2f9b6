package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Theme;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.creatures.verb.LifeVocabulary;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.form.FormValues;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.util.StringConverter;
import org.controlsfx.control.CheckListView;
import org.controlsfx.control.PopOver;
import org.controlsfx.control.SearchableComboBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The editors that offer a field's options. The options follow the project while the control stays. */
final class ChoiceEditors {
    private ChoiceEditors() {}

    /** One of the options. A long list is searched by typing. */
    static Editor closed(FieldBinding field) {
        boolean builtIn = field.shape() instanceof Shape.Value value
                && (!Lexer.isName(value.type().toString()) || value.type().equals(LifeVocabulary.DIFFICULTY));
        ComboBox<String> box = field.row.needsSearch() ? new SearchableComboBox<>() : new ComboBox<>();
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable String value) {
                if (value == null || value.isEmpty()) {
                    return tr("(none)");
                }
                return builtIn ? Texts.template(value) : field.row.options().getOrDefault(value, value);
            }

            @Override
            public String fromString(String text) {
                return text;
            }
        });
        box.setPromptText(tr("Choose…"));
        return combo(
                field, box, !field.row.field().required() && field.row.field().preset() == null);
    }

    /** A key or a tag is picked, or a new one is named. */
    static Editor open(FieldBinding field) {
        ComboBox<String> box = new ComboBox<>();
        box.setEditable(true);
        box.setPromptText(tr("Pick or type"));
        box.addEventHandler(PendingText.COMMIT, event -> box.commitValue());
        return combo(field, box, false);
    }

    /** Any number of names: typed with commas between, or ticked in a list of those in use. */
    static Editor tags(FieldBinding field) {
        Button pick = Controls.identified(
                "pick-" + field.row.at().last(),
                Controls.flat(new Button(), MaterialDesignT.TAG_MULTIPLE_OUTLINE, tr("Choose from those in use")));
        pick.setOnAction(event -> {
            PendingText.commit(pick.getScene());
            showTicks(field, pick);
        });
        return TextEditor.line(field, pick);
    }

    private static void showTicks(FieldBinding field, Node owner) {
        CheckListView<String> list = Controls.styled(
                new CheckListView<>(
                        FXCollections.observableArrayList(field.row.options().keySet())),
                "plain-list",
                "tick-list");
        list.setPrefSize(200, Math.min(12, list.getItems().size()) * 24 + 4);
        ticked(field).stream().filter(list.getItems()::contains).forEach(list.getCheckModel()::check);
        for (String name : list.getItems()) {
            list.getItemBooleanProperty(name).subscribe((old, on) -> {
                List<String> names = new ArrayList<>(ticked(field));
                names.remove(name);
                if (on) {
                    names.add(name);
                }
                field.set(
                        names.isEmpty()
                                ? null
                                : Json.of(names.stream().map(Json::of).toList()));
            });
        }
        PopOver popOver = Theme.popOver(list);
        popOver.setArrowLocation(PopOver.ArrowLocation.TOP_RIGHT);
        popOver.show(owner, -8);
    }

    private static List<String> ticked(FieldBinding field) {
        return Json.Obj.EMPTY.with("names", field.effective()).texts("names");
    }

    private static Editor combo(FieldBinding field, ComboBox<String> box, boolean offersNone) {
        box.setMaxWidth(Double.MAX_VALUE);
        box.setMinWidth(0);
        box.setPrefWidth(60);
        box.setVisibleRowCount(14);
        Combo editor = new Combo(field, box, offersNone);
        box.valueProperty().subscribe((old, now) -> editor.enter());
        box.showingProperty().subscribe((old, now) -> editor.enter());
        return editor;
    }

    /** Keeps a combo box and its field in step. */
    private static final class Combo implements Editor {
        private final FieldBinding field;
        private final ComboBox<String> box;
        private final boolean offersNone;
        private boolean refreshing;

        Combo(FieldBinding field, ComboBox<String> box, boolean offersNone) {
            this.field = field;
            this.box = box;
            this.offersNone = offersNone;
        }

        @Override
        public Node control() {
            return box;
        }

        @Override
        public void refresh() {
            if (box.isShowing()) {
                return;
            }
            refreshing = true;
            List<String> items = new ArrayList<>(field.row.options().keySet());
            if (offersNone) {
                items.add(0, "");
            }
            if (!box.isEditable() && !current().isEmpty() && !items.contains(current())) {
                // A name that nothing has is still shown, beside its problem.
                items.add(current());
            }
            if (!items.equals(box.getItems())) {
                // A searchable box fails if its list changes in place.
                box.setValue(null);
                box.setItems(FXCollections.observableArrayList(items));
            }
            box.setValue(current().isEmpty() && !offersNone ? null : current());
            refreshing = false;
        }

        /** While the list is open, the arrow keys only browse it. A search with no match leaves no value, and changes nothing. */
        void enter() {
            String picked = box.getValue();
            if (refreshing || box.isShowing()) {
                return;
            }
            if (picked == null) {
                Platform.runLater(this::refresh);
            } else if (!picked.strip().equals(current())) {
                field.set(picked.isBlank() ? null : Json.of(picked.strip()));
            }
        }

        private String current() {
            return FormValues.show(field.effective(), field.shape());
        }
    }
}
