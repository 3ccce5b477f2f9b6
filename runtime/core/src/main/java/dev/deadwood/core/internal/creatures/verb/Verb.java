package dev.deadwood.core.internal.creatures.verb;

import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeCode;

/** The code of a built-in node that needs creatures or a space. */
abstract class Verb implements NodeCode {
    protected final CompiledNode node;

    Verb(CodeSite site) {
        node = site.node();
    }
}
