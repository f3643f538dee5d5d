package dev.rewound.lobby.member;

import dev.rewound.protocol.Refusals;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.Seat;
import dev.rewound.v1.SeatTeams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Keeps every player on one of the lobby's teams, and nobody else. A match's teams are fixed. On the lobby's thread. */
public record Teams(SharedLobbyState shared, RandomGenerator random) {
    /** Bots are moved first, and then whoever came last. */
    private static final Comparator<Seat> FIRST_TO_MOVE =
            Comparator.comparing(Seat::getBot).thenComparingInt(Seat::getId).reversed();

    public void move(int seat, int team) {
        int count = changeableCount();
        if (team < 1 || team > count) {
            throw Refusals.badRequest("This lobby has no such team.");
        }
        if (shared.seat(seat).getSpectator()) {
            throw Refusals.badRequest("A spectator is on no team.");
        }
        publish(Map.of(seat, team));
    }

    public void balance() {
        publish(balanced(filled(changeableCount())));
    }

    public void shuffle() {
        int count = changeableCount();
        List<Seat> players = new ArrayList<>(shared.players());
        Collections.shuffle(players, new Random(random.nextLong()));
        // The sort is stable, so people and bots are each dealt evenly, in a random order.
        players.sort(Comparator.comparing(Seat::getBot));
        int first = random.nextInt(count);
        Map<Integer, Integer> teams = new TreeMap<>();
        for (int i = 0; i < players.size(); i++) {
            teams.put(players.get(i).getId(), (first + i) % count + 1);
        }
        publish(teams);
    }

    /** Follows a change in the number of teams, and places those who sat out a match, once on the Lobby map. */
    public void review() {
        if (!shared.inMatch()) {
            publish(filled(shared.settings().getTeams()));
        }
    }

    /** Settles the teams for a match that is about to be announced. It splits players who are all on one team. */
    public void prepare(int count) {
        List<List<Seat>> teams = filled(count);
        boolean unopposed = teams.stream()
                        .filter(team -> team.stream().anyMatch(Seat::getConnected))
                        .count()
                == 1;
        publish(unopposed ? balanced(teams) : teams);
    }

    /** Spreads the players over a new number of teams. */
    public void countChanged() {
        if (!shared.inMatch()) {
            publish(balanced(filled(shared.settings().getTeams())));
        }
    }

    private int changeableCount() {
        if (shared.inMatch()) {
            throw Refusals.notAllowed("Teams cannot change during a match.");
        }
        if (shared.settings().getTeams() == 0) {
            throw Refusals.badRequest("This lobby has no teams.");
        }
        return shared.settings().getTeams();
    }

    /** The players of each team, after those without one have joined the smallest. */
    private List<List<Seat>> filled(int count) {
        List<List<Seat>> teams =
                Stream.<List<Seat>>generate(ArrayList::new).limit(count).toList();
        List<Seat> unplaced = new ArrayList<>();
        for (Seat player : shared.players()) {
            (player.getTeam() >= 1 && player.getTeam() <= count ? teams.get(player.getTeam() - 1) : unplaced)
                    .add(player);
        }
        if (count > 0) {
            unplaced.forEach(player ->
                    Collections.min(teams, Comparator.comparingInt(List::size)).add(player));
        }
        return teams;
    }

    private static List<List<Seat>> balanced(List<List<Seat>> teams) {
        while (!teams.isEmpty()) {
            List<Seat> smallest = Collections.min(teams, Comparator.comparingInt(List::size));
            List<Seat> largest = Collections.max(teams, Comparator.comparingInt(List::size));
            if (largest.size() - smallest.size() <= 1) {
                break;
            }
            Seat moved = Collections.min(largest, FIRST_TO_MOVE);
            largest.remove(moved);
            smallest.add(moved);
        }
        return teams;
    }

    /** A player who is in none of these gets team 0. */
    private void publish(List<List<Seat>> teams) {
        Map<Integer, Integer> numbers = new TreeMap<>();
        shared.players().forEach(player -> numbers.put(player.getId(), 0));
        for (int i = 0; i < teams.size(); i++) {
            for (Seat player : teams.get(i)) {
                numbers.put(player.getId(), i + 1);
            }
        }
        publish(numbers);
    }

    private void publish(Map<Integer, Integer> teamBySeat) {
        SeatTeams.Builder changes = SeatTeams.newBuilder();
        for (Seat seat : shared.state().getSeatsList()) {
            int team = teamBySeat.getOrDefault(seat.getId(), seat.getTeam());
            if (team != seat.getTeam()) {
                changes.addSeats(seat.getId()).addTeams(team);
            }
        }
        if (changes.getSeatsCount() > 0) {
            shared.publish(LobbyEvent.newBuilder().setTeams(changes));
        }
    }
}
