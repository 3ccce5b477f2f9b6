package dev.deadwood.tools.exchange.bundle;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.Linker;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompiledNodeFactory;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;
import java.util.Optional;

/** Takes the place of every node in a program that is compiled only to be written out, and keeps what the compiler knew. */
final class ExportedNode extends CompiledNode {
    static final Linker LINKER = new Linker() {
        @Override
        public Optional<CompiledNodeFactory> node(NodeType type) {
            return Optional.of(site -> new ExportedNode(site, type));
        }
    };

    final CompilerSite site;
    final NodeType type;

    private ExportedNode(CompilerSite site, NodeType type) {
        super(site);
        this.site = site;
        this.type = type;
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        throw new IllegalStateException("A sketch is not for running");
    }
}
