package dev.rewound.protocol;

import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
import dev.rewound.v1.World;
import java.util.List;
import java.util.Optional;

/** The teams that a lobby can have, with the name and colour by which every screen and export shows each. */
public enum Team {
    RED("Red", 0xff5a4d),
    BLUE("Blue", 0x3d9bff),
    YELLOW("Yellow", 0xffd23c),
    GREEN("Green", 0x3fdc8a);

    private static final List<Team> ALL = List.of(values());

    private final String label;
    private final int rgb;

    Team(String label, int rgb) {
        this.label = label;
        this.rgb = rgb;
    }

    /** Empty for 0, which means no team, and for a number that this version does not know. */
    public static Optional<Team> numbered(int number) {
        return number >= 1 && number <= ALL.size() ? Optional.of(ALL.get(number - 1)) : Optional.empty();
    }

    public static Optional<Team> of(Seat seat) {
        return numbered(seat.getTeam());
    }

    /** The team with this {@link #label}, which is how a trace names it. */
    public static Optional<Team> named(String label) {
        return ALL.stream().filter(team -> team.label.equalsIgnoreCase(label)).findFirst();
    }

    /** The teams of the running match or, on the Lobby map, of the next one. */
    public static List<Team> in(LobbyState lobby) {
        World world = lobby.getWorld();
        return first(TravelUrl.isLobby(world) ? lobby.getSettings().getTeams() : world.getTeams());
    }

    public static List<Team> first(int count) {
        return ALL.subList(0, Math.max(0, Math.min(count, ALL.size())));
    }

    /** Whether two different seats are on one team. */
    public static boolean together(Seat one, Seat other) {
        return one.getTeam() != 0 && one.getTeam() == other.getTeam() && one.getId() != other.getId();
    }

    /** As on the wire, from 1. */
    public int number() {
        return ALL.indexOf(this) + 1;
    }

    public String label() {
        return label;
    }

    /** As 0xRRGGBB. */
    public int rgb() {
        return rgb;
    }
}
