package dev.deadwood.core.internal.project;

import static java.util.stream.Collectors.toList;

import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The latest config of each creature, which a project passes on to its edited versions. Any number of threads may ask at once. */
final class CreatureConfigs {
    private final Map<String, Entry> latest = new ConcurrentHashMap<>();

    private record Entry(List<String> names, List<Json.Obj> files, CreatureConfig config) {}

    /** Reads it again only if its file, or one that it extends, has changed. */
    CreatureConfig of(Inheritance line) {
        List<Json.Obj> files = line.files().stream().map(Cursor::object).collect(toList());
        Entry entry = latest.get(line.names().get(0));
        if (entry == null
                || !entry.names().equals(line.names())
                || !entry.files().equals(files)) {
            entry = new Entry(line.names(), files, CreatureConfig.of(line));
            latest.put(line.names().get(0), entry);
        }
        return entry.config();
    }
}
