package dev.deadwood.tools.exchange.codegen;

/** Indents generated source by its braces, so that a programmer can read it in a debugger. */
final class Indentation {
    private Indentation() {}

    /** A block must open at the end of a line, and close at the start of one. */
    static String of(String source, String step) {
        StringBuilder out = new StringBuilder();
        int depth = 0;
        for (String line : source.split("\n", -1)) {
            String code = line.strip();
            depth -= code.startsWith("}") ? 1 : 0;
            out.append(code.isEmpty() ? "" : step.repeat(depth)).append(code).append('\n');
            depth += code.endsWith("{") ? 1 : 0;
        }
        return out.toString().stripTrailing() + "\n";
    }
}
