package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the tiles of a layer or a chunk, in any of Tiled's encodings. */
final class TileData {
    /** Tiled keeps this flag when a hexagonal map is made orthogonal, where it means nothing. */
    private static final int HEXAGONAL_TURN = 1 << 28;

    private TileData() {}

    /** The {@code count} tiles in the text of {@code data}. {@code format} has the attributes that say how they are written. */
    static int[] decode(Element data, Element format, int count) {
        String encoding = format.get("encoding");
        return switch (encoding) {
            case "", "csv" -> csv(data, count);
            case "base64" -> binary(data, format.get("compression"), count);
            default -> throw unknownFormat(format, encoding);
        };
    }

    /** A tile as Tiled writes it: an unsigned 32-bit number. */
    static int parseTile(Element at, String text) {
        try {
            // A script that has been through floating point writes 7 as 7.0.
            String digits = text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
            return Integer.parseUnsignedInt(digits.strip()) & ~HEXAGONAL_TURN;
        } catch (NumberFormatException notATile) {
            throw at.damaged(say("{0} is not the number of a tile.", Element.quoted(text.strip())));
        }
    }

    private static int[] csv(Element data, int count) {
        int[] tiles = new int[count];
        int found = 0;
        for (StringTokenizer numbers = new StringTokenizer(data.text.toString(), ", \t\r\n");
                numbers.hasMoreTokens();
                found++) {
            if (found == count) {
                throw wrongCount(data, count);
            }
            tiles[found] = parseTile(data, numbers.nextToken());
        }
        if (found < count) {
            throw wrongCount(data, count);
        }
        return tiles;
    }

    private static int[] binary(Element data, String compression, int count) {
        byte[] bytes;
        try (InputStream in = unpacking(data, compression)) {
            // One byte more shows whether there is too much, without unpacking it all.
            bytes = in.readNBytes(count * Integer.BYTES + 1);
        } catch (ProblemException unknown) {
            throw unknown;
        } catch (IOException | RuntimeException damaged) {
            // The Base64 and Zstandard decoders throw unchecked exceptions at bad input.
            throw data.damaged(say("This layer's tiles cannot be decoded."));
        }
        if (bytes.length != count * Integer.BYTES) {
            throw wrongCount(data, count);
        }
        int[] tiles = new int[count];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(tiles);
        Arrays.setAll(tiles, i -> tiles[i] & ~HEXAGONAL_TURN);
        return tiles;
    }

    private static InputStream unpacking(Element data, String compression) throws IOException {
        InputStream packed = new ByteArrayInputStream(Base64.getMimeDecoder().decode(data.text.toString()));
        return switch (compression) {
            case "" -> packed;
            case "gzip" -> new GZIPInputStream(packed);
            case "zlib" -> new InflaterInputStream(packed);
            case "zstd" -> new ZstdInputStream(packed);
            default -> throw unknownFormat(data, compression);
        };
    }

    private static ProblemException wrongCount(Element data, int count) {
        return data.damaged(say("This layer does not have the {0} tiles that its size calls for.", count));
    }

    private static ProblemException unknownFormat(Element at, String format) {
        return ForeignFiles.refusal(
                at.place,
                say("The layer format {0} is not known.", Element.quoted(format)),
                say("In Tiled's map properties, set Tile Layer Format to CSV."));
    }
}
