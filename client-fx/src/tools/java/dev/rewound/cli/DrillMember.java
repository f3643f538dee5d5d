package dev.rewound.cli;

import dev.rewound.arena.client.ArenaListener;
import dev.rewound.bot.Bot;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.replay.MatchTrace;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.snapshot.Frame;
import dev.rewound.v1.TraceChunk;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A bot in a {@link FleetDrill}, and what it has heard. It belongs to the dialer's thread. */
final class DrillMember implements ArenaListener {
    final Session session;
    final List<String> notices = new ArrayList<>();
    MatchTrace watched = new MatchTrace();
    double newestFrameMs;
    int joins;

    DrillMember(JoinRequest request, GrpcDialer dialer) {
        session = new Session(request.asBot(), dialer, dialer.scheduler());
        session.addListener(this);
        Bot.drive(session, dialer.scheduler(), new SplittableRandom());
        session.start();
    }

    @Override
    public void joined() {
        joins++;
    }

    @Override
    public void notice(String text) {
        notices.add(text);
    }

    @Override
    public void frame(Frame frame) {
        newestFrameMs = frame.timeMs();
    }

    @Override
    public void trace(TraceChunk chunk) {
        watched = chunk.getFirst() ? new MatchTrace() : watched;
        watched.accept(chunk);
    }
}
