package dev.deadwood.tools.model.table;

import static dev.deadwood.core.problem.Message.say;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** Writes and reads rows as spreadsheets do, in a file or on the clipboard. */
public final class Csv {
    /** What a spreadsheet leaves as it is. It would run other text as a formula, or turn it into a number or a date. */
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_ .:/()-]*");

    private static final Pattern CONVERTED =
            Pattern.compile("(?i)true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[ ./-]*\\d+");

    private Csv() {}

    /** Text that must stay text. It gets an apostrophe in front, if a spreadsheet would otherwise change it. */
    public static String text(String text) {
        return text.isEmpty()
                        || (PLAIN.matcher(text).matches()
                                && !CONVERTED.matcher(text).matches())
                ? text
                : "'" + text;
    }

    /** Takes that apostrophe off again, unless the spreadsheet has. */
    static String untext(String cell) {
        return cell.replaceFirst("^['’]", "");
    }

    public static String write(List<List<String>> rows) {
        return write(rows, ',');
    }

    public static String write(List<List<String>> rows, char separator) {
        StringWriter text = new StringWriter();
        try (CsvWriter writer = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(LineDelimiter.LF)
                .build(text)) {
            rows.forEach(writer::writeRecord);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** The bytes of a file. Excel reads letters beyond ASCII only after a byte-order mark. */
    public static byte[] bytes(String csv) {
        return (csv.chars().allMatch(each -> each < 128) ? csv : "\ufeff" + csv).getBytes(StandardCharsets.UTF_8);
    }

    /** Every row, blank ones too, so that a row's index says where it is. */
    static List<List<String>> read(byte[] bytes, char separator) {
        return rows(reader(separator).detectBomHeader(true).ofCsvRecord(new ByteArrayInputStream(bytes)));
    }

    /** As above, for the text that a spreadsheet puts on the clipboard. */
    static List<List<String>> readPasted(String text) {
        return rows(reader('\t').ofCsvRecord(text));
    }

    private static CsvReader.CsvReaderBuilder reader(char separator) {
        return CsvReader.builder().fieldSeparator(separator).skipEmptyLines(false);
    }

    private static List<List<String>> rows(CsvReader<CsvRecord> reader) {
        try (reader) {
            return reader.stream().map(CsvRecord::getFields).toList();
        } catch (IOException | CsvParseException unreadable) {
            throw new EditRefusedException(say("This is no table: {0}", String.valueOf(unreadable.getMessage())));
        }
    }

    /** As a spreadsheet names it, such as C4. Both indexes count from 0. */
    static String cellName(int row, int column) {
        StringBuilder letters = new StringBuilder();
        for (int left = column; left >= 0; left = left / 26 - 1) {
            letters.insert(0, (char) ('A' + left % 26));
        }
        return letters.toString() + (row + 1);
    }
}
