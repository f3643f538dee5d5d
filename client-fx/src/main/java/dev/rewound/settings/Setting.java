package dev.rewound.settings;

import com.google.common.primitives.Ints;
import dev.rewound.address.Address;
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
    public static final Setting<Integer> VOLUME_PERCENT = between("sound.volume", 0, 100, 100);
    public static final Setting<Boolean> CONTROLS_SEEN = flag("controls.seen");

    /** Whether the mouse moves a cursor, instead of turning the camera about a fixed crosshair. */
    public static final Setting<Boolean> CURSOR_AIM = flag("aim.cursor");

    /** Whether a killed player is shown the replay while they wait. */
    public static final Setting<Boolean> DEATH_REPLAY =
            new Setting<>("match.death-replay", true, Boolean::valueOf, Object::toString);

    public static final Setting<Boolean> INVERT_LOOK = flag("aim.invert");
    public static final Setting<Integer> SENSITIVITY_PERCENT = between("aim.sensitivity", 10, 400, 100);

    /** From side to side of a 16:9 picture. */
    public static final Setting<Integer> FIELD_OF_VIEW_DEGREES = between("camera.field-of-view", 60, 120, 80);

    public static final Setting<Integer> WINDOW_WIDTH = count("window.width", 1280);
    public static final Setting<Integer> WINDOW_HEIGHT = count("window.height", 760);
    public static final Setting<Boolean> WINDOW_MAXIMIZED = flag("window.maximized");

    /** After how many days a recording is deleted; 0 keeps them all. */
    public static final Setting<Integer> RECORDINGS_KEPT_DAYS = count("recordings.kept-days", 0);

    /** The name under which the internet reaches this machine, for invites. */
    public static final Setting<String> PUBLIC_NAME = text("host.public-name", "");

    static final Setting<String> HOST_RULES = text("host.rules", "");
    static final Setting<String> HOST_CODE = text("host.code", "");
    static final Setting<Boolean> HOST_CODE_LISTED = flag("host.code-listed");
    static final Setting<Integer> HOST_PORT = count("host.port", Address.DEFAULT_PORT);
    static final Setting<Boolean> HOST_THIS_MACHINE_ONLY = flag("host.this-computer-only");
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
        return between(key, 0, Integer.MAX_VALUE, fallback);
    }

    private static Setting<Integer> between(String key, int least, int most, int fallback) {
        return new Setting<>(
                key, fallback, text -> Ints.constrainToRange(Integer.parseInt(text), least, most), Object::toString);
    }

    /** The value that this one is read back as: the nearest that the setting allows. */
    public T nearestAllowed(T value) {
        return read.apply(write.apply(value));
    }
}
