package dev.deadwood.tools.exchange.unreal;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.DeathSchema;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.JsonWriter;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.disk.FileNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Death configs as a DataTable of {@code FDeath}, with its row's header, and each as text to paste. */
public final class UnrealExport {
    private static final String HEADER = """
            // Written by deadwood export: the row of the DataTable that deaths.json fills.
            #pragma once

            #include "CoreMinimal.h"
            #include "Engine/DataTable.h"
            #include "Fragments/Death.h"
            #include "DeadwoodDeathRow.generated.h"

            USTRUCT(BlueprintType)
            struct FDeadwoodDeathRow : public FTableRowBase
            {
                GENERATED_BODY()

                UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Deadwood")
                FDeath Death;
            };
            """;

    /** The names that do not follow from ours by Unreal's convention. */
    private static final Map<String, String> IRREGULAR = Map.of(
            "canFadeOut", "bCanFadeout",
            "disableCollisionWithObstacles", "bDisableCollisionWithObst",
            "despawnWithParent", "bDespawnWhenNoParent",
            "offset", "Transform",
            "spawnActor/what", "ActorClass",
            "spawnFx/asset", "SoftNiagaraAsset",
            "playSound/asset", "Sound");

    /** An asset outside /Script, with or without its name again after a dot, and perhaps quoted as Copy Reference gives it. */
    private static final Pattern BLUEPRINT =
            Pattern.compile("(?:\\S*Blueprint')?(?<folder>/(?!Script/)[^.']*/)(?<name>[^./']+)(?:\\.\\k<name>)?'?");

    private UnrealExport() {}

    public static Map<String, String> export(SourceProject project, Problems notes) {
        Map<String, String> files = new TreeMap<>(Map.of("DeadwoodDeathRow.h", HEADER));
        FileNames names = new FileNames();
        List<Json> rows = new ArrayList<>();
        project.library().shelf(Shape.Text.DEATH_NAME).sources().forEach((name, source) -> {
            Cursor file = source.root(notes);
            String row = names.take(name.replaceAll("[\\s\"',]|(?i)(?<=^none)$", "_"));
            if (!row.equals(name)) {
                file.warning(say("`{0}` is written as `{1}`.", name, row), say("The target does not allow that name."));
            }
            Struct death = struct(file, DeathSchema.FILE, "");
            rows.add(Json.Obj.EMPTY.with("Name", row).with("Death", death.json()));
            /* A paste leaves alone what it does not name, so loot that was set by hand stays. */
            files.put("paste/" + row + ".txt", death.without("SpawnLoot").text() + "\n");
        });
        files.put("deaths.json", JsonWriter.canonical(Json.of(rows), new KeyOrder() {
            @Override
            public KeyOrder within(String item) {
                return Shape.group(Field.required("Name", Shape.TEXT, ""));
            }
        }));
        return files;
    }

    private static Struct struct(Cursor owner, Shape.Group group, String list) {
        Struct struct = new Struct();
        for (Field field : group.fields()) {
            if (!field.equals(Field.FORMAT) && !field.equals(Field.NOTE)) {
                String usual = (field.shape().equals(Shape.FLAG) ? "b" : "")
                        + field.name().substring(0, 1).toUpperCase(Locale.ROOT)
                        + field.name().substring(1);
                struct.with(
                        IRREGULAR.getOrDefault(list + "/" + field.name(), IRREGULAR.getOrDefault(field.name(), usual)),
                        value(field, owner));
            }
        }
        return struct;
    }

    private static Object value(Field field, Cursor owner) {
        Cursor at = field.in(owner);
        if (field.equals(DeathSchema.SPAWN_LOOT)) {
            at.items()
                    .forEach(entry -> entry.warning(
                            say(
                                    "The loot `{0}` is not exported: the plugin's FLootConfig has no public definition.",
                                    entry.at("table").text()),
                            say("Set it up in Unreal.")));
            return List.of();
        }
        if (field.shape() instanceof Shape.ListOf list) {
            return at.items().stream()
                    .map(entry -> struct(entry, (Shape.Group) list.item(), field.name()))
                    .toList();
        }
        if (at.value() instanceof Json.Str) {
            if (!at.text().matches("(?s)(\\S+')?/.+")) {
                at.warning(
                        say("`{0}` is not the path of an Unreal asset.", at.text()),
                        say("Write it as /Game/Folder/Name.Name, or choose the asset in Unreal."));
            }
            return field.shape() == Shape.Text.ACTOR_NAME ? classPath(at.text()) : at.text();
        }
        Shape.Value shape = (Shape.Value) field.shape();
        Object value = Values.read(at.value(), shape.type()).orElseThrow();
        if (value instanceof Point offset) {
            return transform(offset);
        }
        return shape.range().whole() ? (Object) ((Double) value).intValue() : value;
    }

    /** A Blueprint's path names the asset. The class that it defines has the same name and {@code _C}. */
    private static String classPath(String path) {
        Matcher blueprint = BLUEPRINT.matcher(path);
        return blueprint.matches()
                ? blueprint.group("folder") + blueprint.group("name") + "." + blueprint.group("name") + "_C"
                : path;
    }

    /** Ahead is X and to the right is Y, in centimetres. */
    private static Struct transform(Point offset) {
        return new Struct()
                .with("Rotation", vector(0, 0, 0).with("W", 1.0))
                .with("Translation", vector(centimetres(offset.x()), centimetres(offset.y()), centimetres(offset.z())))
                .with("Scale3D", vector(1, 1, 1));
    }

    private static double centimetres(double metres) {
        return Json.of(metres).value().movePointRight(2).doubleValue();
    }

    private static Struct vector(double x, double y, double z) {
        return new Struct().with("X", x).with("Y", y).with("Z", z);
    }
}
