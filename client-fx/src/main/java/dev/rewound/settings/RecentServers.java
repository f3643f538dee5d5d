package dev.rewound.settings;

import dev.rewound.address.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The servers last joined, newest first. Only host and port are kept: never a code, an option or a password. */
public final class RecentServers {
    private static final int KEPT = 6;

    private RecentServers() {}

    public static List<Address> in(Settings settings) {
        List<Address> servers = new ArrayList<>();
        for (String text : settings.get(Setting.RECENT_SERVERS)) {
            try {
                servers.add(Address.parse(text).server());
            } catch (IllegalArgumentException e) {
                // A line edited by hand costs that server, not the list.
            }
        }
        return servers;
    }

    public static void remember(Settings settings, Address joined) {
        settings.set(
                Setting.RECENT_SERVERS,
                Stream.concat(Stream.of(joined), in(settings).stream())
                        .map(Address::hostAndPort)
                        .distinct()
                        .limit(KEPT)
                        .toList());
    }
}
