/** View models: the editor's state and what can be done to it, with no controls. */
@NullMarked
package dev.deadwood.app.model;

import org.jspecify.annotations.NullMarked;
