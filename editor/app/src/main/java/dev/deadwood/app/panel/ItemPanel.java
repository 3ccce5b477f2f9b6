package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.art.Portrait;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.ProjectModel;
import javafx.scene.layout.VBox;

/** Stands beside an item's form, with its picture. */
public final class ItemPanel extends VBox {
    public ItemPanel(ProjectModel model) {
        VBox content = Controls.styled(new VBox(new Portrait(model, model.active)), "inspector");
        getChildren().addAll(Controls.header(tr("Item")), Controls.scrolling(content));
        setId("item-panel");
        setMinSize(0, 0);
        PictureDrop.install(this, model);
    }
}
