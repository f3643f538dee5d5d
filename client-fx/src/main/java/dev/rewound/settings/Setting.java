package dev.rewound.settings;

import dev.rewound.world.Skin;
import java.util.List;
import java.util.function.Function;

/**
 * One remembered value: its key in the file, its default, and how it is read. Reading throws {@link
 * IllegalArgumentException} for text that is no such value.
 */
public record Setting<T>(String key, T fallback, Function<String, T> read, Function<T, String> write) {
    public static final Setting<String> NAME = text("name", "");
    public static final Setting<Skin> SKIN =
            new Setting<>("skin", Skin.SCOUT, text -> Skin.named(text).orElse(Skin.SCOUT), Skin::label);
    public static final Setting<Boolean> LIGHT_THEME = flag("theme.light");
    public static final Setting<Boolean> MUTED = flag("sound.muted");
    public static final Setting<Boolean> CONTROLS_SEEN = flag("controls.seen");
    public static final Setting<Integer> WINDOW_WIDTH = count("window.width", 1280);
    public static final Setting<Integer> WINDOW_HEIGHT = count("window.height", 760);
    public static final Setting<Boolean> WINDOW_MAXIMIZED = flag("window.maximized");

    /** After how many days a recording is deleted; 0 keeps them all. */
    public static final Setting<Integer> RECORDINGS_KEPT_DAYS = count("recordings.kept-days", 0);

    /** The name under which the internet reaches this machine, for invites. */
    public static final Setting<String> PUBLIC_NAME = text("host.public-name", "");

    static final Setting<List<String>> RECENT_SERVERS = words("servers.recent");
    static final Setting<List<String>> RECENT_TRACES = words("traces.recent");

    static final Setting<String> INSTALLATION_KEY = text("installation.key", "");

    /** The name of the key or button that is bound to one action of the game. */
    public static Setting<String> binding(String action, String fallback) {
        return text("key." + action, fallback);
    }

    private static Setting<String> text(String key, String fallback) {
        return new Setting<>(key, fallback, Function.identity(), Function.identity());
    }

    private static Setting<List<String>> words(String key) {
        return new Setting<>(
                key,
                List.of(),
                text -> text.isEmpty() ? List.of() : List.of(text.split(" +", -1)),
                words -> String.join(" ", words));
    }

    private static Setting<Boolean> flag(String key) {
        return new Setting<>(key, false, Boolean::valueOf, Object::toString);
    }

    private static Setting<Integer> count(String key, int fallback) {
        return new Setting<>(key, fallback, text -> Math.max(0, Integer.parseInt(text)), Object::toString);
    }
}
