package dev.deadwood.minestom;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.SocketChannel;
import java.util.zip.DataFormatException;
import net.minestom.server.MinecraftServer;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.PacketReading;
import net.minestom.server.network.packet.PacketVanilla;
import net.minestom.server.network.packet.PacketWriting;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.handshake.ClientHandshakePacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.login.SetCompressionPacket;

/** Speaks Minecraft's protocol over a socket, with Minestom's packet classes. */
final class TestClient implements AutoCloseable {
    private final SocketChannel socket;
    private final NetworkBuffer received = NetworkBuffer.staticBuffer(1 << 22, MinecraftServer.getRegistries());
    private ConnectionState sending = ConnectionState.HANDSHAKE;
    private ConnectionState receiving;
    private int compression;

    TestClient(InetSocketAddress server, ClientHandshakePacket.Intent intent) throws IOException {
        socket = SocketChannel.open(server);
        send(new ClientHandshakePacket(
                MinecraftServer.PROTOCOL_VERSION, server.getHostString(), server.getPort(), intent));
        receiving = sending;
    }

    void send(ClientPacket packet) throws IOException {
        NetworkBuffer buffer = NetworkBuffer.resizableBuffer(MinecraftServer.getRegistries());
        PacketWriting.writeFramedPacket(buffer, sending, packet, compression);
        buffer.writeChannel(socket);
        sending = PacketVanilla.nextClientState(packet, sending);
    }

    /** Reads up to the next packet of this type. */
    <P extends ServerPacket> P await(Class<P> type) throws IOException, DataFormatException {
        ServerPacket packet = read();
        while (!type.isInstance(packet)) {
            packet = read();
        }
        return type.cast(packet);
    }

    private ServerPacket read() throws IOException, DataFormatException {
        while (true) {
            if (PacketReading.readServer(received, receiving, compression > 0)
                    instanceof PacketReading.Result.Success<ServerPacket> success) {
                PacketReading.ParsedPacket<ServerPacket> parsed =
                        success.packets().getFirst();
                receiving = parsed.nextState();
                if (parsed.packet() instanceof SetCompressionPacket setting) {
                    compression = setting.threshold();
                }
                return parsed.packet();
            }
            received.compact();
            received.readChannel(socket);
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
