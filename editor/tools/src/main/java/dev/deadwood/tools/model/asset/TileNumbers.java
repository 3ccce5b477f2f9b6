package dev.deadwood.tools.model.asset;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.world.plan.MapReader;
import dev.deadwood.world.plan.ScenerySchema;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes rows of tiles, such as {@code 0*12 7 7h}. In memory a tile is its number, with Tiled's flip bits on top. */
public final class TileNumbers {
    public static final int FLIPPED_ACROSS = 1 << 31;
    public static final int FLIPPED_DOWN = 1 << 30;
    public static final int FLIPPED_DIAGONALLY = 1 << 29;

    private static final String FLIP_LETTERS = "hvd";
    private static final Pattern RUN = Pattern.compile("\\G *+(\\d{1,9}+)([hvd]{0,3}+)(?:\\*(\\d{1,4}+))?+(?: ++|$)");

    private TileNumbers() {}

    /** A tile's number without its flips. */
    public static int numberOf(int tile) {
        return tile & ScenerySchema.MAX_TILE;
    }

    public static String write(int... row) {
        int end = row.length;
        while (end > 0 && numberOf(row[end - 1]) == 0) {
            end--;
        }
        StringBuilder text = new StringBuilder();
        for (int start = 0, next = 0; start < end; start = next) {
            while (next < end && row[next] == row[start]) {
                next++;
            }
            text.append(start == 0 ? "" : " ").append(numberOf(row[start]));
            for (int flip = 0; flip < FLIP_LETTERS.length(); flip++) {
                if ((row[start] & (FLIPPED_ACROSS >>> flip)) != 0) {
                    text.append(FLIP_LETTERS.charAt(flip));
                }
            }
            if (next - start > 1) {
                text.append('*').append(next - start);
            }
        }
        return text.toString();
    }

    public static int[] parse(String text) throws AssetException {
        int[] row = new int[16];
        int length = 0;
        int end = 0;
        for (Matcher run = RUN.matcher(text); run.find(); end = run.end()) {
            int tile = Integer.parseInt(text, run.start(1), run.end(1), 10);
            if (tile > ScenerySchema.MAX_TILE) {
                break;
            }
            for (int letter = run.start(2); letter < run.end(2); letter++) {
                tile |= FLIPPED_ACROSS >>> FLIP_LETTERS.indexOf(text.charAt(letter));
            }
            int next = length + (run.start(3) < 0 ? 1 : Integer.parseInt(text, run.start(3), run.end(3), 10));
            if (next > MapReader.MAX_SIDE) {
                throw new AssetException(
                        say("This row has more than {0} tiles.", MapReader.MAX_SIDE), say("Import the map again."));
            }
            if (next > row.length) {
                row = Arrays.copyOf(row, 2 * next);
            }
            Arrays.fill(row, length, next, tile);
            length = next;
        }
        if (!text.substring(end).isBlank()) {
            throw new AssetException(
                    say("This is not a row of tile numbers, from character {0} on.", end + 1),
                    say("For example: {0}", "0*12 7 7h"));
        }
        return Arrays.copyOf(row, length);
    }
}
