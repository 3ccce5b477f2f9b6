package dev.deadwood.app.panel;

import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.tools.model.edit.PictureEdits;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Lets a picture file be dropped on a panel, for the file in front to use. */
final class PictureDrop {
    private static final PseudoClass OVER = PseudoClass.getPseudoClass("over");

    private PictureDrop() {}

    /** Filters, since a text box would otherwise take the drop. */
    static void install(Node panel, ProjectModel model) {
        panel.getStyleClass().add("drop-target");
        panel.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (isWanted(event, model)) {
                event.acceptTransferModes(TransferMode.COPY);
                panel.pseudoClassStateChanged(OVER, true);
                event.consume();
            }
        });
        panel.addEventHandler(DragEvent.DRAG_EXITED, event -> panel.pseudoClassStateChanged(OVER, false));
        panel.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            if (isWanted(event, model)) {
                panel.pseudoClassStateChanged(OVER, false);
                event.setDropCompleted(model.assets.usePicture(
                        model.active.get(),
                        event.getDragboard().getFiles().get(0).toPath()));
                event.consume();
            }
        });
    }

    /** Any file is taken, so that one which is no PNG is refused in words. */
    private static boolean isWanted(DragEvent event, ProjectModel model) {
        return event.getDragboard().hasFiles()
                && model.activeFile()
                        .filter(file -> PictureEdits.accepts(file.kind()))
                        .isPresent();
    }
}
