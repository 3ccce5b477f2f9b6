package dev.deadwood.core.internal.project;

import dev.deadwood.core.internal.format.json.Source;
import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Files by name, which tells a listener the path of each whose content is asked for. */
final class WatchedSources extends AbstractMap<String, Source> {
    private final Map<String, Source> sources;
    private final Consumer<String> onRead;

    WatchedSources(Map<String, Source> sources, Consumer<String> onRead) {
        this.sources = sources;
        this.onRead = onRead;
    }

    @Override
    public @Nullable Source get(Object name) {
        Source source = sources.get(name);
        if (source != null) {
            onRead.accept(source.path());
        }
        return source;
    }

    @Override
    public boolean containsKey(Object name) {
        return sources.containsKey(name);
    }

    @Override
    public Set<String> keySet() {
        return sources.keySet();
    }

    @Override
    public Set<Entry<String, Source>> entrySet() {
        sources.values().forEach(source -> onRead.accept(source.path()));
        return sources.entrySet();
    }
}
