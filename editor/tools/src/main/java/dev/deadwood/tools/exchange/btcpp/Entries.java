package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import dev.deadwood.tools.model.document.Documents;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** The blackboard entries of one exported tree: its keys, the creatures' variables that it uses, and those that the export adds. */
final class Entries {
    private static final Pattern SCRIPT_NAME = Pattern.compile("@?[A-Za-z_]\\w*");

    private final Cursor file;
    private final Tree tree;
    private final Library library;
    private final Map<String, Set<Json>> variableDefaults;
    private final Set<String> taken = new HashSet<>();

    /** The names here of those that must have a value before the first tick. */
    private final Set<String> needed = new TreeSet<>();

    /** {@code variableDefaults} has the starting values that the creatures give each of their variables. */
    Entries(Cursor file, Library library, Map<String, Set<Json>> variableDefaults) {
        this.file = file;
        this.library = library;
        this.variableDefaults = variableDefaults;
        tree = new Tree(file.object());
        boolean isImported = Dialect.isImported(ImportedAttributes.of(tree.json()));
        for (Tree.Key key : tree.keys()) {
            Map<String, String> kept = ImportedAttributes.of(key.json());
            taken.add(of(key.name()));
            if (!kept.containsKey(ImportedAttributes.NAME)) {
                ExportNames.reported(
                        key.name(), of(key.name()), file.at("blackboard").at(key.name()));
            }
            if (key.json().get("default") != null && !(isImported && kept.containsKey(ImportedAttributes.FORM))) {
                needed.add(key.name());
            }
        }
    }

    boolean has(String name) {
        return tree.key(name).isPresent() || variables().containsKey(name);
    }

    /** A variable is an entry of the root blackboard. That is also the main tree's, whose own key of that name must give way. */
    String of(String name) {
        Tree.Key key = tree.key(name).orElse(null);
        if (key == null) {
            return ImportedAttributes.GLOBAL + ExportNames.port(name);
        }
        boolean hidesVariable = variables().containsKey(name) && !isPort(key);
        return ExportNames.entry(tree, key) + (hidesVariable ? "_own" : "");
    }

    /** Whether a caller gives it, or resets it. */
    static boolean isPort(Tree.Key key) {
        return key.isParameter() || key.isResult() || key.json().flag("fresh");
    }

    /** As a port's value. */
    String pointer(String name, boolean needsValue) {
        if (needsValue) {
            needed.add(name);
        }
        return "{" + of(name) + "}";
    }

    Optional<Code> inScript(String name) {
        Type type = scriptType(typeOf(name));
        if (type == null || !SCRIPT_NAME.matcher(of(name)).matches()) {
            return Optional.empty();
        }
        needed.add(name);
        return Optional.of(Code.atom(of(name), type));
    }

    /** Forgets the uses that were noted on the way, if nothing comes of it. */
    Optional<Code> attempt(Supplier<Optional<Code>> writing) {
        Set<String> before = Set.copyOf(needed);
        Optional<Code> code = writing.get();
        if (code.isEmpty()) {
            needed.retainAll(before);
        }
        return code;
    }

    /** A new entry, which starts with an underscore so that no subtree shares it. */
    String add(String base) {
        return Documents.unique("_" + ExportNames.port(base), name -> !taken.add(name));
    }

    /**
     * Runs {@code root} after giving each entry its starting value, unless a caller or the program has already set it. An entry there
     * has no value until then, and a script that reads it throws.
     */
    Element withStartingValues(Element root, XmlFile xml, boolean hasScripts) {
        Element steps = xml.element("Sequence");
        for (String name : needed) {
            Json value = startingValue(name);
            boolean isBlank = value.equals(Values.toJson(typeOf(name).blank()));
            if (isBlank && (!hasScripts || scriptType(typeOf(name)) == null)) {
                continue;
            }
            Optional<Element> setter = hasScripts ? setter(of(name), value, xml) : Optional.empty();
            if (setter.isEmpty()) {
                reportNoValue(name);
                continue;
            }
            Element isSet = xml.element("WasEntryUpdated");
            XmlFile.set(isSet, "entry", of(name), file);
            steps.appendChild(xml.element("Fallback", isSet, setter.get()));
        }
        if (!steps.hasChildNodes()) {
            return root;
        }
        return xml.element("Sequence", XmlFile.with(xml.element("RunOnce", steps), "name", "Starting values"), root);
    }

    /** A node that sets an entry to a plain value. A point or a list is set to its text. */
    static Optional<Element> setter(String entry, Json value, XmlFile xml) {
        String text = Ports.plain(value);
        boolean isScalar = value instanceof Json.Num || value instanceof Json.Bool;
        Optional<Code> literal = ScriptWriter.literal(isScalar ? value : Json.of(text));
        if (literal.isPresent() && SCRIPT_NAME.matcher(entry).matches()) {
            return Optional.of(xml.script(ScriptWriter.assignment(entry, literal.get())));
        }
        if (Ports.looksLikeKey(text) || !XmlFile.canHold(text + entry)) {
            return Optional.empty();
        }
        return Optional.of(
                XmlFile.with(XmlFile.with(xml.element("SetBlackboard"), "output_key", entry), "value", text));
    }

    private Json startingValue(String name) {
        Json blank = Values.toJson(typeOf(name).blank());
        Tree.Key key = tree.key(name).orElse(null);
        if (key != null) {
            return requireNonNullElse(key.json().get("default"), blank);
        }
        Set<Json> values = variableDefaults.getOrDefault(name, Set.of(blank));
        if (values.size() == 1 && Literals.expression(values.iterator().next()).isEmpty()) {
            return values.iterator().next();
        }
        reportNoValue(name);
        return blank;
    }

    private void reportNoValue(String name) {
        Cursor key = file.at("blackboard").at(name);
        (key.isPresent() ? key : file)
                .warning(
                        say("The key `{0}` starts with no value there.", name),
                        say("Set it on the blackboard before the first tick."));
    }

    private Type typeOf(String name) {
        return tree.key(name)
                .flatMap(library::typeOf)
                .orElseGet(() -> variables().getOrDefault(name, Type.ANY));
    }

    /** Scripts have bools, numbers and texts. */
    private static @Nullable Type scriptType(Type type) {
        if (type instanceof Type.Choice) {
            return Type.TEXT;
        }
        return type == Type.BOOL || type == Type.NUMBER || type == Type.TEXT ? type : null;
    }

    private Map<String, Type> variables() {
        return library.vocabulary().projectNames().variables();
    }
}
