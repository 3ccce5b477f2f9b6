/** Controls for the rows of a form. */
@NullMarked
package dev.deadwood.app.form;

import org.jspecify.annotations.NullMarked;
