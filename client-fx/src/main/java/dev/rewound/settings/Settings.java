package dev.rewound.settings;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import java.util.function.Consumer;

/** The user's settings, saved as they change. It belongs to the window's thread. */
public final class Settings {
    private final SettingsFile file;
    private final Consumer<String> problems;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Properties values = new Properties();
    private boolean saveFailed;

    private Settings(SettingsFile file, Consumer<String> problems) {
        this.file = file;
        this.problems = problems;
    }

    /** Never fails: trouble with the file, now or later, goes to {@code problems} as one sentence. */
    public static Settings open(Path folder, Consumer<String> problems) {
        Settings settings = new Settings(new SettingsFile(folder.resolve("settings.properties"), problems), problems);
        try {
            settings.values.putAll(settings.file.read());
        } catch (IOException e) {
            problems.accept("The settings in " + folder + " cannot be read, so the defaults are used.");
        }
        return settings;
    }

    /** A value that cannot be read gives the default, and stays in the file as it is. */
    public <T> T get(Setting<T> setting) {
        String text = values.getProperty(setting.key());
        try {
            return text == null ? setting.fallback() : setting.read().apply(text.strip());
        } catch (IllegalArgumentException e) {
            return setting.fallback();
        }
    }

    public <T> void set(Setting<T> setting, T value) {
        if (get(setting).equals(value)) {
            return;
        }
        String text = setting.write().apply(value);
        values.setProperty(setting.key(), text);
        try {
            file.put(setting.key(), text);
        } catch (IOException e) {
            if (!saveFailed) {
                problems.accept("The settings cannot be saved to " + file.path() + ", so they last until you quit.");
            }
            saveFailed = true;
        }
        List.copyOf(listeners).forEach(Runnable::run);
    }

    /** Hears every change, until the returned action is run. */
    public Runnable onChange(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** A secret made on first use. Servers only ever see keys derived from it. */
    public String installationKey() {
        if (get(Setting.INSTALLATION_KEY).isEmpty()) {
            set(Setting.INSTALLATION_KEY, UUID.randomUUID().toString());
        }
        return get(Setting.INSTALLATION_KEY);
    }
}
