/** Loads a project. Games start here, at {@link dev.deadwood.core.project.Project}. */
@NullMarked
package dev.deadwood.core.project;

import org.jspecify.annotations.NullMarked;
