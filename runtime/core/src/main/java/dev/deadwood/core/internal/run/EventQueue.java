package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.NodeInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events that trees have sent, and the changes that they have ordered. They wait here so that no brain changes another while it ticks. */
final class EventQueue {
    private final List<String> events = new ArrayList<>();
    private final List<@Nullable Object> values = new ArrayList<>();
    private final Deque<Order> orders = new ArrayDeque<>(0);
    private long[] receivers = {};

    private record Order(long agent, NodeInfo node, Runnable change) {}

    void add(long to, String event, @Nullable Object value) {
        if (events.size() == receivers.length) {
            receivers = Arrays.copyOf(receivers, receivers.length * 2 + 8);
        }
        receivers[events.size()] = to;
        events.add(event);
        values.add(value);
    }

    void order(long agent, NodeInfo node, Runnable change) {
        orders.add(new Order(agent, node, change));
    }

    /** Puts all of another queue after its own. */
    void takeOver(EventQueue other) {
        orders.addAll(other.orders);
        for (int i = 0; i < other.events.size(); i++) {
            add(other.receivers[i], other.events.get(i), other.values.get(i));
        }
    }

    void deliver(Host host) {
        for (Order order = orders.poll(); order != null; order = orders.poll()) {
            try {
                order.change().run();
            } catch (RuntimeException thrown) {
                host.fault(new Fault(order.agent(), order.node(), thrown));
            }
        }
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
