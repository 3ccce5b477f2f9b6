package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Host;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Events that trees have sent. They wait here so that no brain changes another while it ticks. */
final class EventQueue {
    private final List<String> events = new ArrayList<>();
    private final List<@Nullable Object> values = new ArrayList<>();
    private int[] receivers = new int[8];

    void add(int to, String event, @Nullable Object value) {
        if (events.size() == receivers.length) {
            receivers = Arrays.copyOf(receivers, receivers.length * 2);
        }
        receivers[events.size()] = to;
        events.add(event);
        values.add(value);
    }

    void deliver(Host host) {
        for (int i = 0; i < events.size(); i++) {
            AgentState<?> receiver = (AgentState<?>) host.agent(receivers[i]);
            if (receiver != null) {
                receiver.post(events.get(i), values.get(i));
            }
        }
        events.clear();
        values.clear();
    }
}
