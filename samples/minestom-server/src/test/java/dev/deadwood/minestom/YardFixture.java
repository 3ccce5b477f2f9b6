package dev.deadwood.minestom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Point;
import dev.deadwood.minestom.glue.Creatures;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.play.ClientAttackPacket;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * The yard in a real Minestom process, which the tests tick. The clock stands at midnight. A creature's random numbers follow from
 * its id, and Minestom's ids depend on the tests that ran before, so each test leaves room for any id.
 */
abstract class YardFixture {
    static final int SECOND = 20;
    static final int NOON = 6_000;
    static final int MIDNIGHT = 18_000;

    final List<LifeEvent> events = new ArrayList<>();
    Instance yard;
    Life life;

    private final List<Throwable> exceptions = new CopyOnWriteArrayList<>();
    private ServerProcess process;

    @BeforeEach
    void start() {
        process = MinecraftServer.updateProcess();
        process.dispatcher().start();
        process.exception().setExceptionHandler(exceptions::add);
        yard = Yard.create(process.instance());
        yard.defaultClock().pause();
        yard.setTime(MIDNIGHT);
        Server.welcomePlayers(process.eventHandler(), yard);
        life = new Creatures(yard, Yard.BOUNDS, Village.EXPORT, 1).life;
        life.onEvent(events::add);
    }

    @AfterEach
    void stopWithNoErrors() {
        process.stop();
        if (!exceptions.isEmpty()) {
            throw new AssertionError("The server caught an exception", exceptions.getFirst());
        }
        assertThat(events).noneMatch(LifeEvent::isTrouble);
    }

    /** The middle of a block, this far above the grass. */
    static Pos at(int x, int height, int z) {
        return new Pos(x + 0.5, Yard.GROUND + height, z + 0.5);
    }

    void stopSpawning() {
        life.spawners.use(List.of());
    }

    /** A creature with no spawn rule, and so with no random gear or bonuses. */
    EntityCreature spawn(String creature, Pos at) {
        Being being = life.births.spawn(creature, new Point(at.x(), at.z(), at.y()), "", born -> {});
        return (EntityCreature) yard.getEntityById((int) being.id());
    }

    Player join(Pos at) {
        PlayerConnection connection = new NoSocket();
        Player player = process.connection().createPlayer(connection, new GameProfile(UUID.randomUUID(), "Tester"));
        // Minestom configures a player on a virtual thread only.
        CompletableFuture.runAsync(
                        () -> process.connection().doConfiguration(player, false), Thread::startVirtualThread)
                .join();
        connection.setClientState(ConnectionState.PLAY);
        connection.setServerState(ConnectionState.PLAY);
        process.connection().transitionConfigToPlay(player);
        process.connection().updateWaitingPlayers();
        move(player, at);
        tick(1);
        return player;
    }

    /** Moves a player as its client's packets would. */
    void move(Player player, Pos to) {
        player.refreshPosition(to);
    }

    void attack(Player player, LivingEntity victim) {
        player.addPacketToQueue(new ClientAttackPacket(victim.getEntityId()));
        tick(2);
    }

    Being being(LivingEntity entity) {
        return life.find(entity.getEntityId());
    }

    <F extends LifeEvent.Facts> List<F> facts(Class<F> type) {
        return events.stream()
                .map(LifeEvent::facts)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            process.ticker().tick(System.nanoTime());
        }
    }

    /** Ticks until something is so, and fails if that takes more than this much of the game's time. */
    void tickUntil(String what, int seconds, BooleanSupplier done) {
        for (int i = 0; i < seconds * SECOND && !done.getAsBoolean(); i++) {
            tick(1);
        }
        assertThat(done.getAsBoolean()).as(what).isTrue();
    }

    /** The connection of a player whom a test steers. What the server sends to it is dropped. */
    private static final class NoSocket extends PlayerConnection {
        @Override
        public void sendPacket(SendablePacket packet) {}

        @Override
        public SocketAddress getRemoteAddress() {
            return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        }
    }
}
