package dev.rewound.cli;

import com.google.common.collect.ImmutableMap;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.rewind.Verdict;
import dev.rewound.serve.EventLine;
import dev.rewound.session.Failure;
import dev.rewound.session.Session;
import dev.rewound.session.SyncedTimer;
import dev.rewound.session.TimerListener;
import dev.rewound.v1.Seat;
import dev.rewound.v1.World;
import dev.rewound.world.GameMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/** Reports one bot's events and adds to the report's totals, on its session's thread. */
final class BotWatch implements ArenaListener, TimerListener {
    private final Session session;
    private final LongSupplier clock;
    private final BotReport report;
    private long joiningSinceMicros;
    private boolean everJoined;
    private boolean connected;

    BotWatch(Session session, LongSupplier clock, BotReport report) {
        this.session = session;
        this.clock = clock;
        this.joiningSinceMicros = clock.getAsLong();
        this.report = report;
    }

    @Override
    public void joined() {
        report.bots += everJoined ? 0 : 1;
        everJoined = true;
        connected = true;
        Seat seat = session.seat();
        String lobby = session.lobby().getCode();
        report.print(
                line("joined")
                        .with("lobby", lobby)
                        .with("skin", seat.getSkin())
                        .with("actor", Integer.toString(seat.getId()))
                        .withMillis("joinMs", clock.getAsLong() - joiningSinceMicros),
                seat.getName() + " joined lobby " + lobby + " as " + seat.getSkin() + ".");
    }

    @Override
    public void changed() {
        if (connected && session.status() != Session.Status.JOINED) {
            connected = false;
            joiningSinceMicros = clock.getAsLong();
            boolean meant = session.status() == Session.Status.CONNECTING
                    || session.failure().filter(Failure.LEFT::equals).isPresent();
            report.disconnects += meant ? 0 : 1;
        }
    }

    @Override
    public void completed(SyncedTimer countdown) {
        report.print(EventLine.countdownZero(session.lobby().getCode())
                .with("bot", session.seat().getName()));
    }

    @Override
    public void entered(World world) {
        GameMap map = GameMap.of(world);
        if (map == GameMap.LOBBY) {
            return;
        }
        Map<String, String> skins = new LinkedHashMap<>();
        for (Seat seat : session.lobby().getSeatsList()) {
            if (!seat.getSpectator()) {
                skins.put(seat.getName(), seat.getSkin());
            }
        }
        report.print(
                line("match-started")
                        .with("lobby", session.lobby().getCode())
                        .with("map", map.label())
                        .with("skins", skins),
                session.seat().getName() + " entered " + map.label() + ".");
    }

    @Override
    public void shotJudged(ShotResult result) {
        report.shots++;
        Verdict verdict = result.verdict();
        Map<String, String> judged = new LinkedHashMap<>();
        judged.put("outcome", verdict.outcome().label());
        judged.putAll(hitOf(verdict));
        if (verdict.reason() != null) {
            judged.put("reason", verdict.reason());
        }
        EventLine line = line("shot")
                .with("lobby", session.lobby().getCode())
                .with("id", result.shot().id())
                .with("claimed", hitOf(result.shot().claim()))
                .with("verdict", judged)
                .withMillis("verdictMs", result.verdictMicros());
        result.viewAgeMicros().ifPresent(age -> line.withMillis("viewAgeMs", age));
        report.print(line);
    }

    @Override
    public void ended(Failure failure) {
        if (failure.kind() == Failure.Kind.CERTIFICATE_CHANGED) {
            report.fail(failure.text() + " If you trust it, join by the server's current invite.");
        } else if (failure.kind() != Failure.Kind.LEFT) {
            report.fail(failure.text());
        }
    }

    private EventLine line(String event) {
        return new EventLine(event).with("bot", session.seat().getName());
    }

    private static Map<String, String> hitOf(Verdict verdict) {
        return verdict.actor() == null || verdict.hitbox() == null
                ? Map.of()
                : ImmutableMap.of("actor", verdict.actor(), "hitbox", verdict.hitbox());
    }
}
