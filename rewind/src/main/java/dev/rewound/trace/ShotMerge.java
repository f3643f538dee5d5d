package dev.rewound.trace;

import dev.rewound.rewind.Trajectory;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import dev.rewound.trace.record.Timing;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins the records of one shot, such as a client's and a server's, to the same result in any order. */
final class ShotMerge {
    static final int VERDICT = 1;
    static final int RECEIVED = 2;
    static final int REWOUND = 4;

    private ShotMerge() {}

    /** A bit for each field that only a server logs. The record with the higher value counts as the server's. */
    static int serverFields(Shot shot) {
        return (shot.rewound() != null ? REWOUND : 0)
                | (shot.timing().receivedMs() != null ? RECEIVED : 0)
                | (shot.recorded() != null ? VERDICT : 0);
    }

    /** A field on which two records of one shot cannot differ, if they do. Then an id was used twice. */
    static @Nullable String clash(Shot a, Shot b) {
        if (differ(a.timing().receivedMs(), b.timing().receivedMs())) {
            return "receivedMs";
        }
        if (differ(a.seen(), b.seen())) {
            return "seen";
        }
        if (differ(a.rewound(), b.rewound())) {
            return "rewound";
        }
        if (serverFields(a) != serverFields(b)) {
            return null;
        }
        // The pellets of one blast arrive together, so only their segments tell them apart.
        if (differ(a.end(), b.end())) {
            return "end";
        }
        return serverFields(a) == 0 && differ(a.timing().view(), b.timing().view()) ? "viewMs" : null;
    }

    private static boolean differ(@Nullable Object a, @Nullable Object b) {
        return a != null && b != null && !a.equals(b);
    }

    static Shot merge(List<Shot> records) {
        records.sort(Comparator.comparingInt(record -> -serverFields(record)));
        Shot shot = records.get(0);
        for (Shot record : records.subList(1, records.size())) {
            shot = merge(shot, record);
        }
        return shot;
    }

    /** Where both give a field the server's counts, except for what only a client can know. Both rays are kept. */
    private static Shot merge(Shot server, Shot client) {
        Timing s = server.timing();
        Timing c = client.timing();
        return new Shot(
                server.id(),
                either(server.shooter(), client.shooter()),
                either(server.start(), client.start()),
                either(server.end(), client.end()),
                server.start() != null ? server.path() : client.path(),
                new Timing(
                        either(s.receivedMs(), c.receivedMs()),
                        either(s.newestMs(), c.newestMs()),
                        either(c.view(), s.view()),
                        either(c.firedMs(), s.firedMs()),
                        either(s.pingMs(), c.pingMs()),
                        either(c.interpolationMs(), s.interpolationMs())),
                either(client.claimed(), server.claimed()),
                either(server.recorded(), client.recorded()),
                Double.isFinite(server.blockedAt()) ? server.blockedAt() : client.blockedAt(),
                either(server.weapon(), client.weapon()),
                either(server.group(), client.group()),
                either(client.seen(), server.seen()),
                either(server.rewound(), client.rewound()),
                server.radius() != 0 ? server.radius() : client.radius(),
                server.ignore().isEmpty() ? client.ignore() : server.ignore(),
                server.judged() && client.judged(),
                either(server.clientRay(), clientRay(server, client)),
                either(server.bookmark(), client.bookmark()),
                server.text().plus(client.text()));
    }

    private static Shot.@Nullable ClientRay clientRay(Shot server, Shot client) {
        Trajectory trajectory = client.trajectory(Side.CLIENT);
        boolean otherRay = differ(trajectory, server.trajectory(Side.SERVER));
        boolean walled = Double.isFinite(client.blockedAt());
        boolean otherWall = walled && Double.isFinite(server.blockedAt()) && client.blockedAt() != server.blockedAt();
        return !client.reachedServer() && (otherRay || otherWall)
                ? new Shot.ClientRay(otherRay ? trajectory : null, walled ? client.blockedAt() : server.blockedAt())
                : null;
    }

    private static <T> @Nullable T either(@Nullable T preferred, @Nullable T other) {
        return preferred != null ? preferred : other;
    }
}
