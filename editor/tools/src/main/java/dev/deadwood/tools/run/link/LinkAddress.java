package dev.deadwood.tools.run.link;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Where the editor listens, and the secret that a game must know. */
public record LinkAddress(String host, int port, String token) {
    public static final String LOOPBACK = "127.0.0.1";
    public static final int USUAL_PORT = 7341;

    private static final int HIGHEST_PORT = 65_535;
    private static final int TOKEN_BYTES = 16;

    public LinkAddress {
        if (!isToken(token)) {
            throw new IllegalArgumentException("A token has " + 2 * TOKEN_BYTES + " hexadecimal digits");
        }
    }

    /** The address that {@code HOST} or {@code HOST:PORT} means. It throws an {@link EditRefusedException} at any other text. */
    public static LinkAddress parse(String place, String token) {
        try {
            URI parsed = new URI("ws://" + place.strip());
            if (parsed.getHost() != null
                    && parsed.getPort() <= HIGHEST_PORT
                    && place.strip().equals(parsed.getRawAuthority())) {
                return new LinkAddress(parsed.getHost(), parsed.getPort() < 0 ? USUAL_PORT : parsed.getPort(), token);
            }
        } catch (URISyntaxException malformed) {
            // It is refused below.
        }
        throw new EditRefusedException(say("{0} is no address. Type one such as 127.0.0.1:7341.", Values.quote(place)));
    }

    /** The loopback address, then this computer's IPv4 addresses on its networks. */
    public static List<String> hostsOfThisComputer() {
        try {
            Stream<String> others = NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
                    .map(InetAddress::getHostAddress);
            return Stream.concat(Stream.of(LOOPBACK), others).toList();
        } catch (SocketException noNetwork) {
            return List.of(LOOPBACK);
        }
    }

    public static String newToken() {
        byte[] bytes = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    public static boolean isToken(String text) {
        return text.matches("[0-9a-f]{" + 2 * TOKEN_BYTES + "}");
    }

    /** What a game is given. The token is in the path, since a browser cannot set a header. */
    public String url() {
        return "ws://" + this + "/" + token;
    }

    /** Without the token, which belongs in no log. */
    @Override
    public String toString() {
        return host + ":" + port;
    }
}
