/** The parts of the editor's appearance that Java must know: icons, canvas colours and small controls. */
@NullMarked
package dev.deadwood.app.look;

import org.jspecify.annotations.NullMarked;
