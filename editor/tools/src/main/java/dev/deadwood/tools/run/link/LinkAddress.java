package dev.deadwood.tools.run.link;

import java.util.HexFormat;

import java.security.SecureRandom;

/** Where the editor listens, and the secret that a game must know. */
public record LinkAddress(String host, int port, String token) {
    public static final String LOOPBACK = "127.0.0.1";
    public static final int USUAL_PORT = 7341;

    private static final int TOKEN_BYTES = 16;

    public LinkAddress {
        if (!isToken(token)) {
            throw new IllegalArgumentException("A token has " + 2 * TOKEN_BYTES + " hexadecimal digits");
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
        return "ws://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port + "/" + token;
    }

    /** Without the token, which belongs in no log. */
    @Override
    public String toString() {
        return host + ":" + port;
    }
}
