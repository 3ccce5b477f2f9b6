package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.generate.JavaDialect;
import dev.deadwood.core.internal.generate.TreePrinter;
import java.util.Optional;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/** Compiles a tree's source with Janino. No other class names Janino, so a game can leave it out. */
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
            SimpleCompiler compiler = new SimpleCompiler();
            compiler.setParentClassLoader(RuntimeCompiler.class.getClassLoader());
            compiler.cook(source);
            return compiler.getClassLoader()
                    .loadClass(JavaDialect.CLASS_AT_RUN_TIME)
                    .asSubclass(GeneratedCode.class)
                    .getConstructor()
                    .newInstance();
        } catch (CompileException | ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        } finally {
            LINK.remove();
        }
    }
}
