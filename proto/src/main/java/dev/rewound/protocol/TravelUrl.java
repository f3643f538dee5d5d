package dev.rewound.protocol;

import com.google.common.collect.ImmutableSortedMap;
import dev.rewound.address.OptionText;
import dev.rewound.v1.World;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** {@code Map?Key=Value}: a map and its options. Text that is not one gives a {@link RefusedException}. */
public record TravelUrl(String map, ImmutableSortedMap<String, String> options) {
    public static final TravelUrl LOBBY = new TravelUrl("Lobby", Limits.checkedOptions(Map.of()));

    private static final String RESTART = "restart";

    public static TravelUrl parse(String text) {
        return new TravelUrl(mapPart(text), optionsPart(text));
    }

    public static boolean isLobby(World world) {
        return mapPart(world.getUrl()).equalsIgnoreCase(LOBBY.map);
    }

    /** Whether this is the map on which every game's lobby waits between matches. */
    public boolean isLobby() {
        return map.equalsIgnoreCase(LOBBY.map);
    }

    /**
     * Where a travel order leads from here. With no map it stays on this one. Relative travel keeps this URL's options
     * under the new ones, absolute travel drops them, and {@code ?restart} always keeps them.
     */
    public TravelUrl resolve(String order, boolean absolute) {
        if (order.isBlank()) {
            throw Refusals.badRequest("Name a map to travel to, or ?restart.");
        }
        String name = mapPart(order);
        Map<String, String> given = optionsPart(order);
        Map<String, String> merged = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (!absolute || given.containsKey(RESTART)) {
            merged.putAll(options);
        }
        merged.putAll(given);
        merged.remove(RESTART);
        TravelUrl resolved = new TravelUrl(name.isEmpty() ? map : name, Limits.checkedOptions(merged));
        checkLength(resolved.toString());
        return resolved;
    }

    public Optional<String> option(String key) {
        return Optional.ofNullable(options.get(key));
    }

    /** The option as a whole number, or {@code absent} if it is not given. */
    public int number(String key, int absent) {
        try {
            return option(key).map(Integer::parseInt).orElse(absent);
        } catch (NumberFormatException e) {
            throw Refusals.badRequest("The option " + key + " must be a whole number.");
        }
    }

    @Override
    public String toString() {
        return map + OptionText.print(options);
    }

    private static String mapPart(String text) {
        checkLength(text);
        int end = text.indexOf('?');
        return (end < 0 ? text : text.substring(0, end)).strip();
    }

    private static ImmutableSortedMap<String, String> optionsPart(String text) {
        int start = text.indexOf('?');
        try {
            return Limits.checkedOptions(
                    OptionText.parse(start < 0 ? "" : text.substring(start).strip()));
        } catch (IllegalArgumentException e) {
            throw Refusals.badRequest(String.valueOf(e.getMessage()));
        }
    }

    private static void checkLength(String text) {
        Limits.checkLength("A map with its options", text, Limits.TRAVEL_URL_LENGTH);
    }
}
