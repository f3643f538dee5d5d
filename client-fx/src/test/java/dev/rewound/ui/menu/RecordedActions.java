package dev.rewound.ui.menu;

import dev.rewound.address.Address;
import dev.rewound.lan.Announcement;
import dev.rewound.v1.LobbyList;
import dev.rewound.v1.LobbySettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Notes what a menu model asks for, and lets a test answer for the server that is browsed. */
final class RecordedActions implements MenuActions {
    final List<Address> joined = new ArrayList<>();
    final List<Address> browsing = new ArrayList<>();
    Consumer<LobbyList> lists;
    Consumer<String> failure;
    Consumer<Set<Announcement>> found;

    @Override
    public void join(Address address) {
        joined.add(address);
    }

    @Override
    public Runnable browse(Address server, Consumer<LobbyList> lobbies, Consumer<String> failed) {
        lists = lobbies;
        failure = failed;
        browsing.add(server);
        return () -> browsing.remove(server);
    }

    @Override
    public Runnable search(Consumer<Set<Announcement>> listener) {
        found = listener;
        return () -> found = null;
    }

    @Override
    public Runnable preview(Announcement server, Consumer<LobbyList> lobbies, Consumer<String> failed) {
        return browse(server.address(), lobbies, failed);
    }

    @Override
    public void prepareToPlay() {}

    @Override
    public String lastTried() {
        return "";
    }

    @Override
    public void practise() {}

    @Override
    public void host(HostPlan plan) {}

    @Override
    public void create(Address server, LobbySettings settings) {}

    @Override
    public void inspect(List<Path> files) {}

    @Override
    public void inspectSample() {}

    @Override
    public void openSettings() {}

    @Override
    public void quit() {}
}
