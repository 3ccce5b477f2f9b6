package dev.deadwood.tools.exchange.codegen;

import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.program.ProgramData;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A language that an export writes source in. {@code toString} gives the name on the command line. */
public enum TargetLanguage {
    JAVA,
    CSHARP,
    TYPESCRIPT;

    /** The typed declarations of what a game supplies, and the generated code of its trees, by path. */
    public Map<String, String> sources(Vocabulary vocabulary, SortedMap<String, ProgramData> trees) {
        Language declarations = switch (this) {
            case JAVA -> new Java();
            case CSHARP -> new CSharp();
            case TYPESCRIPT -> new TypeScript();
        };
        TreesFile code = switch (this) {
            case JAVA -> new JavaTrees();
            case CSHARP -> new CSharpTrees();
            case TYPESCRIPT -> new TypeScriptTrees();
        };
        return new TreeMap<>(Map.of(
                declarations.path(), GameDeclarations.of(vocabulary, declarations), code.path(), code.write(trees)));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
