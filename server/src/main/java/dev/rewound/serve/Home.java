package dev.rewound.serve;

import com.google.common.base.Strings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;

/** The folder for settings and data. */
public final class Home {
    private Home() {}

    /**
     * {@code REWOUND_HOME}, or else this system's usual place for an application's data. It may not exist yet.
     *
     * @throws IllegalArgumentException with a sentence for the user, if that is not a path here
     */
    public static Path folder() {
        return folder(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    static Path folder(Map<String, String> environment, String system, String user) {
        String usual;
        if (system.startsWith("Windows")) {
            usual = named(environment, "APPDATA", user + "/AppData/Roaming") + "/Rewound";
        } else if (system.startsWith("Mac")) {
            usual = user + "/Library/Application Support/Rewound";
        } else {
            usual = named(environment, "XDG_DATA_HOME", user + "/.local/share") + "/rewound";
        }
        try {
            return Path.of(named(environment, "REWOUND_HOME", usual)).toAbsolutePath();
        } catch (InvalidPathException e) {
            throw new IllegalArgumentException(
                    "The name of Rewound's folder has characters that this system or locale does not allow; set"
                            + " REWOUND_HOME to another, or use a UTF-8 locale.",
                    e);
        }
    }

    private static String named(Map<String, String> environment, String variable, String otherwise) {
        String value = Strings.nullToEmpty(environment.get(variable));
        return value.isBlank() ? otherwise : value;
    }
}
