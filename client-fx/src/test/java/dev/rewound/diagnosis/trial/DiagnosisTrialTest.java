package dev.rewound.diagnosis.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A few games of the trial that docs/diagnosis.md reports in full. */
class DiagnosisTrialTest {
    @Test
    void thePlantedFaultsAreNamedAndNoOthers() {
        List<TrialResult> results = LongStream.rangeClosed(1, 12)
                .parallel()
                .mapToObj(TrialResult::of)
                .toList();
        assertThat(results).allMatch(result -> result.wronglyNamed().isEmpty());
        assertThat(results)
                .filteredOn(result -> result.counts(1) || result.counts(2))
                .isNotEmpty()
                .allMatch(TrialResult::allFound);
    }
}
