package dev.deadwood.app.preview;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Theme;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.WorkaroundText;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.document.Pointer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** Lists each error that keeps part of the project out of the preview, with what it keeps out. */
final class WorkaroundList {
    private static final int MOST_ERRORS = 8;
    private static final int MOST_LINES = 30;

    private WorkaroundList() {}

    static void show(ProjectModel model, Node anchor) {
        VBox list = Controls.identified("workarounds", Controls.styled(new VBox(), "note"));
        ScrollPane scroller = Controls.styled(Controls.scrolling(list), "note-scroller");
        PopOver popOver = Theme.popOver(scroller);
        Map<Problem, List<String>> byCause = WorkaroundText.byCause(model.preview.workarounds.get());
        byCause.entrySet().stream().limit(MOST_ERRORS).forEach(entry -> {
            Problem cause = entry.getKey();
            Hyperlink place =
                    new Hyperlink(cause.place().file() + ":" + cause.place().line());
            place.setMnemonicParsing(false);
            place.setOnAction(event -> {
                popOver.hide();
                model.reveal(cause.place().file(), Pointer.parse(cause.place().pointer()));
            });
            list.getChildren()
                    .addAll(
                            place,
                            Controls.paragraph(tr(cause.message()) + " " + tr(cause.hint())),
                            Controls.paragraph(lines(entry.getValue()), "help"));
        });
        if (byCause.size() > MOST_ERRORS) {
            list.getChildren().add(Controls.paragraph(tr("The Problems tab lists the other errors."), "help"));
        }
        popOver.setArrowLocation(PopOver.ArrowLocation.RIGHT_CENTER);
        popOver.show(anchor);
    }

    private static String lines(List<String> all) {
        String first = all.stream().limit(MOST_LINES).collect(Collectors.joining("\n"));
        return all.size() > MOST_LINES ? tr("{0} and {1} more", first, all.size() - MOST_LINES) : first;
    }
}
