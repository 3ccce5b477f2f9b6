package dev.deadwood.tools.model.asset;

import static dev.deadwood.core.problem.Message.say;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes lists of frames, such as {@code 0-3, 5}. */
public final class FrameNumbers {
    /** The most frames in one animation. */
    public static final int MOST = 1000;

    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");
    private static final Pattern DASH = Pattern.compile(" ?(?:[-–~]|\\.\\.) ?");
    private static final Pattern SEPARATOR = Pattern.compile("[,，、; ]+");

    private FrameNumbers() {}

    /** The frames of a sheet that has {@code count}. A range may run backwards, and blank text has none. */
    public static List<Integer> parse(String text, int count, String picture) throws AssetException {
        List<Integer> frames = new ArrayList<>();
        String plain = DASH.matcher(text.replaceAll("[\\s\\h]+", " ")).replaceAll("-");
        for (String part :
                SEPARATOR.splitAsStream(plain).filter(each -> !each.isEmpty()).toList()) {
            Matcher range = RANGE.matcher(part);
            if (!range.matches()) {
                throw new AssetException(
                        say("`{0}` is not a frame or a range of frames.", part), say("For example: {0}", "0-3, 5"));
            }
            int first = Integer.parseInt(range.group(1));
            int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
            if (Math.max(first, last) >= count) {
                throw new AssetException(
                        say(
                                "Frame {0} is outside {1}, whose last frame is {2}.",
                                Math.max(first, last), picture, count - 1),
                        say("Frames count from 0. Check the frame's width and height too."));
            }
            if (frames.size() + Math.abs(last - first) >= MOST) {
                throw new AssetException(say("This is more than {0} frames.", MOST), say("Use fewer."));
            }
            for (int step = 0; step <= Math.abs(last - first); step++) {
                frames.add(first + step * Integer.signum(last - first));
            }
        }
        return List.copyOf(frames);
    }

    /** The text for the frames from one to another. */
    public static String range(int first, int last) {
        return first == last ? String.valueOf(first) : first + "-" + last;
    }
}
