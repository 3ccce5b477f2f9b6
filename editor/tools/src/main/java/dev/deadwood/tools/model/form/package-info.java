/** Forms as plain values, generated from the declarations. The editor only turns rows into controls. */
@NullMarked
package dev.deadwood.tools.model.form;

import org.jspecify.annotations.NullMarked;
