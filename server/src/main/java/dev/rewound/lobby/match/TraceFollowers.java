package dev.rewound.lobby.match;

import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.MemberConnection;
import dev.rewound.lobby.member.Members;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.peer.ClientStream;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.Refusals;
import dev.rewound.recording.Recorder;
import dev.rewound.recording.TraceFeed;
import dev.rewound.recording.TraceLog;
import dev.rewound.time.Scheduler;
import dev.rewound.time.Ticks;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.MatchHeader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The trace of the running or last match, and who follows it: every spectator, and players who ask. On the lobby's thread. */
public final class TraceFollowers {
    private final SharedLobbyState shared;
    private final Members members;
    private final Recorder recorder;
    private final Scheduler loop;
    private final List<TraceLog> stillShown = new ArrayList<>();
    private @Nullable TraceLog log;

    public TraceFollowers(SharedLobbyState shared, Members members, Recorder recorder, Scheduler loop) {
        this.shared = shared;
        this.members = members;
        this.recorder = recorder;
        this.loop = loop;
    }

    public TraceFeed feedFor(Member member, ClientStream stream) {
        return new TraceFeed(stream.peer(), loop, () -> shared.delays(member) ? shared.delayMicros() : 0);
    }

    TraceLog begin(LobbySettings rules) {
        keepForDelayedSpectators();
        release();
        MatchHeader header = MatchHeader.newBuilder()
                .setWorld(shared.state().getWorld())
                .setRule(rules.getRule())
                .setRewindWindowMs(rules.getRewindWindowMs())
                .build();
        TraceLog begun =
                recorder.begin(header, failure -> loop.post(now -> members.send(ServerMessages.notice(failure))));
        log = begun;
        members.all().forEach(member -> offer(member, begun));
        return begun;
    }

    /** For one who connects. With a delay, a spectator begins at the match that the others are being shown. */
    public void offer(Member member) {
        stillShown.forEach(earlier -> offer(member, earlier));
        if (log != null) {
            offer(member, log);
        }
    }

    /** Spectators follow unasked. */
    private static void offer(Member member, TraceLog trace) {
        MemberConnection connection = member.connection();
        if (member.spectator() && connection != null) {
            connection.feed().follow(trace);
        }
    }

    private void keepForDelayedSpectators() {
        TraceLog ending = log;
        long delayMicros = shared.delayMicros();
        if (ending != null && delayMicros > 0) {
            stillShown.add(ending);
            loop.postAt(Ticks.originMicros(shared.state().getWorld()) + delayMicros, now -> stillShown.remove(ending));
        }
    }

    public void request(Member member, MemberConnection connection, long nowMicros) {
        if (log == null) {
            throw Refusals.badRequest("No match has been played in this lobby yet.");
        }
        if (!member.traceRequests.take(nowMicros)) {
            throw Refusals.limit("You are asking for the match's trace too often; wait a moment.");
        }
        connection.feed().follow(log);
    }

    public void release() {
        if (log != null) {
            log.release();
            log = null;
        }
    }
}
