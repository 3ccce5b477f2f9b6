package dev.deadwood.tools.run.sweep;

import dev.deadwood.tools.analysis.statistics.Figures;
import dev.deadwood.tools.analysis.statistics.Summary;
import dev.deadwood.tools.model.table.Csv;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sweep's results as rows: one for each combination and measure. */
public final class SweepTable {
    private static final List<String> COLUMNS =
            List.of("measure", "runs", "reached", "mean", "p10", "median", "p90", "ci95_low", "ci95_high");

    private SweepTable() {}

    /** The CSV of the combinations from {@code from} up to {@code end}. */
    public static String csv(SweepResults results, int from, int end) {
        return Csv.write(rows(results, from, end, Csv::text, Figures::exact));
    }

    /** As {@link #csv}, rounded and in columns, for a terminal. */
    public static List<String> lines(SweepResults results, int from, int end) {
        List<List<String>> rows = rows(results, from, end, name -> name, Figures::shown);
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column ->
                                " ".repeat(widths[column] - row.get(column).length()) + row.get(column))
                        .collect(Collectors.joining("  ")))
                .toList();
    }

    private static List<List<String>> rows(
            SweepResults results, int from, int end, UnaryOperator<String> name, DoubleFunction<String> number) {
        Sweep sweep = results.sweep;
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        sweep.axes().stream().map(axis -> name.apply(axis.what().name())), COLUMNS.stream())
                .toList());
        for (int combination = from; combination < end; combination++) {
            for (int measure = 0; measure < sweep.measures().size(); measure++) {
                Summary summary = results.summary(combination, measure);
                List<String> row = new ArrayList<>();
                sweep.settings(combination)
                        .forEach(setting -> row.add(setting.value().toPlainString()));
                Collections.addAll(
                        row,
                        name.apply(sweep.measures().get(measure).name()),
                        String.valueOf(summary.runs()),
                        String.valueOf(summary.reached()));
                DoubleStream.of(
                                summary.mean(),
                                summary.p10(),
                                summary.median(),
                                summary.p90(),
                                summary.interval().low(),
                                summary.interval().high())
                        .mapToObj(number)
                        .forEach(row::add);
                rows.add(row);
            }
        }
        return rows;
    }
}
