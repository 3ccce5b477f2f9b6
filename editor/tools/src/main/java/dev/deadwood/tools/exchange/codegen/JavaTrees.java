package dev.deadwood.tools.exchange.codegen;

import dev.deadwood.core.internal.generate.Dialect;
import dev.deadwood.core.internal.generate.JavaDialect;
import java.util.List;

/** The trees for {@code runtime/core}. */
final class JavaTrees implements TreesFile {
    @Override
    public String path() {
        return "java/deadwood/generated/GameTrees.java";
    }

    @Override
    public Dialect dialect() {
        return JavaDialect.EXPORTED;
    }

    @Override
    public String file(List<Entry> trees) {
        StringBuilder fingerprints = new StringBuilder();
        StringBuilder loaders = new StringBuilder();
        StringBuilder classes = new StringBuilder();
        for (Entry tree : trees) {
            fingerprints.append("case " + tree.literal() + ": return " + tree.fingerprint() + ";\n");
            tree.code().ifPresent(code -> {
                loaders.append("case " + tree.literal() + ": return new Tree" + tree.number() + "(link);\n");
                classes.append('\n').append(JavaDialect.exportedClass("Tree" + tree.number(), code));
            });
        }
        return Indentation.of("""
                // Written by deadwood export. Do not edit it.
                package deadwood.generated;

                import dev.deadwood.core.binding.Bindings;
                import dev.deadwood.core.internal.Facades;
                %s
                /** The trees as code, for a platform that cannot generate it at run time. */
                @SuppressWarnings({"all", "rawtypes", "unchecked"})
                public final class GameTrees implements ExportedTrees {
                private GameTrees() {}

                /** Has the trees that are loaded with these bindings run on this code. */
                public static <G> Bindings<G> use(Bindings<G> bindings) {
                Facades.unwrap(bindings).useExported(new GameTrees());
                return bindings;
                }

                public Integer fingerprint(String tree) {
                switch (tree) {
                %sdefault: return null;
                }
                }

                public GeneratedCode load(String tree, CodeLink link) {
                switch (tree) {
                %sdefault: return null;
                }
                }
                %s}
                """.formatted(JavaDialect.IMPORTS, fingerprints, loaders, classes), "    ");
    }
}
