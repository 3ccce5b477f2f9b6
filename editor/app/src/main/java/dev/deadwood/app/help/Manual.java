package dev.deadwood.app.help;

import static dev.deadwood.app.text.Texts.tr;
import static java.util.Objects.requireNonNull;

import dev.deadwood.app.model.Dialogs;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.tools.model.workingcopy.ProjectPaths;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;

/** Writes the manual, whose Markdown is in the jar, as web pages that a browser can show with no network. */
public final class Manual {
    /** The pages that the Help menu opens. */
    public static final String INDEX = "README.md";

    public static final String COOKBOOK = "cookbook/README.md";
    private static final String STYLE = "manual.css";
    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), HeadingAnchorExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final HtmlRenderer HTML =
            HtmlRenderer.builder().extensions(EXTENSIONS).build();
    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <title>%s</title>
            <link rel="stylesheet" href="%s">
            <nav><a href="%s">The Deadwood manual</a></nav>
            <main>
            %s</main>
            </html>
            """;

    private final Map<String, byte[]> files = new TreeMap<>();
    private final Set<String> found = new HashSet<>();
    private final Deque<String> waiting = new ArrayDeque<>();

    private Manual() {}

    /** Writes the manual and opens a page of it in the system's browser. */
    public static void open(Path folder, String page, Dialogs dialogs) {
        try {
            Path file = write(folder).resolveSibling(asHtml(page));
            dialogs.showDocument(file);
            dialogs.announce(tr("Manual"), tr("The manual opens in your browser. It is at {0}", file), List.of());
        } catch (IOException failure) {
            dialogs.report(tr("Manual"), tr("{0} was not saved: {1}.", folder, AtomicFile.reason(failure)), List.of());
        }
    }

    /** Writes the index, and every page and picture that it leads to. Returns the index. */
    public static Path write(Path folder) throws IOException {
        Manual manual = new Manual();
        manual.files.put(STYLE, read(STYLE));
        manual.include(INDEX);
        while (!manual.waiting.isEmpty()) {
            manual.convert(manual.waiting.remove());
        }
        for (Map.Entry<String, byte[]> each : manual.files.entrySet()) {
            Path file = folder.resolve(each.getKey());
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.write(file, each.getValue());
        }
        return folder.resolve(asHtml(INDEX));
    }

    /** Returns whether the manual has this file. */
    private boolean include(String path) {
        boolean isFile = !path.startsWith("..") && ProjectPaths.name(path).contains(".");
        if (!isFile || Manual.class.getResource("manual/" + path) == null) {
            return false;
        }
        if (found.add(path)) {
            waiting.add(path);
        }
        return true;
    }

    private void convert(String path) throws IOException {
        byte[] bytes = read("manual/" + path);
        if (!path.endsWith(".md")) {
            files.put(path, bytes);
            return;
        }
        Node page = PARSER.parse(new String(bytes, StandardCharsets.UTF_8));
        page.accept(new Links(URI.create(path)));
        String title = TextContentRenderer.builder().build().render(page.getFirstChild());
        String top = "../".repeat(ProjectPaths.ancestors(path).size());
        String html = PAGE.formatted(title, top + STYLE, top + asHtml(INDEX), HTML.render(page));
        files.put(asHtml(path), html.getBytes(StandardCharsets.UTF_8));
    }

    private static String asHtml(String link) {
        return link.replaceFirst("\\.md(?=$|#)", ".html");
    }

    private static byte[] read(String resource) throws IOException {
        try (InputStream in = requireNonNull(Manual.class.getResourceAsStream(resource), resource)) {
            return in.readAllBytes();
        }
    }

    /** Follows a page's links. One that leads out of the manual into Deadwood's source becomes plain text. */
    private final class Links extends AbstractVisitor {
        private final URI page;

        Links(URI page) {
            this.page = page;
        }

        @Override
        public void visit(Image image) {
            include(page.resolve(image.getDestination()).getPath());
        }

        @Override
        public void visit(Link link) {
            visitChildren(link);
            URI target = page.resolve(link.getDestination());
            if (target.isAbsolute()) {
                return;
            }
            if (include(target.getPath())) {
                link.setDestination(asHtml(link.getDestination()));
            } else {
                while (link.getFirstChild() != null) {
                    link.insertBefore(link.getFirstChild());
                }
                link.unlink();
            }
        }
    }
}
