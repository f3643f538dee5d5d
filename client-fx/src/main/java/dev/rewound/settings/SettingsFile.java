package dev.rewound.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rewound.disk.AtomicFile;
import dev.rewound.disk.TextFile;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Properties;
import java.util.function.Consumer;

/** A properties file, written as UTF-8, that is replaced whole or not at all. A damaged one is set aside, never overwritten. */
record SettingsFile(Path path, Consumer<String> problems) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    Properties read() throws IOException {
        Properties values = new Properties();
        try {
            values.load(new StringReader(
                    Files.readString(path, TextFile.charsetOf(path)).replace(BYTE_ORDER_MARK, "")));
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
        Files.createDirectories(path.getParent());
        AtomicFile.ownerOnly(path).replace(out -> values.store(new OutputStreamWriter(out, UTF_8), "Rewound"));
    }
}
