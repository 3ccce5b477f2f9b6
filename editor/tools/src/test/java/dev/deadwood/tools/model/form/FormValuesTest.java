package dev.deadwood.tools.model.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Types;
import dev.deadwood.core.json.Json;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormValuesTest {
    private static final Types TYPES = new Types(List.of());

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '~', textBlock = """
            number     → 3.0       → 3
            number     → 1,5       → 1.5
            number     → 0,125     → 0.125
            number     → speed * 2 → "=speed * 2"
            number     → = speed   → "=speed"
            point      → (3.5, -4) → [3.5,-4]
            point      → target    → "=target"
            text       → 12        → "12"
            text       → =1+1      → "='=1+1'"
            list<text> → move，look → ["move","look"]
            """)
    void readsWhatIsTyped(String type, String typed, String json) {
        assertThat(read(type, typed)).hasToString(json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            number → 1,500    → Write 1500 or 1.500
            point  → 1,5, 2,5 → two numbers
            """)
    void refusesWhatCouldMeanTwoThings(String type, String typed, String reason) {
        assertThatThrownBy(() -> read(type, typed)).hasMessageContaining(reason);
    }

    private static Json read(String type, String typed) {
        return FormValues.read(typed, Shape.computed(TYPES.find(type).orElseThrow()), false);
    }
}
