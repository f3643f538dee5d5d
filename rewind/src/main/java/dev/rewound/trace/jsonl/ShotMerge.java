package dev.rewound.trace.jsonl;

import dev.rewound.trace.Shot;
import dev.rewound.trace.Timing;
import org.jspecify.annotations.Nullable;

/** Joins two records of one shot, such as a client's and a server's, to the same result in either order. */
final class ShotMerge {
    private ShotMerge() {}

    /** A field on which two records of one shot cannot differ, if they do. Then an id was used twice. */
    static @Nullable Key clash(Shot a, Shot b) {
        if (differ(a.shooter(), b.shooter())) {
            return Key.SHOOTER;
        }
        if (differ(a.timing().receivedMs(), b.timing().receivedMs())) {
            return Key.RECEIVED_MS;
        }
        if (differ(a.seen(), b.seen())) {
            return Key.SEEN;
        }
        if (differ(a.rewound(), b.rewound())) {
            return Key.REWOUND;
        }
        // The pellets of one blast arrive together, so only their segments tell them apart.
        return authority(a) == authority(b) && differ(a.end(), b.end()) ? Key.END : null;
    }

    private static boolean differ(@Nullable Object a, @Nullable Object b) {
        return a != null && b != null && !a.equals(b);
    }

    /** Where both give a field the server's counts, except for what only a client can know. */
    static Shot merge(Shot a, Shot b) {
        Shot server = authority(b) > authority(a) ? b : a;
        Shot client = authority(b) > authority(a) ? a : b;
        Timing s = server.timing();
        Timing c = client.timing();
        return new Shot(
                server.id(),
                either(server.shooter(), client.shooter()),
                either(server.start(), client.start()),
                either(server.end(), client.end()),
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
                either(server.rewound(), client.rewound()));
    }

    private static int authority(Shot shot) {
        return (shot.rewound() != null ? 4 : 0)
                + (shot.timing().receivedMs() != null ? 2 : 0)
                + (shot.recorded() != null ? 1 : 0);
    }

    private static <T> @Nullable T either(@Nullable T preferred, @Nullable T other) {
        return preferred != null ? preferred : other;
    }
}
