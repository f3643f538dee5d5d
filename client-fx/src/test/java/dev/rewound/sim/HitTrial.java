package dev.rewound.sim;

import dev.rewound.link.Link;
import dev.rewound.replay.MatchTrace;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.session.SessionListener;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Shot;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.TraceChunk;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Counts how the server's verdicts, and each other rule's on the same shots, differ from what the shooters drew. */
final class HitTrial {
    private static final int PLAYERS = 8;

    /** Lost: a drawn hit that missed that player. Gifted: a hit on a player who was not drawn there. Moved: another hitbox. */
    static final class Errors {
        long lost;
        long gifted;
        long moved;

        void count(Verdict drawn, Verdict judged) {
            boolean sameActor = Objects.equals(drawn.actor(), judged.actor());
            lost += !sameActor && drawn.actor() != null ? 1 : 0;
            gifted += !sameActor && judged.actor() != null ? 1 : 0;
            moved += sameActor && !Objects.equals(drawn.hitbox(), judged.hitbox()) ? 1 : 0;
        }

        long total() {
            return lost + gifted + moved;
        }
    }

    final Map<Rule, Errors> errors = new EnumMap<>(Rule.class);
    final Map<String, Long> refusals = new TreeMap<>();
    long judged;
    long drawnHits;

    HitTrial() {
        for (Rule rule : Rule.values()) {
            errors.put(rule, new Errors());
        }
    }

    /** Plays one match with everyone on this link. {@code tamper} sees each message on its way to the server. */
    HitTrial play(long seed, Link link, int seconds, UnaryOperator<ClientMessage> tamper) {
        Rig rig = new Rig(seed);
        Rig.Client host =
                rig.host(LobbySettings.newBuilder().setPlayersNeeded(PLAYERS).setMatchSeconds(seconds), link);
        Map<String, Verdict> drawnById = new HashMap<>();
        for (int i = 0; i < PLAYERS; i++) {
            Rig.Client client = i == 0 ? host : rig.joinLobbyOf(host, link);
            client.cable().tamper(tamper);
            var unused = new Gunner(client, rig.random.split(), (result, drawn) -> {
                Verdict verdict = result.verdict();
                if (verdict.outcome() == Outcome.REJECTED) {
                    refusals.merge(verdict.reason(), 1L, Long::sum);
                } else {
                    judged++;
                    drawnHits += drawn.actor() == null ? 0 : 1;
                    errors.get(Rule.EXACT).count(drawn, verdict);
                    drawnById.put(MatchTrace.shotId(result.judged()), drawn);
                }
            });
        }
        MatchTrace recorded = new MatchTrace();
        rig.spectate(host, Link.NONE).session().addListener(new SessionListener() {
            @Override
            public void trace(TraceChunk chunk) {
                recorded.accept(chunk);
            }
        });
        rig.runUntil(recorded::finished, seconds + 30);
        rig.run(5);
        judgeAgain(recorded.trace(), drawnById);
        return this;
    }

    private void judgeAgain(Trace trace, Map<String, Verdict> drawnById) {
        for (Shot shot : trace.shots()) {
            Verdict drawn = drawnById.remove(shot.id());
            for (Rule rule : Rule.values()) {
                if (drawn != null && rule != Rule.EXACT) {
                    errors.get(rule).count(drawn, trace.review(shot, rule).verdict());
                }
            }
        }
        if (!drawnById.isEmpty()) {
            throw new AssertionError(drawnById.size() + " judged shots are not in the trace");
        }
    }
}
