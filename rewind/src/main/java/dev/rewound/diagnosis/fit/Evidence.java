package dev.rewound.diagnosis.fit;

import static java.util.Objects.requireNonNull;

import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.model.GameModel;
import dev.rewound.diagnosis.model.Hypothesis;
import dev.rewound.diagnosis.model.Margin;
import dev.rewound.diagnosis.model.ShotSetup;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shots on which a search tests its models. It counts the work that is done, and belongs to one thread. */
final class Evidence {
    private static final double FAULT_COST = 3;
    private static final double PARAMETER_COST = 3;
    private static final double LIMIT_COST = 4;

    private final List<ShotSetup> shots;
    private final boolean[] hits;
    private final Map<Limit.Kind, Set<String>> ids = new EnumMap<>(Limit.Kind.class);
    private final Margin margin = new Margin();
    private long measured;

    Evidence(List<ShotSetup> shots) {
        this.shots = shots;
        this.hits = new boolean[shots.size()];
        for (Limit.Kind kind : Limit.Kind.values()) {
            ids.put(kind, new TreeSet<>());
        }
        for (int i = 0; i < hits.length; i++) {
            ShotSetup shot = shots.get(i);
            hits[i] = shot.result().actor() != null;
            ids.forEach(
                    (kind, known) -> Optional.ofNullable(shot.labels().id(kind)).ifPresent(known::add));
            Stream.of(shot.result().hitbox(), shot.review().verdict().hitbox())
                    .filter(Objects::nonNull)
                    .forEach(ids(Limit.Kind.HITBOX)::add);
        }
    }

    int size() {
        return hits.length;
    }

    ShotSetup shot(int index) {
        return shots.get(index);
    }

    /** The ids of one kind that the shots name. */
    Set<String> ids(Limit.Kind kind) {
        return requireNonNull(ids.get(kind));
    }

    long workPerShot() {
        return margin.work() / Math.max(1, measured);
    }

    long work() {
        return margin.work();
    }

    double margin(int index, GameModel model) {

        measured++;
        return margin.of(shots.get(index), model);
    }

    /** How much less a shot's result costs when its margin changes. */
    double gain(int index, double before, double after, Noise noise) {
        return noise.cost(before, hits[index]) - noise.cost(after, hits[index]);
    }

    double cost(double[] margins, Noise noise) {
        return noise.cost(margins, hits);
    }

    Fit fit(GameModel model) {
        double[] margins = new double[size()];
        Arrays.setAll(margins, i -> margin(i, model));
        return fit(model, margins);
    }

    /** The fit of a model with one more hypothesis. */
    Fit fit(Fit rest, Hypothesis added) {
        return fit(rest.model().with(added), margins(rest, added));
    }

    Fit fit(GameModel model, double[] margins) {
        Noise noise = Noise.fittedTo(margins, hits);
        double resultCost = noise.cost(margins, hits);
        double stated = model.hypotheses().stream().mapToDouble(this::cost).sum();
        return new Fit(model, margins, noise, resultCost, resultCost + stated);
    }

    double[] margins(Fit rest, Hypothesis added) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The diagnosis was interrupted");
        }
        GameModel model = rest.model().with(added);
        double[] margins = new double[size()];
        Arrays.setAll(margins, i -> added.appliesTo(shots.get(i)) ? margin(i, model) : rest.margins()[i]);
        return margins;
    }

    /** What it costs to state a hypothesis: roughly the logarithm of how many like it there are to choose from. */
    double cost(Hypothesis hypothesis) {
        return FAULT_COST
                + hypothesis.fault().rarity()
                + PARAMETER_COST * hypothesis.usedParameters().length
                + cost(hypothesis.limit());
    }

    double cost(@Nullable Limit limit) {
        if (limit == null) {
            return 0;
        }
        if (limit.kind().isTime()) {
            return LIMIT_COST + PARAMETER_COST;
        }
        int named = limit.ids().size();
        int known = Math.max(named + 1, ids(limit.kind()).size());
        return LIMIT_COST + limit.kind().rarity() + Math.log(known) + 0.7 * (Math.min(named, known - named) - 1);
    }
}
