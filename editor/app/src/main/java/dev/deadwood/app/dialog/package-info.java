/** The editor's questions, as real dialogs. */
@NullMarked
package dev.deadwood.app.dialog;

import org.jspecify.annotations.NullMarked;
