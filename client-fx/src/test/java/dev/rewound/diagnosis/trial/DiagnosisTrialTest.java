package dev.rewound.diagnosis.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A few games of the trial that docs/diagnosis.md reports in full. */
class DiagnosisTrialTest {
    @Test
    void thePlantedFaultsAreNamedAndNoOthers() {
        List<TrialResult> results = LongStream.rangeClosed(1, 12)
                .parallel()
                .mapToObj(seed -> TrialResult.of(seed, PassThrough.NOTHING))
                .toList();
        assertThat(results).allMatch(result -> result.wronglyNamed().isEmpty());
        assertThat(results)
                .filteredOn(result -> result.counts(1) || result.counts(2))
                .isNotEmpty()
                .allMatch(TrialResult::allFound);
    }

    /** In each of these games, some fault would account for the shots that pass through. */
    @ParameterizedTest
    @CsvSource({
        "FOLIAGE, 108",
        "FOLIAGE, 97",
        "FOLIAGE, 247",
        "SPECTATORS, 93",
        "SPECTATORS, 58",
        "SPECTATORS, 200770",
        "SPECTATORS, 200343",
        "TEAMMATES, 149"
    })
    void whatShotsPassThroughIsNotTakenForAFault(PassThrough passThrough, long seed) {
        TrialResult result = TrialResult.of(seed, passThrough);
        assertThat(result.wronglyNamed()).isEmpty();
        assertThat(result.allFound()).isTrue();
    }

    /** In each of these correct games, a shot's two scenes fall on either side of a respawn. */
    @ParameterizedTest
    @CsvSource({"NOTHING, 4096", "FOLIAGE, 6686", "TEAMMATES, 4096", "SPECTATORS, 3014265", "TEAMMATES, 3015815"})
    void aFewShotsAtTheInstantOfARespawnAreNotTakenForAFault(PassThrough passThrough, long seed) {
        TrialResult result = TrialResult.of(seed, passThrough);
        assertCorrectAndNotAccused(result);
        assertThat(result.findings()).isNotEmpty();
    }

    /** In each of these correct games, the rewind's jitter falls one way for some targets or weapons. */
    @ParameterizedTest
    @CsvSource({"FOLIAGE, 2012638", "SPECTATORS, 2005154"})
    void jitterIsNotTakenForAWrongRewindOfSomeShots(PassThrough passThrough, long seed) {
        assertCorrectAndNotAccused(TrialResult.of(seed, passThrough));
    }

    /** Rounding decides one shot of each correct game: at the edge of a wall, and at that of an arm before a chest. */
    @ParameterizedTest
    @ValueSource(longs = {1_014_776, 1_000_157})
    void aGrazeIsNotTakenForAGapInTheTrace(long seed) {
        assertCorrectAndNotAccused(TrialResult.of(seed, PassThrough.NOTHING));
    }

    @ParameterizedTest
    @CsvSource({"FOLIAGE, 108, behind an obstacle", "SPECTATORS, 93, whom that shooter never hits"})
    void aCorrectServerWithoutItsClientsIsToldWhatToLog(PassThrough passThrough, long seed, String words) {
        assertThat(TrialResult.of(seed, passThrough).findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.text()).contains(words));
    }

    private static void assertCorrectAndNotAccused(TrialResult result) {
        assertThat(result.plantings()).isEmpty();
        assertThat(result.wronglyNamed()).isEmpty();
    }
}
