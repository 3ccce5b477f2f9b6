package dev.deadwood.tools.ports;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.Functions;
import dev.deadwood.core.internal.compile.node.BuiltInNodes;
import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.creatures.config.DeathSchema;
import dev.deadwood.core.internal.creatures.config.EffectSchema;
import dev.deadwood.core.internal.creatures.config.LootSchema;
import dev.deadwood.core.internal.creatures.config.Modifiers;
import dev.deadwood.core.internal.creatures.config.ProjectileSchema;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.creatures.config.Trigger;
import dev.deadwood.core.internal.creatures.verb.SpaceVocabulary;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.document.Pointer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded cases for the three engines: trees on their own, and whole projects of creatures. */
final class RandomProjects {
    private static final String SHARED = """
            `enums`: [{`name`: `mood`, `values`: [`calm`, `wary`, `wild`]}], `events`: [{`name`: `ping`, `type`: `number`}, {`name`: `poke`, `keep`: `untilRead`}, {`name`: `tip`, `type`: `point`, `keep`: `latest`}]""";

    private static final String GAME = "{" + SHARED + """
            , `properties`: [{`name`: `serial`, `type`: `number`}],
            `functions`: [{`name`: `jitter`, `type`: `number`, `args`: [{`name`: `around`, `type`: `number`}]}],
            `nodes`: [{`name`: `lucky`, `kind`: `condition`, `args`: [{`name`: `odds`, `type`: `number`, `default`: 0.5}]},
              {`name`: `measure`, `kind`: `action`, `takesOver`: true, `args`: [{`name`: `place`, `type`: `point`}, {`name`: `into`, `type`: `number`, `output`: true}]},
              {`name`: `work`, `kind`: `task`, `args`: [{`name`: `ticks`, `type`: `number`, `max`: 9}]},
              {`name`: `backwards`, `kind`: `composite`}]}""";

    private static final String PART =
            "{`blackboard`: {`given`: {`type`: `number`, `parameter`: true}, `got`: {`type`: `number`, `result`: true, `fresh`: true}}, `root`: {`id`: `r`, `type`: `idle`}}";

    private static final SourceProject CAST = Samples.inline(
            "deadwood.json",
            "{`formulas`: {`luck`: `uniform(0, 1)`}}",
            "game.nodes.json",
            GAME,
            "part.tree.json",
            PART,
            "sword.item.json",
            "{`tags`: [`beast`], `rank`: 3, `durability`: 3, `lifeSpan`: 1.5, `modifiers`: {`edge`: {`attribute`: `looting`, `amount`: 1}}}",
            "cap.item.json",
            "{`slot`: `head`, `lifeSpan`: 1, `modifiers`: {`pad`: {`attribute`: `maxHealth`, `operation`: `multiplyTotal`, `amount`: 0.1}}}",
            "beast.creature.json",
            "{`tags`: [`beast`], `attributes`: {`maxHealth`: `=uniform(3, 9)`, `power`: 1}, `ranges`: {`power`: {`min`: 0, `max`: 5}}, "
                    + "`sounds`: {`hurt`: `ouch`, `death`: `thud`}, `saved`: {`N`: {`variable`: `n`, `as`: `byte`, `when`: `on`}, `Scores`: {`variable`: `scores`, `as`: `long`}, `Trail`: {`variable`: `trail`}}, "
                    + "`variables`: "
                    + Pointer.of("home", "shared")
                            .set(
                                    Pointer.of("foe", "shared").set(RandomNodes.blackboard(), Json.of(true)),
                                    Json.of(true))
                    + "}",
            "hero.creature.json",
            "{`extends`: `beast`, `tags`: [`player`], `attributes`: {`looting`: 1}, `variables`: {`rare`: {`type`: `number`, `default`: `=luck + n`}, `n`: {`default`: `=self.power`}}}",
            "bat.creature.json",
            "{`extends`: `beast`, `body`: {`flying`: true, `deathClip`: 0.4, `height`: `=on ? 1 : 2`}}",
            "spoils.loot.json",
            "{}",
            "rare.loot.json",
            "{`pools`: [{`rolls`: 2, `unique`: true, `entries`: [{`item`: `sword`}, {`item`: `cap`, `max`: 3}, {`weight`: 2}]}]}",
            "dart.projectile.json",
            "{}",
            "orb.projectile.json",
            "{}",
            "venom.effect.json",
            "{}",
            "daze.effect.json",
            "{}",
            "swarm.spawn.json",
            "{`creature`: `bat`}");

    private static final SourceProject POPULATION =
            Samples.inline("part.tree.json", PART, "game.nodes.json", "{" + SHARED + """
            , `types`: [{`name`: `path`}],
            `nodes`: [{`name`: `plan`, `kind`: `action`, `args`: [{`name`: `into`, `type`: `path`, `output`: true}]},
              {`name`: `follow`, `kind`: `task`, `args`: [{`name`: `path`, `type`: `path`}]}]}""");

    private static final String PATHS = """
            {`blackboard`: {`route`: {`type`: `path`}, `routes`: {`type`: `list<path>`}, `heard`: {`type`: `number`}},
             `root`: {`id`: `all`, `type`: `parallel`, `children`: [
              {`id`: `again`, `type`: `repeat`, `children`: [{`id`: `anyway`, `type`: `forceSuccess`, `children`: [
                {`id`: `trip`, `type`: `sequence`, `children`: [
                  {`id`: `plan`, `type`: `plan`, `args`: {`into`: `route`}},
                  {`id`: `keep`, `type`: `set`, `when`: `route != none`, `args`: {`key`: `routes`, `value`: `=append(routes, route, 2)`}},
                  {`id`: `follow`, `type`: `follow`, `args`: {`path`: `=routes[randomInt(0, 2)]`}}]}]}]},
              {`id`: `listen`, `type`: `repeat`, `children`: [{`id`: `hear`, `type`: `sequence`, `children`: [
                {`id`: `ping`, `type`: `waitForEvent`, `args`: {`event`: `ping`, `into`: `heard`}},
                {`id`: `say`, `type`: `log`, `args`: {`message`: `='heard ' + heard + ' after ' + dt()`}}]}]}]}}""";

    private RandomProjects() {}

    /** A case in the format of {@code deadwood trace}. */
    static Json.Obj tree(long seed) {
        Random random = new Random(seed);
        Json.Obj leaves = Json.Obj.EMPTY;
        for (String name : List.of("condition", "action", "action2", "task", "task2", "task3")) {
            String letters = name.startsWith("task") ? "SFRRRRRD" : "SSF";
            leaves = leaves.with(
                    name,
                    Json.Obj.EMPTY
                            .with("kind", name.replaceAll("\\d", ""))
                            .with("takesOver", Json.of(name.equals("action2")))
                            .with("oftenInstant", Json.of(name.equals("task2")))
                            .with(
                                    "script",
                                    random.ints(60, 0, letters.length())
                                            .mapToObj(i -> letters.substring(i, i + 1))
                                            .collect(Collectors.joining())));
        }
        Json.Obj frame = parse("{`ticks`: 60, `declarations`: {" + SHARED + "}, `subtrees`: {`part`: " + PART
                        + "}, `tree`: " + PART + "}")
                .with("seed", random.nextInt())
                .with("leaves", leaves);
        Library library = Case.projectOf(frame).library();
        List<NodeType> types = new ArrayList<>(BuiltInNodes.ALL);
        library.vocabulary().nodes().values().stream()
                .filter(type -> !type.isBuiltIn())
                .forEach(types::add);
        Stream.of("log", "log", "log", "log", "set", "set", "set")
                .map(library.vocabulary().nodes()::get)
                .forEach(types::add);
        RandomNodes nodes =
                new RandomNodes(random, new RandomExpressions(random, Functions.ALL, List.of()), library, types);
        Json.Obj keys = Json.Obj.EMPTY.with("blackboard", RandomNodes.blackboard());
        return frame.with("tree", keys.with("root", nodes.bundleOf(4, 4, false, true)))
                .with("subtrees", Json.Obj.EMPTY.with("part", part(nodes, RandomNodes.blackboard())));
    }

    /** {@link #tree} with a few of its nodes disabled, retyped or given other arguments. */
    static Json.Obj editedTree(long seed) {
        Json.Obj file = tree(seed);
        return file.with(
                "tree",
                file.object("tree").with("root", edited(file.object("tree").object("root"), new Random(seed))));
    }

    /** The project with the brains edited in that way, and with beasts that have more health and another variable. */
    static SourceProject edited(SourceProject project, long seed) {
        Random random = new Random(seed);
        List<SourceFile> files = new ArrayList<>();
        for (SourceFile file : project.files()) {
            Json.Obj json = file.json();
            if (file.kind().equals(FileFormat.TREE)
                    && List.of("main", "beast", "hero", "bat").contains(file.name())) {
                json = json.with("root", edited(json.object("root"), random));
            } else if (file.path().equals("beast.creature.json")) {
                json = json.with("attributes", json.object("attributes").with("maxHealth", "=uniform(5, 12)"))
                        .with(
                                "variables",
                                json.object("variables")
                                        .with("fresh", parse("{`type`: `number`, `default`: `=luck`}")));
            }
            files.add(SourceFile.of(file.path(), file.kind(), json));
        }
        return SourceProject.of(files);
    }

    /** A tree of the nodes that a population with a world can run, beside a branch that passes a game's own type around. */
    static SourceProject population(long seed) {
        Random random = new Random(seed);
        Library library = POPULATION.library();
        Vocabulary world = SpaceVocabulary.addTo(Vocabulary.EMPTY.withFunctions(Functions.ALL));
        List<FunctionType> properties = new ArrayList<>(world.properties().values());
        Stream.of("alive", "health").map(library.vocabulary().properties()::get).forEach(properties::add);
        List<NodeType> types = new ArrayList<>(BuiltInNodes.ALL);
        world.nodes().values().stream()
                .filter(type -> !type.name().equals("setAnimation"))
                .forEach(types::add);
        Stream.of(
                        "queryRing",
                        "queryGrid",
                        "queryCone",
                        "queryPlaces",
                        "queryCreatures",
                        "damage",
                        "heal",
                        "log",
                        "log",
                        "set",
                        "findNearest",
                        "findNearest",
                        "moveTo",
                        "moveTo",
                        "attack")
                .map(library.vocabulary().nodes()::get)
                .forEach(types::add);
        RandomNodes nodes = new RandomNodes(
                random, new RandomExpressions(random, world.functions().values(), properties), library, types);
        Json.Obj tree = parse(PATHS);
        tree = Pointer.of("root", "children").append(tree, nodes.bundleOf(7, 2, false, true));
        for (Map.Entry<String, Json> key : RandomNodes.blackboard().members().entrySet()) {
            tree = Pointer.of("blackboard", key.getKey()).set(tree, key.getValue());
        }
        return POPULATION
                .with(SourceFile.of("main.tree.json", FileFormat.TREE, tree))
                .with(SourceFile.of("part.tree.json", FileFormat.TREE, part(nodes, RandomNodes.blackboard())));
    }

    private static Json.Obj edited(Json.Obj node, Random random) {
        List<Json.Obj> children = new ArrayList<>(node.objects("children").stream()
                .map(child -> edited(child, random))
                .toList());
        if (children.size() > 2 && random.nextInt(3) == 0) {
            children.set(1, children.get(1).with("disabled", Json.of(true)));
        } else if (!node.text("type").equals("every") && random.nextInt(3) == 0) {
            Collections.reverse(children);
        }
        Json.Obj args = node.object("args");
        if (args.get("seconds") != null && random.nextBoolean()) {
            args = args.with("seconds", random.nextBoolean() ? Json.of(0.4) : Json.of("=uniform(0, 1)"));
        }
        return node.with(
                        "type",
                        node.text("type").equals("sequence") && random.nextInt(4) == 0
                                ? "reactiveSequence"
                                : node.text("type"))
                .with("args", args)
                .with("children", children.isEmpty() ? null : Json.of(children));
    }

    /** A project whose trees, deaths, loot, spawn rules and modifiers are all random. */
    static SourceProject creatures(long seed) {
        Random random = new Random(seed);
        Vocabulary vocabulary = CAST.library().vocabulary();
        RandomExpressions expressions = new RandomExpressions(
                random, vocabulary.functions().values(), vocabulary.properties().values());
        List<NodeType> types = new ArrayList<>(vocabulary.nodes().values());
        Stream.of(
                        "log",
                        "log",
                        "log",
                        "set",
                        "set",
                        "findNearest",
                        "findNearest",
                        "findNearest",
                        "moveTo",
                        "moveTo",
                        "damage",
                        "attack",
                        "equip",
                        "equip",
                        "shoot",
                        "shoot",
                        "strike",
                        "strike",
                        "applyEffect",
                        "findContact",
                        "claim",
                        "claim")
                .map(vocabulary.nodes()::get)
                .forEach(types::add);
        RandomNodes nodes = new RandomNodes(random, expressions, CAST.library(), types);
        List<SourceFile> files = new ArrayList<>(CAST.files());
        BiConsumer<String, Json> add = (path, json) -> files.add(
                SourceFile.of(path, FileFormat.find(path, FileFormat.CORE).orElseThrow(), (Json.Obj) json));
        for (String name : List.of("beast", "hero", "bat")) {
            Json.Obj reactions = Json.Obj.EMPTY;
            for (Trigger trigger : Trigger.values()) {
                if (random.nextInt(4) == 0) {
                    reactions = reactions.with(trigger.toString(), name + trigger);
                    add.accept(name + trigger + ".tree.json", reaction(trigger, nodes));
                }
            }
            add.accept(name + ".tree.json", Json.Obj.EMPTY.with("root", nodes.bundleOf(7, 2, false, true)));
            add.accept(
                    name + ".death.json",
                    ((Json.Obj) nodes.value(DeathSchema.FILE))
                            .with("enable", Json.of(random.nextInt(8) > 0))
                            .with("lifeSpan", random.nextInt(3) == 0 ? 2.5 : -1));
            add.accept(
                    name + ".creature.json",
                    CAST.find(FileFormat.CREATURE, name)
                            .orElseThrow()
                            .json()
                            .with("brain", name)
                            .with("death", name)
                            .with("reactions", reactions)
                            .with(
                                    "onEvent",
                                    Json.Obj.EMPTY.with(expressions.pick("ping", "poke", "noticed", "heard"), "answer"))
                            .with("faction", name.equals("bat") ? Json.of("bats") : null)
                            .with(expressions.pick("friendlyTo", "neutralTo"), Values.toJson(List.of("bats")))
                            .with("squad", expressions.pick("", "pack", "pack"))
                            .with("squadRank", random.nextInt(2))
                            .with("senses", senses(nodes, random))
                            .with(
                                    "modifiers",
                                    Json.Obj.EMPTY.with(
                                            name,
                                            ((Json.Obj) nodes.value(Shape.group(
                                                            Modifiers.OPERATION,
                                                            CreatureSchema.AMOUNT,
                                                            CreatureSchema.WHILE)))
                                                    .with("attribute", "power"))));
        }
        add.accept("part.tree.json", part(nodes, Json.Obj.EMPTY));
        add.accept("arm.tree.json", Json.Obj.EMPTY.with("root", nodes.bundleOf(3, 1, true, false)));
        add.accept("spoils.loot.json", loot(nodes));
        add.accept(
                "answer.tree.json",
                parse("{`root`: {`id`: `r`, `type`: `log`, `args`: {`message`: `='answer ' + self.enemy`}}}"));
        addAttacks(add, nodes, random);
        Json.Obj rule = ((Json.Obj) nodes.value(SpawnSchema.FILE))
                .without("creature")
                .with("onSpawn", "arm")
                .with("cap", 2 + random.nextInt(6))
                .with("respawnDelay", random.nextInt(3) * 0.6);
        add.accept(
                "swarm.spawn.json",
                rule.with(
                                "creatures",
                                parse(
                                                "{`all`: [{`creature`: `bat`}, {`creature`: `beast`, `weight`: 2}, {`creature`: `hero`}]}")
                                        .get("all"))
                        .with(
                                "area",
                                rule.get("points") == null && random.nextBoolean()
                                        ? parse("{`from`: [2, 2], `to`: [12, 14]}")
                                        : null)
                        .with("maxPlayerDistance", random.nextBoolean() ? null : Json.of(9)));
        return SourceProject.of(files);
    }

    private static Json.Obj senses(RandomNodes nodes, Random random) {
        return ((Json.Obj) nodes.value(CreatureSchema.SENSES.shape()))
                .with("sightRange", random.nextInt(3) * 5)
                .with("sightAngle", 90 * (1 + random.nextInt(4)))
                .with("hearingRange", random.nextInt(3) * 6)
                .with("footsteps", random.nextInt(2) * 5)
                .with("alertRange", random.nextInt(2) * 8)
                .with("interval", random.nextInt(3) * 0.12);
    }

    /** An entry gives an item or another table, and none leads back. */
    private static Json.Obj loot(RandomNodes nodes) {
        Json.Obj table = (Json.Obj) nodes.value(LootSchema.FILE);
        UnaryOperator<Json.Obj> entry =
                each -> each.get("table") == null ? each : each.without("item").with("table", "rare");
        return table.with(
                "pools",
                Json.of(table.objects("pools").stream()
                        .map(pool -> pool.with(
                                "entries",
                                Json.of(pool.objects("entries").stream()
                                        .map(entry)
                                        .toList())))
                        .toList()));
    }

    private static void addAttacks(BiConsumer<String, Json> add, RandomNodes nodes, Random random) {
        add.accept("told.tree.json", parse("""
                {`blackboard`: {`other`: {`type`: `entity`}, `at`: {`type`: `point`}, `stacks`: {`type`: `number`}},
                 `root`: {`id`: `r`, `type`: `sequence`, `children`: [
                    {`id`: `a`, `type`: `log`, `args`: {`message`: `='' + other + at + stacks + n + luck`}},
                    {`id`: `b`, `type`: `setOn`, `args`: {`who`: `=self`, `variable`: `foe`, `value`: `=other`}},
                    {`id`: `c`, `type`: `spawn`, `when`: `chance(0.05)`, `args`: {`creature`: `bat`, `rule`: `swarm`, `into`: `other`}}]}}"""));
        for (String name : List.of("dart", "orb")) {
            add.accept(
                    name + ".projectile.json",
                    ((Json.Obj) nodes.value(fieldsOf(ProjectileSchema.FILE)))
                            .with("speed", List.of(3, 12, 400).get(random.nextInt(3)))
                            .with("spread", List.of(0, 40, 360).get(random.nextInt(3)))
                            .with("homing", random.nextInt(3) * 150)
                            .with("onHit", random.nextBoolean() ? Json.of("told") : null));
        }
        for (String name : List.of("venom", "daze")) {
            add.accept(
                    name + ".effect.json",
                    ((Json.Obj) nodes.value(fieldsOf(EffectSchema.FILE)))
                            .with(
                                    "duration",
                                    List.of(0.3, 0.3, 1.0, -1.0).get(random.nextInt(name.equals("daze") ? 3 : 4)))
                            .with("stuns", Json.of(name.equals("daze")))
                            .with("immuneTags", Values.toJson(random.nextBoolean() ? List.of("player") : List.of()))
                            .with(
                                    "modifiers",
                                    parse(
                                            "{`sap`: {`attribute`: `maxHealth`, `operation`: `multiplyTotal`, `amount`: -0.1}}"))
                            .with(List.of("onStart", "onInterval", "onEnd").get(random.nextInt(3)), "told"));
        }
    }

    /** Those for which a random value is easily made. */
    private static Shape.Group fieldsOf(Shape.Group file) {
        return new Shape.Group(file.fields().stream()
                .filter(field -> field.shape() instanceof Shape.Value || field.shape() == Shape.Text.EFFECT_NAME)
                .toList());
    }

    private static Json.Obj reaction(Trigger trigger, RandomNodes nodes) {
        Json.Obj tree = Json.Obj.EMPTY.with("root", nodes.bundleOf(2, 1, true, false));
        for (Map.Entry<String, Type> told : new TreeMap<>(trigger.parameters()).entrySet()) {
            String name = told.getKey();
            String use = switch (name) {
                case "other" -> "`type`: `set`, `args`: {`key`: `foe`, `value`: `=other`}";
                case "damage" -> "`type`: `set`, `args`: {`key`: `damage`, `value`: `=damage * luck`}";
                case "item" -> "`type`: `pickUp`, `when`: `chance(0.3)`, `args`: {`item`: `=item`, `dropChance`: 1}";
                default -> "`type`: `log`, `args`: {`message`: `=cause`}";
            };
            tree = Pointer.of("blackboard", name, "type")
                    .set(tree, Json.of(told.getValue().toString()));
            tree = Pointer.of("root", "children").append(tree, parse("{`id`: `" + name + "`, " + use + "}"));
        }
        return tree;
    }

    private static Json.Obj part(RandomNodes nodes, Json.Obj keys) {
        Json.Obj blackboard = parse(PART).object("blackboard");
        Json.Obj echo = parse("{`id`: `echo`, `type`: `set`, `args`: {`key`: `got`, `value`: `=given + got`}}");
        return Json.Obj.EMPTY
                .with("blackboard", keys.with("given", blackboard.get("given")).with("got", blackboard.get("got")))
                .with(
                        "root",
                        parse("{`id`: `r`, `type`: `sequence`}")
                                .with("children", Json.of(List.of(echo, nodes.bundleOf(2, 1, false, false)))));
    }

    private static Json.Obj parse(String json) {
        return (Json.Obj) JsonReader.parse(json.replace('`', '"'));
    }
}
