package dev.rewound.trace.check;

import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.text.UserText;
import dev.rewound.trace.Review;
import dev.rewound.trace.Reviewer;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Says what is wrong with one match's trace, from the reviews of its shots under the rule {@code exact}. It keeps little
 * of each, belongs to one thread, and may be asked again after more have been added.
 */
public final class TraceCheck {
    /** Without client results, this many lost hits are needed to suspect a wall. */
    private static final int FEWEST_WALLS = 3;

    private final PoseCheck poses = new PoseCheck();
    private final NameCheck names = new NameCheck();
    private final Map<String, Examples> unjudged = new TreeMap<>();
    private final Examples neverArrived = new Examples();
    private final Examples arrived = new Examples();
    private int shots;
    private int compared;
    private boolean anyClient;
    private boolean anyServer;
    private boolean anyJoined;
    private boolean anyBlockedAt;
    private int serverHits;
    private int unexplainedHits;
    private int likeWalls;
    private boolean wallWitnessed;

    /** How many shots are of a kind, and the id of the first. */
    private static final class Examples {
        int count;
        String firstId = "";

        void add(Shot shot) {
            if (count++ == 0) {
                firstId = '"' + UserText.isolated(shot.id()) + '"';
            }
        }
    }

    public void add(Review review) {
        Shot shot = review.shot();
        shots++;
        compared += review.compared() ? 1 : 0;
        anyClient |= review.client() != null;
        anyServer |= review.server() != null;
        anyJoined |= review.client() != null && shot.reachedServer();
        anyBlockedAt |= Double.isFinite(shot.blockedAt());
        (review.neverArrived() ? neverArrived : arrived).add(shot);
        String reason = review.verdict().reason();
        if (review.unjudged()
                && !review.neverArrived()
                && (Reviewer.NO_RAY.equals(reason) || Reviewer.NO_TIME.equals(reason))) {
            unjudged.computeIfAbsent(reason, key -> new Examples()).add(shot);
        }
        if (shot.recorded() != null && !review.unjudged()) {
            addVerdict(review, shot.recorded());
        }
        poses.add(review);
        names.add(review);
    }

    private void addVerdict(Review review, Verdict server) {
        if (server.actor() != null) {
            serverHits++;
            unexplainedHits += Review.differ(server, review.verdict()) ? 1 : 0;
        } else if (server.outcome() != Outcome.REJECTED
                && review.verdict().actor() != null
                && (review.client() == null || review.unconfirmed())) {
            likeWalls++;
            wallWitnessed |= review.unconfirmed() || server.outcome() == Outcome.BLOCKED;
        }
    }

    /** Sentences about the trace, apart from those that {@linkplain Trace#warnings reading} gave. A clean one has none. */
    public List<String> warnings(Trace trace) {
        List<String> warnings = new ArrayList<>(poses.warnings(trace, shots));
        unjudged.forEach((reason, examples) -> warnings.add("Unjudged: " + Words.count(examples.count, "shot")
                + ", such as " + examples.firstId + ", because " + Words.reason(reason) + "."));
        if (neverArrived.count > 0 && !anyJoined && trace.shotRevisions() == 0) {
            warnings.add(
                    "No shot ids joined: the client has ids such as " + neverArrived.firstId
                            + " and the server such as " + arrived.firstId
                            + ", so none of the client's shots seems to have arrived. Log the same id and shooter on both sides.");
        }
        warnings.addAll(names.warnings());
        // A wall takes hits away and changes nothing else, whereas a wrong rewind also moves them.
        if (trace.obstacles().isEmpty()
                && !anyBlockedAt
                && (wallWitnessed || (likeWalls >= FEWEST_WALLS && serverHits > 0))
                && unexplainedHits * 50 <= serverHits) {
            warnings.add("The trace has no level, and " + Words.count(likeWalls, "shot")
                    + " that the server did not count may have met walls. Log obstacles, or each shot's blockedAt.");
        }
        if (shots > 0 && compared == 0) {
            warnings.add(
                    "Nothing was compared: no shot has two results, or one that Rewound can check. Log each shot's claimed and verdict, or both its scenes.");
        } else if (anyServer && !anyClient) {
            warnings.add(
                    "The trace has no client results, so only the server's own consistency was checked. Log claimed or seen on the client.");
        } else if (anyClient && !anyServer) {
            warnings.add(
                    "The trace has no server results, so only the clients' own consistency was checked. Log verdict or rewound on the server.");
        }
        return warnings;
    }
}
