package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.generate.JavaDialect;
import dev.deadwood.core.internal.generate.TreePrinter;
import dev.deadwood.janino.SourceCompiler;
import java.util.Optional;

/** Compiles a tree's source with deadwood-janino. No other class uses that module, so a game can leave it out. */
public final class RuntimeCompiler {
    /** What the class that is being initialized on this thread is linked with. */
    private static final ThreadLocal<CodeLink> LINK = new ThreadLocal<>();

    private RuntimeCompiler() {}

    /** For the generated class. It keeps all that it needs in static fields, which the JVM takes for constants. */
    public static CodeLink link() {
        return LINK.get();
    }

    /** Nothing if the tree is too large. */
    static Optional<GeneratedCode> compile(CodeLink link) {
        CompiledProgram<?> program = link.program();
        return TreePrinter.print(
                        program.root().data(), node -> link.node(node.flag()).data(), JavaDialect.AT_RUN_TIME)
                .map(tree -> load(JavaDialect.classAtRunTime(tree), link));
    }

    private static GeneratedCode load(String source, CodeLink link) {
        LINK.set(link);
        try {
            return SourceCompiler.compile(source, RuntimeCompiler.class.getClassLoader())
                    .loadClass(JavaDialect.CLASS_AT_RUN_TIME)
                    .asSubclass(GeneratedCode.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        } finally {
            LINK.remove();
        }
    }
}
