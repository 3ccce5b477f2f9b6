package dev.deadwood.janino;

import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/** Compiles one file of Java in memory. */
public final class SourceCompiler {
    private SourceCompiler() {}

    /** A loader that has the source's classes. The source can use those of {@code parent}. */
    public static ClassLoader compile(String source, ClassLoader parent) {
        SimpleCompiler compiler = new SimpleCompiler();
        compiler.setParentClassLoader(parent);
        try {
            compiler.cook(source);
        } catch (CompileException failure) {
            throw new IllegalArgumentException(failure);
        }
        return compiler.getClassLoader();
    }
}
