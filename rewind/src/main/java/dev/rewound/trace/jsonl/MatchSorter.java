package dev.rewound.trace.jsonl;

import static java.util.Objects.requireNonNull;

import dev.rewound.trace.TraceBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Sorts parts into matches. Parts with the same {@code match} id belong together, and those with different ones never do. A
 * part without one joins the match that it does not conflict with; where there are several, the one whose shots it shares.
 */
final class MatchSorter {
    private final List<List<Part>> matches = new ArrayList<>();

    private MatchSorter() {}

    /** The matches in the order of their first parts. In each, the parts with poses come first, then the server's. */
    static List<List<Part>> sort(List<Part> parts) throws TraceFormatException {
        // The servers' parts make the matches before any client's looks for its own, whatever the order of the files.
        List<Part> serversFirst = parts.stream()
                .sorted(Comparator.comparingInt(MatchSorter::rank))
                .toList();
        MatchSorter sorter = new MatchSorter();
        Map<String, List<Part>> named = new LinkedHashMap<>();
        for (Part part : serversFirst) {
            if (part.match() != null) {
                named.computeIfAbsent(part.match(), id -> new ArrayList<>()).add(part);
            }
        }
        sorter.matches.addAll(named.values());
        for (Part part : serversFirst) {
            if (part.match() == null) {
                sorter.place(part);
            }
        }
        Map<Part, Integer> order = new HashMap<>();
        parts.forEach(part -> order.put(part, order.size()));
        sorter.matches.forEach(match -> match.sort(Comparator.comparingInt(MatchSorter::rank)));
        sorter.matches.sort(Comparator.comparing(match -> requireNonNull(order.get(match.get(0)))));
        return sorter.matches;
    }

    private static int rank(Part part) {
        TraceBuilder content = part.builder;
        return content.hasPoses() ? 0 : content.hasServerShots() ? 1 : content.hasShots() ? 2 : 3;
    }

    private void place(Part part) throws TraceFormatException {
        List<List<Part>> possible = matches.stream()
                .filter(match -> match.stream().noneMatch(other -> other.builder.conflictsWith(part.builder)))
                .toList();
        if (possible.isEmpty()) {
            matches.add(new ArrayList<>(List.of(part)));
            return;
        }
        List<List<Part>> likely = possible.size() == 1
                ? possible
                : possible.stream().filter(match -> sharesShots(match, part)).toList();
        if (likely.size() == 1) {
            likely.get(0).add(part);
        } else if (rank(part) < 3 || (part.source.parts().size() == 1 && !part.obstacles.isEmpty())) {
            throw part.header()
                    .place()
                    .fault("these records could belong to " + (likely.isEmpty() ? possible : likely).size()
                            + " matches; set \"match\" in each header to say which belong together");
        }
        // Otherwise it is a run that ended before anything happened.
    }

    /** Looks among the server's shots, if the match has any. */
    private static boolean sharesShots(List<Part> match, Part part) {
        boolean served = match.stream().anyMatch(other -> other.builder.hasServerShots());
        return match.stream()
                .anyMatch(other -> (!served || other.builder.hasServerShots() || part.builder.hasServerShots())
                        && other.builder.sharesShotsWith(part.builder));
    }
}
