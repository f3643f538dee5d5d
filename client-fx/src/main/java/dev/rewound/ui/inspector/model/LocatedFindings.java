package dev.rewound.ui.inspector.model;

import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.diagnosis.finding.Finding;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A diagnosis, and where in the playtest each finding's clearest shots are. */
public record LocatedFindings(Diagnosis diagnosis, List<Located> findings) {
    public record ShotPlace(int match, int index, String id) {}

    public record Located(Finding finding, List<ShotPlace> clearest) {}

    /** The finding that continues one of an earlier diagnosis of the same playtest. */
    Optional<Finding> successor(Finding earlier) {
        return diagnosis.findings().stream()
                .filter(finding -> finding.cause() == earlier.cause())
                .max(Comparator.comparing(finding -> Objects.equals(finding.only(), earlier.only())));
    }
}
