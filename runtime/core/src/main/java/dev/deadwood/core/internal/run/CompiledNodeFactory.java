package dev.deadwood.core.internal.run;

/** Makes the compiled node for one node of a file. Usually a constructor reference. */
@FunctionalInterface
public interface CompiledNodeFactory {
    CompiledNode make(CompilerSite site);
}
