package dev.rewound.dial;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.rewound.address.Address;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Logger;

/**
 * The certificate that each server showed first: a file of {@code host:port fingerprint} lines. It is only appended to
 * and a server's last line counts, so several processes can share it. Any thread may call it.
 */
final class KnownServers {
    private static final Logger LOG = Logger.getLogger(KnownServers.class.getName());
    private static final Splitter WORDS =
            Splitter.on(CharMatcher.inRange('!', '~').negate()).omitEmptyStrings();

    private final Path folder;
    private final Map<String, String> unsaved = new HashMap<>();

    KnownServers(Path folder) {
        this.folder = folder;
    }

    Path file() {
        return folder.resolve("known-servers.txt");
    }

    /** Throws if the file is there and cannot be read, since trusting anew would then hide a change. */
    synchronized Optional<String> fingerprintOf(Address server) throws IOException {
        String name = server.hostAndPort();
        if (unsaved.containsKey(name) || !Files.exists(file())) {
            return Optional.ofNullable(unsaved.get(name));
        }
        Optional<String> last = Optional.empty();
        for (String line : Files.readAllLines(file(), ISO_8859_1)) {
            List<String> words = WORDS.splitToList(line);
            if (words.size() == 2 && words.get(0).equals(name)) {
                last = Optional.of(words.get(1));
            }
        }
        return last;
    }

    synchronized void remember(Address server, String fingerprint) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            // The line break comes first, in case an editor left the last line open.
            Files.writeString(file(), "\n" + server.hostAndPort() + " " + fingerprint, ISO_8859_1, CREATE, APPEND);
            unsaved.remove(server.hostAndPort());
        } catch (IOException e) {
            unsaved.put(server.hostAndPort(), fingerprint);
            LOG.warning(file() + " cannot be written, so this server's certificate is known only until Rewound exits.");
        }
    }
}
