package dev.rewound.game;

import com.google.protobuf.ByteString;
import dev.rewound.v1.JudgedShot;

/**
 * A match's recording, which spectators follow and the server keeps. The lobby adds the players, scores and timers.
 * For the lobby's thread.
 */
public interface MatchLog {
    /** Puts into the header all that the game needs to judge this match again. Call it as soon as you have the log. */
    void describeGame(ByteString description);

    /** The world at one tick. A keyframe needs no earlier snapshot, and should come about once a second. */
    void snapshot(long tick, ByteString packed, boolean keyframe);

    /** A shot with its verdict. The results' accuracy and the server's metrics count it too. */
    void shot(JudgedShot shot);
}
