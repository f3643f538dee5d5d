package dev.rewound.correctgame;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.rewound.open.TraceFiles;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.check.TraceCheck;
import dev.rewound.trace.jsonl.TextKept;
import dev.rewound.trace.record.Shot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Logs correct games into one folder, and lists whatever Rewound then holds against them. */
final class CorrectPlaytest {
    /** How many shots there were of each kind. */
    final Multiset<String> counts = TreeMultiset.create();

    final List<String> accusations = new ArrayList<>();

    CorrectPlaytest(long seed, int matches, int shotsEach, Path folder) throws IOException {
        SplittableRandom seeds = new SplittableRandom(seed);
        for (int match = 0; match < matches; match++) {
            SplittableRandom random = seeds.split();
            CorrectGame game = new CorrectGame(random);
            GameLogs logs = new GameLogs(game, "m" + match, random);
            for (int shot = 0; shot < shotsEach; shot++) {
                Attack attack = game.attack();
                List<CorrectGame.Strike> hits = game.hits(attack);
                logs.log(
                        hits.size() == attack.mostHits() && random.nextBoolean()
                                ? attack.endingAt(hits.get(hits.size() - 1))
                                : attack,
                        hits,
                        random.nextInt(100) > 0);
            }
            logs.write(folder);
        }
        for (Trace match : new TraceFiles(List.of(folder))
                .readWhole(TextKept.NONE, share -> {})
                .matches()) {
            review(match);
        }
    }

    private void review(Trace match) {
        counts.add("matches");
        TraceCheck check = new TraceCheck();
        for (Shot shot : match.shots()) {
            Review review = match.review(shot);
            check.add(review);
            counts.add("shots");
            counts.add(review.verdict().outcome().label());
            counts.add("with several hits", review.verdict().more().isEmpty() ? 0 : 1);
            counts.add(
                    "hit by a path", shot.path().isEmpty() || review.verdict().actor() == null ? 0 : 1);
            if (review.disputed() || review.unconfirmed() || review.unjudged() == shot.judged()) {
                accusations.add(match.matchName() + ", " + shot.weapon() + " " + shot.id() + " by " + shot.shooter()
                        + ": " + shot.recorded() + " is taken for " + review.verdict());
            }
        }
        accusations.addAll(match.warnings());
        check.warnings(match).stream()
                .filter(warning -> !warning.contains("no client results"))
                .forEach(accusations::add);
    }
}
