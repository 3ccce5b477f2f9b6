package dev.deadwood.core.internal.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdTableTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 8, 1024, 1L << 32, Long.MAX_VALUE / 300})
    void itHoldsWhatASortedMapHoldsWhateverTheIdsStride(long stride) {
        Random random = new Random(stride);
        IdTable<String> table = new IdTable<>(String[]::new);
        SortedMap<Long, String> expected = new TreeMap<>();
        for (int step = 0; step < 5000; step++) {
            long id = random.nextInt(300) * stride;
            if (random.nextInt(5) < 2) {
                table.delete(id);
                expected.remove(id);
            } else {
                table.put(id, "item " + step);
                expected.put(id, "item " + step);
            }
            long other = random.nextInt(300) * stride;
            assertThat(table.find(other)).isEqualTo(expected.get(other));
            assertThat(table.count()).isEqualTo(expected.size());
            if (random.nextInt(40) == 0) {
                assertThat(List.copyOf(table)).isEqualTo(List.copyOf(expected.values()));
            }
        }
    }
}
