package dev.rewound.match;

import com.google.protobuf.ByteString;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Kill;

/** What a match tells its lobby, on the lobby's thread. */
public interface MatchListener {
    /** The trace's copy of each snapshot: a keyframe each second, and otherwise the players' delta. */
    void snapshot(long number, ByteString packed, boolean keyframe);

    void judged(JudgedShot shot);

    void killed(Kill kill);
}
