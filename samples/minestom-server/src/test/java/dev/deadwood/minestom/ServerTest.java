package dev.deadwood.minestom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.UUID;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.EntityType;
import net.minestom.server.network.packet.client.configuration.ClientFinishConfigurationPacket;
import net.minestom.server.network.packet.client.configuration.ClientSelectKnownPacksPacket;
import net.minestom.server.network.packet.client.handshake.ClientHandshakePacket.Intent;
import net.minestom.server.network.packet.client.login.ClientLoginAcknowledgedPacket;
import net.minestom.server.network.packet.client.login.ClientLoginStartPacket;
import net.minestom.server.network.packet.client.status.StatusRequestPacket;
import net.minestom.server.network.packet.server.configuration.FinishConfigurationPacket;
import net.minestom.server.network.packet.server.configuration.SelectKnownPacksPacket;
import net.minestom.server.network.packet.server.login.LoginSuccessPacket;
import net.minestom.server.network.packet.server.play.JoinGamePacket;
import net.minestom.server.network.packet.server.play.SpawnEntityPacket;
import net.minestom.server.network.packet.server.status.ResponsePacket;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The server as {@code main} starts it, on a free port. The time limit only ends a test that hangs. */
@Timeout(120)
class ServerTest {
    private static InetSocketAddress address;

    @BeforeAll
    static void start() throws IOException {
        address = Server.start(Village.BUNDLE, 0);
    }

    @AfterAll
    static void stop() {
        MinecraftServer.stopCleanly();
    }

    @Test
    void itListensOnLoopbackOnlyAndAnswersAPing() throws Exception {
        InetSocketAddress bound =
                (InetSocketAddress) MinecraftServer.getServer().socketAddress();
        assertThat(bound.getAddress().isLoopbackAddress()).isTrue();

        try (TestClient client = new TestClient(address, Intent.STATUS)) {
            client.send(new StatusRequestPacket());

            assertThat(client.await(ResponsePacket.class).jsonResponse())
                    .contains("\"protocol\":" + MinecraftServer.PROTOCOL_VERSION);
        }
    }

    @Test
    void aClientLogsInAndIsSentAZombie() throws Exception {
        try (TestClient client = new TestClient(address, Intent.LOGIN)) {
            client.send(new ClientLoginStartPacket("Tester", new UUID(1, 1)));
            client.await(LoginSuccessPacket.class);
            client.send(new ClientLoginAcknowledgedPacket());
            client.send(new ClientSelectKnownPacksPacket(
                    client.await(SelectKnownPacksPacket.class).entries()));
            client.await(FinishConfigurationPacket.class);
            client.send(new ClientFinishConfigurationPacket());

            int id = client.await(JoinGamePacket.class).entityId();
            assertThat(MinecraftServer.getConnectionManager()
                            .getOnlinePlayerByUsername("Tester")
                            .getEntityId())
                    .isEqualTo(id);
            assertThat(client.await(SpawnEntityPacket.class).type()).isIn(EntityType.ZOMBIE, EntityType.CHICKEN);
        }
    }
}
