package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Icons;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The project's files, by kind. */
public final class FilesPanel extends VBox {
    private static final List<FileFormat> ORDER = List.of(
            FileFormat.TREE,
            FileFormat.CREATURE,
            FileFormat.SPAWN,
            FileFormat.DEATH,
            FileFormat.LOOT,
            FileFormat.ITEM,
            WorldSchema.KIND,
            ScenarioSchema.KIND,
            FileFormat.NODES,
            FileFormat.SETTINGS);

    private final ProjectModel model;
    private final ListView<Line> list = Controls.list(this::view);
    private final Set<FileFormat> folded = new HashSet<>();

    /** A file or, with an empty path, the heading of its kind. */
    private record Line(String path, FileFormat kind, boolean unsaved, boolean broken) {}

    public FilesPanel(ProjectModel model, FileActions files) {
        this.model = model;
        MenuButton add = Controls.styled(
                new MenuButton("", new FontIcon(MaterialDesignP.PLUS)), Styles.FLAT, "tool", "no-arrow");
        Controls.explain(add, tr("New file"));
        add.setFocusTraversable(false);
        add.getItems().setAll(new CommandMenu("", List.of(files.creators())).items());
        add.getItems().forEach(item -> item.setAccelerator(null));
        getChildren().addAll(Controls.header(tr("Project"), add), list);
        setId("files");
        Controls.onOpen(list, 1, line -> {
            if (!line.path().isEmpty()) {
                model.open(line.path());
                return;
            }
            if (!folded.remove(line.kind())) {
                folded.add(line.kind());
            }
            refresh();
            list.refresh();
        });
        CommandMenu commands = new CommandMenu(
                "",
                List.of(List.of(
                        Command.of(tr("Rename…"), "", () -> selected().ifPresent(files::rename))
                                .when(() -> selected()
                                        .filter(FileActions::isMovable)
                                        .isPresent()),
                        Command.of(
                                        tr("Find usages"),
                                        "",
                                        () -> selected().flatMap(Symbol::of).ifPresent(model::findUsages))
                                .when(() -> selected().flatMap(Symbol::of).isPresent()),
                        Command.of(tr("Delete"), "", () -> selected().ifPresent(files::delete))
                                .when(() -> selected()
                                        .filter(FileActions::isMovable)
                                        .isPresent()))));
        ContextMenu menu = new ContextMenu(commands.items().toArray(MenuItem[]::new));
        menu.setOnShowing(event -> CommandMenu.refresh(menu.getItems(), true));
        list.setContextMenu(menu);
        model.revision.subscribe(any -> refresh());
        model.problems.subscribe((old, now) -> refresh());
        model.active.subscribe((old, now) -> refresh());
    }

    /** What a tab or a list calls a file. */
    public static String title(String path, FileFormat kind) {
        return kind.equals(FileFormat.SETTINGS) ? tr("Project settings") : kind.nameOf(path);
    }

    private Optional<SourceFile> selected() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .flatMap(line -> model.project.get().file(line.path()));
    }

    private void refresh() {
        Set<String> broken = model.problems.get().stream()
                .filter(Problem::isError)
                .map(problem -> problem.place().file())
                .collect(Collectors.toSet());
        List<Line> lines = new ArrayList<>();
        for (FileFormat kind : ORDER) {
            List<Line> files = model.workspace().project().files(kind).stream()
                    .map(file -> new Line(
                            file.path(), kind, model.workspace().isUnsaved(file.path()), broken.contains(file.path())))
                    .sorted(Comparator.comparing(line -> title(line.path(), kind), String.CASE_INSENSITIVE_ORDER))
                    .toList();
            if (!files.isEmpty() && !kind.equals(FileFormat.SETTINGS)) {
                lines.add(new Line(
                        "", kind, false, folded.contains(kind) && files.stream().anyMatch(Line::broken)));
            }
            if (!folded.contains(kind)) {
                lines.addAll(files);
            }
        }
        if (!lines.equals(list.getItems())) {
            list.getItems().setAll(lines);
        }
        lines.stream()
                .filter(line -> !line.path().isEmpty() && line.path().equals(model.active.get()))
                .findFirst()
                .ifPresentOrElse(list.getSelectionModel()::select, list.getSelectionModel()::clearSelection);
    }

    private Node view(Line line) {
        Label name;
        if (line.path().isEmpty()) {
            name = Controls.styled(
                    new Label(
                            Texts.template(NodeTitle.words(line.kind().name())),
                            new FontIcon(
                                    folded.contains(line.kind())
                                            ? MaterialDesignC.CHEVRON_RIGHT
                                            : MaterialDesignC.CHEVRON_DOWN)),
                    "group");
        } else {
            name = new Label(
                    title(line.path(), line.kind()) + (line.unsaved() ? " •" : ""),
                    new FontIcon(Icons.of(line.kind())));
        }
        HBox.setMargin(name, new Insets(0, 0, 0, line.path().isEmpty() ? -4 : 6));
        Label kind = Controls.firm("", "help");
        kind.setGraphic(line.broken() ? Controls.styled(new FontIcon(MaterialDesignA.ALERT_CIRCLE), "error") : null);
        return Controls.line(name, Controls.spacer(), kind);
    }
}
