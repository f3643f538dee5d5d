package dev.rewound.serve;

import com.google.common.base.Strings;
import java.nio.file.Path;
import java.util.Map;

/** The folder for settings and data. */
public final class Home {
    private Home() {}

    /** {@code REWOUND_HOME}, or else this system's usual place for an application's data. It may not exist yet. */
    public static Path folder() {
        return folder(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    static Path folder(Map<String, String> environment, String system, Path user) {
        Path usual;
        if (system.startsWith("Windows")) {
            usual = named(environment, "APPDATA", user.resolve("AppData/Roaming"))
                    .resolve("Rewound");
        } else if (system.startsWith("Mac")) {
            usual = user.resolve("Library/Application Support/Rewound");
        } else {
            usual = named(environment, "XDG_DATA_HOME", user.resolve(".local/share"))
                    .resolve("rewound");
        }
        return named(environment, "REWOUND_HOME", usual).toAbsolutePath();
    }

    private static Path named(Map<String, String> environment, String variable, Path otherwise) {
        String value = Strings.nullToEmpty(environment.get(variable));
        return value.isBlank() ? otherwise : Path.of(value);
    }
}
