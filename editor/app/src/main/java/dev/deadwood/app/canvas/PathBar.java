package dev.deadwood.app.canvas;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.edit.Canvases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.TreeItem;
import org.controlsfx.control.BreadCrumbBar;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The path to a canvas: the trees that called this one, the tree, and the machines and states that are open in it. */
final class PathBar extends BreadCrumbBar<PathBar.Crumb> {
    private static final double NARROWEST_CRUMB = 44;

    private final TreeModel tree;
    private final List<CrumbButton> buttons = new ArrayList<>();
    private List<Crumb> path = List.of();

    /** A step of the path. With neither a caller nor a handle, it is the top of this tree. */
    record Crumb(String title, Optional<TreeModel.Caller> caller, Optional<String> handle) {}

    /** The bar gives each button its preferred width, so one that must give way asks for less. */
    private static final class CrumbButton extends Button {
        private double mostWidth = Double.MAX_VALUE;

        double fullWidth() {
            return super.computePrefWidth(-1);
        }

        void limitTo(double width) {
            if (width != mostWidth) {
                mostWidth = width;
                requestLayout();
            }
        }

        @Override
        protected double computePrefWidth(double height) {
            return Math.min(mostWidth, fullWidth());
        }
    }

    PathBar(TreeModel tree) {
        this.tree = tree;
        getStyleClass().add("crumbs");
        setMinWidth(0);
        setMaxHeight(USE_PREF_SIZE);
        setFocusTraversable(false);
        setAutoNavigationEnabled(false);
        setCrumbFactory(this::button);
        setOnCrumbAction(event -> go(event.getSelectedCrumb().getValue()));
    }

    void refresh() {
        List<Crumb> now = new ArrayList<>();
        tree.breadcrumbs
                .get()
                .forEach(caller -> now.add(
                        new Crumb(FileFormat.TREE.nameOf(caller.path()), Optional.of(caller), Optional.empty())));
        now.add(new Crumb(tree.name(), Optional.empty(), Optional.empty()));
        int inside = now.size();
        tree.openedEntry().stream()
                .flatMap(OutlineEntry::selfAndAncestors)
                .filter(Canvases::opens)
                .forEach(entry ->
                        now.add(inside, new Crumb(titleOf(entry), Optional.empty(), Optional.of(entry.handle()))));
        if (!now.equals(path)) {
            path = now;
            buttons.clear();
            setSelectedCrumb(buildTreeModel(now.toArray(Crumb[]::new)));
        }
    }

    @Override
    protected double computePrefWidth(double height) {
        return buttons.stream()
                .mapToDouble(button -> Math.ceil(button.fullWidth()))
                .sum();
    }

    /** In a bar that is too narrow, the last step keeps its words and the earlier ones share what is left. */
    @Override
    protected void layoutChildren() {
        if (buttons.size() > 1) {
            double left = getWidth() - buttons.get(buttons.size() - 1).fullWidth();
            double share = Math.max(NARROWEST_CRUMB, Math.floor(left / (buttons.size() - 1)));
            boolean fits = computePrefWidth(-1) <= getWidth();
            buttons.subList(0, buttons.size() - 1).forEach(button -> button.limitTo(fits ? Double.MAX_VALUE : share));
        }
        super.layoutChildren();
    }

    private static String titleOf(OutlineEntry entry) {
        return entry.isMachine() && entry.node().label().isBlank() ? tr("State machine") : entry.name();
    }

    private void go(Crumb crumb) {
        if (crumb.caller().isPresent()) {
            tree.returnTo(crumb.caller().orElseThrow());
        } else if (crumb.handle().isPresent()) {
            tree.open(tree.outline().get(crumb.handle().orElseThrow()));
        } else {
            tree.opened.set(Optional.empty());
        }
    }

    private Button button(TreeItem<Crumb> item) {
        CrumbButton button = Controls.styled(new CrumbButton(), Styles.FLAT);
        button.setText(item.getValue().title());
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        if (item.isLeaf()) {
            button.getStyleClass().add("here");
        } else {
            button.setGraphic(new FontIcon(MaterialDesignC.CHEVRON_RIGHT));
            button.setContentDisplay(ContentDisplay.RIGHT);
            Controls.explain(button, button.getText());
        }
        buttons.add(button);
        return button;
    }
}
