package dev.deadwood.tools.analysis.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are those of textbook formulas, and of a spreadsheet's PERCENTILE and CONFIDENCE.T. */
class StatisticsTest {
    private static final double NONE = Double.NaN;

    @Test
    void oneToTenHaveTheirKnownQuantilesAndStudentInterval() {
        Summary summary = Summary.of(new double[] {10, 1, 9, 2, 8, 3, 7, 4, 6, 5}, false);

        assertThat(new double[] {
                    summary.mean(), summary.least(), summary.p10(), summary.median(), summary.p90(), summary.greatest()
                })
                .containsExactly(new double[] {5.5, 1, 1.9, 5.5, 9.1, 10}, within(1e-12));
        assertThat(summary.interval().low()).isCloseTo(3.33415, within(1e-5));
        assertThat(summary.interval().high()).isCloseTo(7.66585, within(1e-5));
    }

    @ParameterizedTest
    @CsvSource({"81, 263, 0.2553, 0.3662", "15, 148, 0.0624, 0.1605", "0, 20, 0, 0.1611", "1, 29, 0.0061, 0.1718"})
    void aShareHasWilsonsInterval(int wins, int runs, double low, double high) {
        Summary summary = Summary.of(
                IntStream.range(0, runs).mapToDouble(i -> i < wins ? 1 : 0).toArray(), true);

        assertThat(summary.interval().low()).isCloseTo(low, within(1e-4));
        assertThat(summary.interval().high()).isCloseTo(high, within(1e-4));
    }

    @Test
    void runsWithNoValueAreCountedAndNotAveragedIn() {
        Summary summary = Summary.of(new double[] {2, NONE, 4, NONE, NONE}, false);

        assertThat(summary.mean()).isEqualTo(3);
        assertThat(summary.unreached()).isEqualTo(3);
        assertThat(Statistic.REACHED.of(summary)).isEqualTo(0.4);
    }

    @Test
    void tooFewValuesGiveNoFigures() {
        assertThat(Summary.of(new double[] {7}, false).interval().isKnown()).isFalse();
        assertThat(Summary.of(new double[] {NONE}, false).median()).isNaN();
        assertThat(Summary.of(new double[0], true).interval().isKnown()).isFalse();
    }

    @Test
    void theIntervalHoldsTheTrueMeanNineteenTimesInTwenty() {
        Random random = new Random(1);

        long held = IntStream.range(0, 2000)
                .filter(any -> Summary.of(random.doubles(30).toArray(), false)
                        .interval()
                        .contains(0.5))
                .count();

        assertThat(held).isBetween(1870L, 1930L);
    }

    /** Student's own example of 1908: the hours of sleep that ten patients gained from two drugs. */
    @Test
    void aPairedDifferenceHasItsKnownInterval() {
        double[] before = {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2};
        double[] after = {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};

        PairedDifference difference = PairedDifference.of(before, after, 1);

        assertThat(difference.interval().low()).isCloseTo(0.70011, within(1e-5));
        assertThat(difference.interval().high()).isCloseTo(2.45989, within(1e-5));
        assertThat(difference.verdict()).isEqualTo(PairedDifference.Verdict.HIGHER);
        assertThat(PairedDifference.of(after, before, 1).verdict()).isEqualTo(PairedDifference.Verdict.LOWER);
        assertThat(PairedDifference.of(before, before, 1).verdict()).isEqualTo(PairedDifference.Verdict.IDENTICAL);
        assertThat(PairedDifference.of(before, after, 50).verdict()).isEqualTo(PairedDifference.Verdict.NOISE);
    }

    @Test
    void aHistogramOfWholeNumbersHasABarForEach() {
        Histogram histogram = Histogram.of(new double[] {3, 1, NONE, 3, 4});

        assertThat(histogram.from()).isEqualTo(0.5);
        assertThat(histogram.bars())
                .extracting(Histogram.Bar::count, Histogram.Bar::example)
                .containsExactly(tuple(1, 1), tuple(0, -1), tuple(2, 0), tuple(1, 4));
    }

    @Test
    void aHistogramCountsEveryRunInFewBars() {
        Histogram histogram = Histogram.of(new Random(2).doubles(5000).toArray());

        assertThat(histogram.bars()).hasSizeBetween(20, 24);
        assertThat(histogram.bars().stream().mapToInt(Histogram.Bar::count).sum())
                .isEqualTo(5000);
    }
}
