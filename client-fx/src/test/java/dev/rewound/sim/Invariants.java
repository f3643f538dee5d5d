package dev.rewound.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.arena.client.Arena;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.session.Session;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.time.Ticks;
import dev.rewound.time.TimerAnchors;
import dev.rewound.trace.Review;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TimerState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What must hold in one lobby whatever its members do. The witness is a spectator on a perfect link. */
final class Invariants {
    private record Damage(long serverMicros, int seat, int amount) {}

    private final Rig rig;
    private final Session witness;
    private final Set<LobbyState> witnessed = new HashSet<>();
    private final Set<LobbyState> seen = new HashSet<>();
    private final List<Damage> damage = new ArrayList<>();

    int woundsChecked;
    int timersChecked;

    Invariants(Rig rig, Session witness) {
        this.rig = rig;
        this.witness = witness;
        witnessed.add(withoutPresence(witness.lobby()));
        witness.addListener(new ArenaListener() {
            @Override
            public void changed() {
                witnessed.add(withoutPresence(witness.lobby()));
            }
        });
        rig.onJudged(shot -> {
            if (shot.getVerdict().getDamage() > 0) {
                damage.add(new Damage(
                        rig.time.nowMicros(),
                        shot.getVerdict().getSeat(),
                        shot.getVerdict().getDamage()));
            }
        });
    }

    void watch(Rig.Client client) {
        Session session = client.session();
        session.addListener(new ArenaListener() {
            private Arena arena;
            private Frame before;

            @Override
            public void lobbyEvent(LobbyEvent event) {
                seen.add(withoutPresence(session.lobby()));
            }

            @Override
            public void frame(Frame frame) {
                Arena now = ArenaClient.of(session).arena().orElseThrow();
                belongsToItsMap(now, frame);
                if (now.equals(arena)) {
                    damageComesOnlyFromVerdicts(Ticks.originMicros(now.world()), before, frame);
                }
                arena = now;
                before = frame;
            }
        });
    }

    /** Travel that reconnects drops the witness too, so it misses the order in which the others go. */
    private static LobbyState withoutPresence(LobbyState state) {
        LobbyState.Builder builder = state.toBuilder();
        builder.getSeatsBuilderList().forEach(Seat.Builder::clearConnected);
        return builder.build();
    }

    private void belongsToItsMap(Arena arena, Frame frame) {
        boolean taken = frame.number() <= Ticks.numberAt(rig.time.nowMicros() - Ticks.originMicros(arena.world()));
        boolean inside = frame.players().stream()
                .allMatch(p ->
                        Math.max(Math.abs(p.x()), Math.abs(p.z())) < arena.map().halfSizeMm());
        assertThat(taken && inside).as("%s belongs to %s", frame, arena.map()).isTrue();
    }

    private void damageComesOnlyFromVerdicts(long originMicros, Frame before, Frame after) {
        long from = originMicros + Ticks.dueMicros(before.number());
        long to = originMicros + Ticks.dueMicros(after.number());
        for (PlayerState player : after.players()) {
            PlayerState earlier = before.player(player.seat());
            if (earlier != null && earlier.life() == player.life()) {
                int dealt = 0;
                for (int i = damage.size() - 1; i >= 0 && damage.get(i).serverMicros() >= from; i--) {
                    Damage hit = damage.get(i);
                    dealt += hit.seat() == player.seat() && hit.serverMicros() < to ? hit.amount() : 0;
                }
                if (dealt > 0 || earlier.health() != player.health()) {
                    assertThat(earlier.health() - player.health())
                            .as("health lost by seat %d", player.seat())
                            .isEqualTo(dealt);
                    woundsChecked++;
                }
            }
        }
    }

    /** An honest shot is judged as drawn, or refused for something that is nobody's fault. */
    static void judgedAsDrawn(ShotResult result, Verdict drawn) {
        Verdict verdict = result.verdict();
        if (verdict.outcome() == Outcome.REJECTED) {
            assertThat(verdict.reason()).isIn("shooter-dead", "match-over", "view-too-old");
        } else {
            assertThat(Review.differ(drawn, verdict))
                    .as("drawn %s, judged %s", drawn, verdict)
                    .isFalse();
        }
    }

    /** Each timer whose anchor has reached this client reads true, within the error that the client admits to. */
    void timersAgree(Rig.Client client) {
        Session session = client.session();
        long local = client.clock().nowMicros();
        session.advance(local);
        for (TimerState state : witness.lobby().getTimersList()) {
            if (session.status() == Session.Status.JOINED
                    && session.timer(state.getName()).state().equals(state)) {
                double error = session.timer(state.getName()).elapsedSeconds() * 1e6
                        - TimerAnchors.elapsedMicros(state, rig.time.nowMicros());
                assertThat(Math.abs(error))
                        .as("error of timer %s", state.getName())
                        .isLessThanOrEqualTo(session.clock().errorBoundMicros(local) + 1.0);
                timersChecked++;
            }
        }
    }

    /** Every state that a member ever held is one that the witness held, and now the seats are exactly these members'. */
    void oneRosterEverywhere(List<Session> members) {
        rig.runUntil(() -> members.stream().allMatch(member -> member.lobby().equals(witness.lobby())), 60);
        seen.removeAll(witnessed);
        assertThat(seen.stream().limit(1))
                .as("states that the witness never held")
                .isEmpty();
        assertThat(witness.lobby().getSeatsList().stream()
                        .filter(seat -> seat.getId() != witness.seat().getId())
                        .map(Seat::getId))
                .containsExactlyInAnyOrderElementsOf(
                        members.stream().map(member -> member.seat().getId()).toList());
    }
}
