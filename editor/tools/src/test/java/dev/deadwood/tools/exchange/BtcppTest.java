package dev.deadwood.tools.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class BtcppTest {
    private static final String ROBOT = """
            <!-- Comes before the prolog -- as BehaviorTree.CPP allows. -->
            <?xml version="1.0"?>
            <root BTCPP_format="4" main_tree_to_execute="Main">
              <include path="parts/door.xml"/>
              <BehaviorTree ID="Main">
                <Pipeline name="all &amp; &quot;more&quot; 僵尸" hertz="1.0">
                  <Script code="tries:=3;
                                ok := tries < 4 && true"/>
                  <ReactiveFallback _skipIf="!ok" _description="line one&#10;line two">
                    <Condition ID="Charged" level="0.50"/>
                    <RetryUntilSuccessful num_attempts="{tries}">
                      <SubTree ID="Open/door" door="{the-door}" force="5" answer="{said}"/>
                    </RetryUntilSuccessful>
                  </ReactiveFallback>
                  <Parallel success_count="-1" failure_count="1">
                    <Timeout msec="1500"><Sleep msec="{pause}"/></Timeout>
                    <KeepRunningUntilFailure><wait what="=1+1" self="{=}" json='{"a": 1}'/></KeepRunningUntilFailure>
                    <Repeat num_cycles="0"><AlwaysSuccess/></Repeat>
                    <SubTree ID="Shared" _autoremap="true" said="{said}"/>
                    <SubTree ID="Elsewhere" goal="{@goal}"/>
                    <Throttle><Sequence/></Throttle>
                  </Parallel>
                </Pipeline>
              </BehaviorTree>
              <BehaviorTree ID="Shared">
                <Sequence><Say text="{said}"/><Say text="{greeting}"/><SubTree ID="Shared"/></Sequence>
              </BehaviorTree>
              <TreeNodesModel>
                <Condition ID="Charged" editable="true"><input_port name="level" type="double" default="0.2">From 0 to 1</input_port></Condition>
                <Action ID="Knock"><input_port name="times" type="int"/><output_port name="reply" type="my::Reply" default="{reply}"/></Action>
              </TreeNodesModel>
            </root>""";

    private static final String DOOR = """
            <root BTCPP_format="4">
              <include path="../robot.xml"/>
              <BehaviorTree ID="Open/door"><Sequence><Knock times="{force}" reply="{answer}"/><Say text="{door}"/><Knock times="" reply=""/></Sequence></BehaviorTree>
            </root>""";

    private static final String OLD = """
            <root main_tree_to_execute="Top">
              <BehaviorTree ID="Top">
                <SequenceStar>
                  <Parallel success_threshold="1" failure_threshold="2"><Action ID="Go" to="1;2;3"/><Decorator ID="Negate"><Go to="${spot}"/></Decorator></Parallel>
                  <RetryUntilSuccesful num_attempts="3"><SubTree ID="Low" target="spot"/></RetryUntilSuccesful>
                  <SubTreePlus ID="Low" __autoremap="1"/>
                </SequenceStar>
              </BehaviorTree>
              <BehaviorTree ID="Low"><Go to="{target}"/></BehaviorTree>
            </root>""";

    private static final SourceProject EMPTY = Samples.inline("deadwood.json", "{}");

    @TempDir
    Path folder;

    @Test
    void importThenExportKeepsEveryNodeNameAndPort() throws Exception {
        write("parts/door.xml", DOOR);
        SourceProject project = imported(ROBOT);
        Map<String, String> files = Export.of(project, Export.Format.BTCPP).files();

        assertThat(files).containsOnlyKeys("Main.xml", "Shared.xml", "Open_door.xml");
        Map<String, String> expected = trees(ROBOT.substring(ROBOT.indexOf("<?xml"))
                .replace("tries < 4 &&", "tries &lt; 4 &amp;&amp;")
                .replace("3;\n", "3;&#10;"));
        expected.putAll(trees(DOOR));
        assertThat(trees(files.values().toArray(String[]::new))).isEqualTo(expected);
        assertThat(files.get("Main.xml"))
                .contains(
                        "<include path=\"Open_door.xml\"/>",
                        "<Control ID=\"Pipeline\">",
                        "<Decorator ID=\"Throttle\"/>",
                        "<output_port default=\"{reply}\" name=\"reply\" type=\"my::Reply\"/>")
                .doesNotContain("ID=\"Script\"");
    }

    @Test
    void soDoesFormatThree() throws Exception {
        assertThat(trees(Export.of(imported(OLD), Export.Format.BTCPP)
                        .files()
                        .values()
                        .toArray(String[]::new)))
                .isEqualTo(trees(OLD));
    }

    @Test
    void aTreeGoesBackInTheFormatThatItCameIn() throws IOException {
        assertThat(Export.of(imported(OLD), Export.Format.BTCPP).files().values())
                .noneMatch(xml -> xml.contains("BTCPP_format"));
    }

    @Test
    void theOldestParallelFailsOnlyWhenSuccessIsImpossible() throws Exception {
        String xml = tree("T", "<Parallel threshold='1'><AlwaysFailure/><AlwaysSuccess/></Parallel>");
        SourceProject project = imported(xml);
        assertThat(project.library()
                        .tree("T")
                        .orElseThrow()
                        .root()
                        .orElseThrow()
                        .args())
                .hasToString("{\"failures\":2,\"successes\":1}");
        assertThat(trees(Export.of(project, Export.Format.BTCPP).files().get("T.xml")))
                .isEqualTo(trees(xml));
    }

    @Test
    void aGlobalKeyReachesEverySubtreeAndPortsKeepNamesInAnyScript() throws Exception {
        String xml =
                "<root BTCPP_format='4'><BehaviorTree ID='T'><SubTree ID='S'/></BehaviorTree><BehaviorTree ID='S'><A 속도='{@g}' 거리='2' xml_file='3'/></BehaviorTree></root>";
        SourceProject project = imported(xml);
        assertThat(project.library()
                        .tree("T")
                        .orElseThrow()
                        .root()
                        .orElseThrow()
                        .args()
                        .text("_g"))
                .isEqualTo("=_g");
        assertThat(trees(
                        Export.of(project, Export.Format.BTCPP).files().values().toArray(String[]::new)))
                .isEqualTo(trees(xml));
    }

    @Test
    void aCreaturesVariablesAreGlobalAndNoTreeHasTheNameOfANode() {
        Map<String, String> files =
                Export.of(Samples.load("village"), Export.Format.BTCPP).files();
        assertThat(files.get("melee.xml")).contains("{@target}");
        assertThat(files.get("zombieGoals.xml")).contains("<SubTree ID=\"breakDoorTree\"");
    }

    @Test
    void aLaterImportUsesAnEarlierOnesModelAndKeepsItsDeclarations() throws IOException {
        SourceProject first = imported(
                "<root><BehaviorTree ID='T'><Plan/></BehaviorTree><TreeNodesModel><Action ID='Plan'><output_port name='path'/><input_port name='n' type='double'/></Action></TreeNodesModel></root>");
        SourceProject both = Import.of(List.of(write("b.xml", tree("B", "<Plan path='{p}' n='1.0'/>"))), first)
                .applyTo(first);
        SourceProject again = Import.of(List.of(write("robot.xml", tree("T", "<Other/>"))), both)
                .applyTo(both);
        assertThat(again.library().tree("B").orElseThrow().nodes())
                .extracting(node -> node.type() + node.args())
                .containsExactly("Plan{\"n\":1,\"path\":\"p\"}");
    }

    @Test
    void utf16IsReadAndWhatIsPassedOverIsReported() throws IOException {
        Path file =
                Files.writeString(folder.resolve("wide.xml"), tree("T", "<Say>hello</Say>"), StandardCharsets.UTF_16);
        assertThat(Import.of(List.of(file), EMPTY).notes())
                .extracting(note -> note.message().toString())
                .containsExactly("`hello` is not read.");
    }

    @Test
    void whatWeHaveBecomesOursAndTheRestIsDeclaredWithTypes() throws IOException {
        write("parts/door.xml", DOOR);
        SourceProject project = imported(ROBOT);
        Map<String, NodeType> types = project.library().vocabulary().nodes();
        Tree main = project.library().tree("Main").orElseThrow();

        assertThat(ProjectCheck.problems(project)).noneMatch(Problem::isError);
        assertThat(main.nodes())
                .extracting(node -> node.type() + node.args())
                .contains(
                        "timeout{\"seconds\":1.5}",
                        "wait{\"seconds\":\"=pause / 1000\"}",
                        "retry{\"times\":\"=tries == -1 ? 1e9 : tries\"}",
                        "set{\"key\":\"tries\",\"value\":3}",
                        "repeat{}",
                        "Charged{\"level\":0.5}",
                        "subtree{\"answer\":\"said\",\"door\":\"=the_door\",\"force\":5,\"tree\":\"Open_door\"}",
                        "subtree{\"greeting\":\"=greeting\",\"said\":\"=said\",\"tree\":\"Shared\"}",
                        "wait2{\"json\":\"{\\\"a\\\": 1}\",\"self\":\"=_self\",\"what\":\"='=1+1'\"}");
        assertThat(Stream.of("Pipeline", "Throttle", "Charged", "Knock")
                        .map(name -> types.get(name).kind()))
                .containsExactly(NodeKind.COMPOSITE, NodeKind.DECORATOR, NodeKind.CONDITION, NodeKind.TASK);
        assertThat(types).doesNotContainKey("Script");
        assertThat(types.get("wait").isBuiltIn()).isTrue();
    }

    @Test
    void anImportSaysWhereTheMeaningDiffers() throws IOException {
        assertThat(Import.of(List.of(write("robot.xml", ROBOT)), EMPTY).notes())
                .extracting(note ->
                        note.place().line() + " " + note.place().node() + " " + note.message() + " " + note.hint())
                .anyMatch(note -> note.startsWith("4 null The included file parts/door.xml was not found"))
                .noneMatch(note -> note.startsWith("9 "))
                .anyMatch(note -> note.startsWith("11 RetryUntilSuccessful") && note.contains("one round a tick"))
                .anyMatch(note -> note.startsWith("16 Timeout") && note.contains("real time"))
                .anyMatch(note -> note.contains("`Elsewhere` is in none of these files"))
                .anyMatch(note -> note.contains("`Shared` cannot be run as a subtree"));
    }

    @Test
    void anEditAfterTheImportIsWhatIsExported() throws IOException {
        SourceProject edited = Documents.change(
                imported(OLD),
                "Top.tree.json",
                json -> Pointer.parse("/root/children/0/children/1/children/0/args/to")
                        .set(json, Json.of("home")));

        assertThat(Export.of(edited, Export.Format.BTCPP).files().get("Top.xml"))
                .contains("<Go to=\"home\"/>")
                .doesNotContain("${spot}");
    }

    @Test
    void aSecondImportSharesTheDeclarationsThatFit() throws IOException {
        Path second = write(
                "second.xml",
                "<root><BehaviorTree ID='Next'><Sequence><Go/><Negate how='2'/></Sequence></BehaviorTree></root>");
        SourceProject first = imported(OLD);
        SourceProject both = Import.of(List.of(second), first).applyTo(first);

        assertThat(both.library().tree("Next").orElseThrow().nodes())
                .extracting(TreeNode::type)
                .containsExactly("sequence", "Go", "Negate2");
        assertThat(Export.of(both, Export.Format.BTCPP).files().get("Next.xml")).contains("<Negate how=\"2\"/>");
    }

    @Test
    void nothingOutsideTheFileIsRead() throws IOException {
        Path secret = write("secret.txt", "<Leak/>");
        SourceProject project = imported("<!DOCTYPE root SYSTEM '" + secret.toUri() + "' [<!ENTITY x SYSTEM '"
                + secret.toUri() + "'>]><root><BehaviorTree ID='T'><Sequence><A/>&x;</Sequence></BehaviorTree></root>");

        assertThat(project.library().tree("T").orElseThrow().nodes())
                .extracting(TreeNode::type)
                .containsExactly("sequence", "A");
    }

    @Test
    void aBrokenOrTooDeepFileIsRefusedWithItsLine() {
        assertThatThrownBy(() -> imported("<root>\n<BehaviorTree>\n<A>\n</BehaviorTree></root>"))
                .hasMessageContaining("robot.xml:4:", "not valid XML");
        assertThatThrownBy(() -> imported("<root><BehaviorTree>" + "<Inverter>".repeat(100_000)))
                .hasMessageContaining("more than 200 nodes deep");
        assertThatThrownBy(() -> imported("<package/>")).hasMessageContaining("not a BehaviorTree.CPP file");
    }

    @Test
    void ourOwnTreesBecomeScriptsWhereTheyCanAndAreReportedByNodeWhereNot() {
        Export export = Export.of(
                Samples.inline("deadwood.json", "{`constants`: {`limit`: 3}}", "t.tree.json", """
                {`blackboard`: {`n`: {`type`: `number`}, `foe`: {`type`: `entity`}}, `root`: {`id`: `a`, `type`: `sequence`, `when`: `n < limit`, `children`: [
                  {`id`: `b`, `type`: `set`, `args`: {`key`: `n`, `value`: `=n + 1`}},
                  {`id`: `c`, `type`: `moveTo`, `label`: `<go>\\u0001`, `while`: `foe.alive`, `args`: {`to`: `=foe`}},
                  {`id`: `d`, `type`: `wait`, `args`: {`seconds`: `=n`}},
                  {`id`: `e`, `type`: `idle`, `disabled`: true}]}}"""),
                Export.Format.BTCPP);

        assertThat(export.files().get("t.xml"))
                .contains(
                        "<Sequence _failureIf=\"!(n &lt; 3)\">",
                        "<Script code=\"n := n + 1\"/>",
                        "speed=\"2\"",
                        "to=\"{foe}\"",
                        "within_expression=\"(self.width + foe.width) / 2 + 0.25\"",
                        "<check condition_expression=\"foe.alive\"/>",
                        "<Sleep msec=\"{_msec}\"/>",
                        "<Action ID=\"moveTo\">");
        assertThat(export.notes())
                .extracting(note -> note.place().node() + ": " + note.message())
                .contains(
                        "c: BehaviorTree.CPP has no `moveTo`.",
                        "c: BehaviorTree.CPP cannot express this `while`.",
                        "c: XML cannot hold the control characters in this text.",
                        "d: It does not mean just the same in both tools.",
                        "e: This branch is left out.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"patrol", "horde", "village"})
    void everySampleExportsAsXmlThatImportsAgain(String sample) throws IOException {
        Export export = Export.of(Samples.load(sample), Export.Format.BTCPP);
        new ExportFolder(folder, export, folder).write();

        assertThat(Import.of(
                                export.files().keySet().stream()
                                        .map(folder::resolve)
                                        .toList(),
                                EMPTY)
                        .files())
                .hasSize(export.files().size() + 1);
    }

    private static String tree(String id, String nodes) {
        return "<root><BehaviorTree ID='" + id + "'>" + nodes + "</BehaviorTree></root>";
    }

    private Path write(String path, String text) throws IOException {
        AtomicFile.write(folder.resolve(path), text.getBytes(StandardCharsets.UTF_8));
        return folder.resolve(path);
    }

    private SourceProject imported(String xml) throws IOException {
        return Import.of(List.of(write("robot.xml", xml)), EMPTY).applyTo(EMPTY);
    }

    /** Each tree's nodes with all their attributes, as the JDK's own parser reads them. */
    private static Map<String, String> trees(String... files) throws Exception {
        Map<String, String> trees = new TreeMap<>();
        for (String xml : files) {
            NodeList found = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(xml.getBytes(StandardCharsets.UTF_8)))
                    .getElementsByTagName("BehaviorTree");
            IntStream.range(0, found.getLength())
                    .mapToObj(i -> (Element) found.item(i))
                    .forEach(tree -> trees.put(tree.getAttribute("ID"), spell(tree)));
        }
        return trees;
    }

    private static String spell(Element element) {
        Map<String, String> attributes = new TreeMap<>();
        IntStream.range(0, element.getAttributes().getLength())
                .mapToObj(element.getAttributes()::item)
                .forEach(each -> attributes.put(each.getNodeName(), each.getNodeValue()));
        String name = element.getTagName().matches("Action|Condition|Decorator|Control")
                ? attributes.remove("ID")
                : element.getTagName();
        return IntStream.range(0, element.getChildNodes().getLength())
                .mapToObj(element.getChildNodes()::item)
                .filter(Element.class::isInstance)
                .map(child -> spell((Element) child))
                .collect(Collectors.joining("", "\n" + name + attributes + "(", ")"));
    }
}
