package dev.deadwood.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExchangeCommandsTest {
    private static final Path HORDE = Terminal.ROOT.resolve("samples/horde");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"bundle, bundle.json", "unreal, deaths.json", "minecraft, pack.mcmeta", "btcpp, raider.xml"})
    void eachTargetWritesItsFiles(String target, String file) {
        Terminal export = Terminal.run("export", HORDE, "--to", target, "--out", folder.resolve("new/out"));

        assertThat(export.status()).isZero();
        assertThat(export.out()).contains("Wrote ");
        assertThat(folder.resolve("new/out").resolve(file)).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource({"'', csharp java typescript", "java, java", "csharp, csharp", "typescript java java, java typescript"})
    void aBundleHasSourceInTheLanguagesThatAreAskedFor(String asked, String expected) {
        assertThat(exportBundle(asked.isEmpty() ? new String[0] : asked.split(" "))
                        .status())
                .isZero();

        assertThat(folder.resolve("bundle.json")).isNotEmptyFile();
        assertThat(folder.toFile().listFiles(File::isDirectory))
                .extracting(File::getName)
                .containsExactlyInAnyOrder(expected.split(" "));
    }

    @Test
    void fewerLanguagesRemoveTheSourceOfTheOthersAndNothingElse() throws IOException {
        exportBundle();
        Path mine = Files.writeString(folder.resolve("java/Mine.java"), "class Mine {}");

        assertThat(exportBundle("csharp").status()).isZero();

        assertThat(folder.resolve("java").toFile().list()).containsExactly("Mine.java");
        assertThat(mine).hasContent("class Mine {}");
        assertThat(folder.resolve("typescript")).doesNotExist();
        assertThat(folder.resolve("csharp/GameNodes.cs")).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource({"unreal, java, only with --to bundle", "bundle, rust, rust"})
    void aLanguageThatDoesNotFitIsAWrongCall(String target, String language, String complaint) {
        Terminal export = Terminal.run("export", HORDE, "--to", target, "--out", folder, "--language", language);

        assertThat(export.status()).isEqualTo(2);
        assertThat(export.err()).contains(complaint);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aPackIsWrittenForTheGameVersionThatIsGiven() {
        Terminal export = Terminal.run("export", HORDE, "--to", "minecraft", "--out", folder, "--game-version", "26.2");

        assertThat(export.status()).isZero();
        assertThat(folder.resolve("pack.mcmeta")).content().contains("Minecraft 26.2", "min_format");
    }

    @ParameterizedTest
    @CsvSource({"unreal, 26.2, only with --to minecraft", "minecraft, 1.20, '[1.21.1, 26.2], not 1.20'"})
    void aGameVersionThatDoesNotFitIsAWrongCall(String target, String version, String complaint) {
        Terminal export = Terminal.run("export", HORDE, "--to", target, "--out", folder, "--game-version", version);

        assertThat(export.status()).isEqualTo(2);
        assertThat(export.err()).contains(complaint);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aProjectWithErrorsWritesNothing() throws IOException {
        Files.writeString(folder.resolve("deadwood.json"), "{}");
        Files.writeString(folder.resolve("t.tree.json"), "{}");
        Terminal export = Terminal.run("export", folder, "--to", "bundle", "--out", folder.resolve("out"));

        assertThat(export.status()).isOne();
        assertThat(export.err()).contains("t.tree.json:1:1", "no root");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void ifOneFileCannotBeWrittenNoneIsReplaced() throws IOException {
        Files.writeString(folder.resolve("bundle.json"), "old");
        Files.writeString(folder.resolve("typescript"), "in the way");

        assertThat(Terminal.run("export", HORDE, "--to", "bundle", "--out", folder, "--force")
                        .err())
                .contains("is in the way");
        assertThat(folder.resolve("bundle.json")).hasContent("old");
        assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
    }

    @Test
    void aLaterExportRemovesOnlyItsOwnStaleFiles() throws IOException {
        Path out = folder.resolve("out");
        exportTrees(out, "kept", "dropped");
        Terminal.run("export", HORDE, "--to", "unreal", "--out", out);
        Files.writeString(out.resolve("mine.xml"), "<mine/>");
        assertThat(exportTrees(out, "kept").out()).contains("Removed", "dropped.xml");
        assertThat(out.resolve("dropped.xml")).doesNotExist();
        assertThat(List.of("kept.xml", "mine.xml", "deaths.json")).allMatch(name -> Files.exists(out.resolve(name)));
    }

    @ParameterizedTest
    @CsvSource({"never, t", "edited, t", "edited, other"})
    void aFileThatIsNotAsAnExportLeftItGoesOnlyByForce(String history, String nextTree) throws IOException {
        Path out = Files.createDirectory(folder.resolve("out"));
        if (history.equals("edited")) {
            exportTrees(out, "t");
        }
        Files.writeString(out.resolve("t.xml"), "<mine/>");
        Terminal refused = exportTrees(out, nextTree);
        assertThat(refused.status()).isOne();
        assertThat(refused.err()).contains("t.xml", "--force once");
        assertThat(out.resolve("t.xml")).hasContent("<mine/>");

        assertThat(Terminal.run("export", folder.resolve("project"), "--to", "btcpp", "--out", out, "--force")
                        .status())
                .isZero();
        assertThat(out.resolve(nextTree + ".xml")).content().contains("BehaviorTree");
        assertThat(exportTrees(out, nextTree).status()).isZero();
    }

    @Test
    void theRecordSurvivesWindowsLineEndingsAndCannotReachOutsideItsFolder() throws IOException {
        Path out = folder.resolve("out");
        exportTrees(out, "t", "u");
        Files.writeString(
                out.resolve("t.xml"), Files.readString(out.resolve("t.xml")).replace("\n", "\r\n"));
        Files.move(out.resolve("u.xml"), folder.resolve("u.xml"));
        Path record = out.resolve(".deadwood-export.json");
        Files.writeString(record, Files.readString(record).replace("u.xml", "../u.xml"));
        assertThat(exportTrees(out, "t").status()).isZero();
        assertThat(folder.resolve("u.xml")).exists();
    }

    @Test
    void anotherProjectsFilesAreLeftAlone() throws IOException {
        Path out = folder.resolve("out");
        exportTrees(out, "mine");
        assertThat(Terminal.run("export", HORDE, "--to", "btcpp", "--out", out).status())
                .isZero();
        assertThat(out.resolve("mine.xml")).exists();
    }

    /** Exports one project, which now has just the trees of these names. */
    private Terminal exportTrees(Path out, String... trees) throws IOException {
        Path project = Files.createDirectories(folder.resolve("project"));
        try (DirectoryStream<Path> old = Files.newDirectoryStream(project)) {
            for (Path file : old) {
                Files.delete(file);
            }
        }
        Files.writeString(project.resolve("deadwood.json"), "{}");
        for (String tree : trees) {
            Files.writeString(
                    project.resolve(tree + ".tree.json"), "{\"root\": {\"id\": \"r\", \"type\": \"succeed\"}}");
        }
        return Terminal.run("export", project, "--to", "btcpp", "--out", out);
    }

    @Test
    void anImportMakesTheProjectAndReplacesOnlyWhenTold() throws IOException {
        Path xml = Files.writeString(
                folder.resolve("in.xml"), "<root><BehaviorTree ID='../T'><Go/></BehaviorTree></root>");
        Path project = folder.resolve("project");

        assertThat(Terminal.run("import", xml, "--into", project).status()).isZero();
        assertThat(Terminal.run("check", project).out()).startsWith("0 errors, 0 warnings in 3 files");

        Files.writeString(xml, "<root><BehaviorTree ID='../T'><Go far='1'/></BehaviorTree></root>");
        assertThat(Terminal.run("import", xml, "--into", project).err())
                .contains("already has _._T.tree.json, in.nodes.json", "--force");
        assertThat(project.resolve("_._T.tree.json")).content().doesNotContain("far");
        assertThat(Terminal.run("import", xml, "--into", project, "--force").status())
                .isZero();
        assertThat(project.resolve("_._T.tree.json")).content().contains("\"far\": 1");
    }

    private Terminal exportBundle(String... languages) {
        List<Object> arguments = new ArrayList<>(List.of("export", HORDE, "--to", "bundle", "--out", folder));
        for (String language : languages) {
            arguments.addAll(List.of("--language", language));
        }
        return Terminal.run(arguments.toArray());
    }
}
