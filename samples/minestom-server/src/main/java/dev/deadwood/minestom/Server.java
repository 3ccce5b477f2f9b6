package dev.deadwood.minestom;

import dev.deadwood.core.project.Project;
import dev.deadwood.debug.DebugSession;
import dev.deadwood.minestom.glue.Creatures;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.event.GlobalEventHandler;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** Starts the server. Its arguments are the exported bundle.json and a port. */
public final class Server {
    private Server() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 2) {
            throw new IllegalArgumentException("Give the exported bundle.json and a port");
        }
        InetSocketAddress address = start(Path.of(arguments[0]), Integer.parseInt(arguments[1]));
        System.out.printf(
                "Join %s:%d with Minecraft %s. Ctrl+C stops the server.%n",
                address.getAddress().getHostAddress(), address.getPort(), MinecraftServer.VERSION_NAME);
    }

    /** Returns where it listens. That is loopback only, since nothing checks who a player is. Port 0 picks a free one. */
    static InetSocketAddress start(Path bundle, int port) throws IOException {
        Project village = Project.fromBundle(Files.readAllBytes(bundle));
        MinecraftServer server = MinecraftServer.init();
        Instance yard = Yard.create(MinecraftServer.getInstanceManager());
        welcomePlayers(MinecraftServer.getGlobalEventHandler(), yard);
        Creatures creatures = new Creatures(
                yard, Yard.BOUNDS, village, ThreadLocalRandom.current().nextInt());
        DebugSession.of(creatures.life, bundle.resolveSibling("sources.json"))
                .named("Minestom server")
                .link(System.getenv("DEADWOOD_EDITOR"));

        InetAddress loopback = InetAddress.getLoopbackAddress();
        server.start(new InetSocketAddress(loopback, port));
        return new InetSocketAddress(loopback, MinecraftServer.getServer().getPort());
    }

    /** Players start in the middle with a sword, cannot break blocks, and keep what they pick up. */
    static void welcomePlayers(GlobalEventHandler events, Instance yard) {
        events.addListener(AsyncPlayerConfigurationEvent.class, event -> {
            event.setSpawningInstance(yard);
            event.getPlayer().setRespawnPoint(Yard.START);
            event.getPlayer().setGameMode(GameMode.ADVENTURE);
        });
        events.addListener(
                PlayerSpawnEvent.class,
                event -> event.getPlayer().setItemInMainHand(ItemStack.of(Material.IRON_SWORD)));
        events.addListener(PickupItemEvent.class, event -> {
            boolean stored = event.getLivingEntity() instanceof Player player
                    && player.getInventory().addItemStack(event.getItemStack());
            event.setCancelled(!stored);
        });
    }
}
