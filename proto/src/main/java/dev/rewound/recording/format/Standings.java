package dev.rewound.recording.format;

import dev.rewound.protocol.Scores;
import dev.rewound.v1.Kill;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.TraceRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The actors, scores and timers that a run of records adds up to. For one thread at a time. */
public final class Standings {
    /** Members and timers can come and go without end; past this many, the longest gone are forgotten. */
    private static final int MOST_KEPT = 256;

    private final Map<Integer, Seat> actors = new TreeMap<>();
    private final Map<String, TimerState> timers = new LinkedHashMap<>();

    /** Whether records of this kind change the standings. */
    public static boolean follows(TraceRecord record) {
        return record.hasActor() || record.hasKill() || record.hasTimer();
    }

    public void apply(TraceRecord record) {
        if (record.hasActor()) {
            seat(record.getActor());
        } else if (record.hasKill()) {
            count(record.getKill());
        } else if (record.hasTimer()) {
            timers.remove(record.getTimer().getName());
            timers.put(record.getTimer().getName(), record.getTimer());
            if (timers.size() > MOST_KEPT) {
                timers.remove(timers.keySet().iterator().next());
            }
        }
    }

    public void count(Kill kill) {
        actors.replaceAll((id, seat) -> Scores.after(seat, kill));
    }

    public void seat(Seat actor) {
        actors.put(actor.getId(), actor);
        if (actors.size() > MOST_KEPT) {
            Seat gone = actors.values().stream()
                    .filter(seat -> !seat.getConnected())
                    .findFirst()
                    .orElse(actors.values().iterator().next());
            actors.remove(gone.getId());
        }
    }

    /** The seat as it now is, or one without a score if it is not known. */
    public Seat actor(int id) {
        return actors.getOrDefault(id, Seat.getDefaultInstance());
    }

    public List<Seat> actors() {
        return List.copyOf(actors.values());
    }

    /** Records that bring a reader to these standings, whatever it knew before. */
    public List<TraceRecord> records() {
        List<TraceRecord> records = new ArrayList<>();
        actors.values()
                .forEach(seat ->
                        records.add(TraceRecord.newBuilder().setActor(seat).build()));
        timers.values()
                .forEach(timer ->
                        records.add(TraceRecord.newBuilder().setTimer(timer).build()));
        return records;
    }
}
