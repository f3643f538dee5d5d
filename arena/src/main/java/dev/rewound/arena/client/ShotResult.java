package dev.rewound.arena.client;

import dev.rewound.rewind.Verdict;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.ShotVerdict;
import java.util.OptionalLong;

/**
 * A shot of this client, with the server's answer.
 *
 * @param verdictMicros from the click to the answer
 */
public record ShotResult(FiredShot shot, ShotVerdict answer, long verdictMicros) {
    public Verdict verdict() {
        return ShotWire.verdict(answer);
    }

    /** How old the view on screen was when the shot reached the server. Empty if the server had left that map. */
    public OptionalLong viewAgeMicros() {
        return answer.getReceivedMicros() == 0
                ? OptionalLong.empty()
                : OptionalLong.of(ShotWire.viewAgeMicros(judged()));
    }

    /** The shot as the server's trace has it. */
    public JudgedShot judged() {
        return shot.sent().toBuilder().setVerdict(answer).build();
    }
}
