package dev.rewound.ui.menu;

import dev.rewound.address.Address;
import dev.rewound.lan.Announcement;
import dev.rewound.v1.LobbyList;
import dev.rewound.v1.LobbySettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** What the menu asks of the application around it. Everything is called, and calls back, on the JavaFX thread. */
public interface MenuActions {
    /** The menu is drawn, so what playing needs can be loaded while the user decides. */
    void prepareToPlay();

    void practise();

    void host(HostPlan plan);

    /** The address's options say whether to spectate, and with which password. */
    void join(Address address);

    /** The address last tried, without its password, so that a typing mistake can be put right; or empty. */
    String lastTried();

    /** Makes a lobby on that server, with the address's password. */
    void create(Address server, LobbySettings settings);

    /** Follows a server's public lobbies until the returned action is run. */
    Runnable browse(Address server, Consumer<LobbyList> lobbies, Consumer<String> failure);

    /** Follows the servers that are announced on the local network until the returned action is run. */
    Runnable search(Consumer<Set<Announcement>> found);

    /** Like {@link #browse}, but it trusts no certificate by it, and goes on trying after a failure. */
    Runnable preview(Announcement server, Consumer<LobbyList> lobbies, Consumer<String> failure);

    void inspect(List<Path> files);

    void inspectSample();

    void openSettings();

    void quit();
}
