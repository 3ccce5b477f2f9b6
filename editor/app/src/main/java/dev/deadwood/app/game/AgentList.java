package dev.deadwood.app.game;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.GameText;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.tools.run.debug.DebugFrame;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** A game's agents by name, with a box to search them. Choosing one watches it. */
final class AgentList extends VBox {
    private final TextField search = Controls.identified("agent-search", new TextField());
    private final ListView<Row> list = Controls.identified("agents", Controls.list(AgentList::view));

    private DebugFrame shown = DebugFrame.NOTHING;
    private boolean isFollowing;

    /** It has nothing that changes as an agent moves, so that the list is seldom made anew. */
    private record Row(int id, long gameId, String kind, String label) {}

    AgentList(ProjectModel model) {
        getStyleClass().add("agent-list");
        search.setPromptText(tr("Find an agent"));
        search.textProperty().subscribe((old, now) -> refresh(true));
        search.setOnAction(event -> list.getSelectionModel().selectFirst());
        list.setPlaceholder(Controls.paragraph(tr("No agents"), "help"));
        list.getSelectionModel().selectedItemProperty().subscribe((old, row) -> {
            if (row != null && !isFollowing) {
                shown.agents().find(row.id()).ifPresent(model.debug::inspect);
            }
        });
        getChildren().addAll(search, list);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing them whole on each frame would be slow.
    void show(DebugFrame frame) {
        if (frame != shown) {
            boolean hasTurned = frame.watched() != shown.watched();
            shown = frame;
            refresh(hasTurned);
        }
    }

    private void refresh(boolean selectsWatched) {
        List<Row> rows = GameText.search(shown.agents().all(), search.getText()).stream()
                .map(agent -> new Row(agent.id(), agent.gameId(), agent.kind(), agent.label()))
                .toList();
        boolean hasChanged = !rows.equals(list.getItems());
        if (!hasChanged && !selectsWatched) {
            return;
        }
        isFollowing = true;
        if (hasChanged) {
            list.getItems().setAll(rows);
        }
        Row watched = rows.stream()
                .filter(row -> row.id() == shown.watched())
                .findFirst()
                .orElse(null);
        if (selectsWatched && watched != null && !list.isHover() && !list.isFocused()) {
            list.scrollTo(watched);
        }
        list.getSelectionModel().select(watched);
        isFollowing = false;
    }

    private static Node view(Row row) {
        String kindAndId = row.kind() + " " + row.gameId();
        if (row.label().isEmpty()) {
            return Controls.line(new Label(kindAndId));
        }
        return Controls.line(new Label(row.label()), Controls.styled(new Label(kindAndId), "help"));
    }
}
