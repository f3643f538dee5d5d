package dev.rewound.settings;

import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Properties;
import java.util.function.Consumer;

/** A UTF-8 properties file that is replaced whole or not at all. A damaged one is set aside, never overwritten. */
record SettingsFile(Path path, Consumer<String> problems) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    Properties read() throws IOException {
        Properties values = new Properties();
        try {
            values.load(new StringReader(Files.readString(path).replace(BYTE_ORDER_MARK, "")));
            return values;
        } catch (NoSuchFileException e) {
            return values;
        } catch (CharacterCodingException | IllegalArgumentException e) {
            Path kept = Files.createTempFile(path.getParent(), "settings-damaged-", ".properties");
            Files.move(path, kept, StandardCopyOption.REPLACE_EXISTING);
            problems.accept("The settings file was damaged, so the defaults are used; it is kept as " + kept + ".");
            return new Properties();
        }
    }

    /** Reads first, to keep what another window or a later version wrote. */
    void put(String key, String value) throws IOException {
        Properties values = read();
        values.setProperty(key, value);
        Path draft = Files.createTempFile(Files.createDirectories(path.getParent()), "settings-", ".tmp");
        try {
            try (Writer writer = Files.newBufferedWriter(draft)) {
                values.store(writer, "Rewound");
            }
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
