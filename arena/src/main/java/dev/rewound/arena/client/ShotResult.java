package dev.rewound.arena.client;

import dev.rewound.rewind.Verdict;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.ShotVerdict;

/**
 * A shot of this client, with the server's answer.
 *
 * @param verdictMicros from the click to the answer
 */
public record ShotResult(FiredShot shot, ShotVerdict answer, long verdictMicros) {
    public Verdict verdict() {
        return ShotWire.verdict(answer);
    }

    /** The shot as the server's trace has it. */
    public JudgedShot judged() {
        return shot.sent().toBuilder().setVerdict(answer).build();
    }
}
