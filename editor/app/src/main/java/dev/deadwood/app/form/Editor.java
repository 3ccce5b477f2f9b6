package dev.deadwood.app.form;

import javafx.scene.Node;

/** The control of one field. */
interface Editor {
    Node control();

    /** Shows the field's value, unless another is being typed. */
    void refresh();
}
