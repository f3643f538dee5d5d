package dev.rewound.dial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.rewound.address.Address;
import dev.rewound.address.Fingerprint;
import dev.rewound.disk.TextFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Logger;

/**
 * The certificate that each server showed first: a file of {@code host:port fingerprint} lines and # comments. It is only appended to
 * and a server's last line counts, so several processes can share it. Any thread may call it.
 */
final class KnownServers {
    private static final Logger LOG = Logger.getLogger(KnownServers.class.getName());
    private static final Splitter WORDS =
            Splitter.on(CharMatcher.whitespace().or(CharMatcher.is('\ufeff'))).omitEmptyStrings();

    /** A line that may be the pin of the server in question, and cannot be read. */
    static final class UnreadableLine extends IOException {
        private static final long serialVersionUID = 1;

        UnreadableLine(int number, Path file) {
            super("line " + number + " of " + file + " is not a host:port and a fingerprint; correct or remove it");
        }
    }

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
        List<String> lines = TextFile.read(file()).lines().toList();
        for (int i = lines.size() - 1; i >= 0; i--) {
            List<String> words = WORDS.splitToList(lines.get(i).split("#", 2)[0].toLowerCase(Locale.ROOT));
            if (words.isEmpty()) {
                continue;
            }
            Optional<String> host = hostAndPort(words.get(0));
            boolean readable = host.isPresent() && words.size() == 2 && Fingerprint.isWellFormed(words.get(1));
            boolean thisServer = host.filter(name::equalsIgnoreCase).isPresent();
            if (readable && thisServer) {
                return Optional.of(words.get(1));
            }
            // Almost any word passes for a host, so only one with a port shows whom a bad line is about.
            boolean anotherServer =
                    host.isPresent() && !thisServer && (readable || words.get(0).contains(":"));
            if (!anotherServer) {
                throw new UnreadableLine(i + 1, file());
            }
        }
        return Optional.empty();
    }

    private static Optional<String> hostAndPort(String word) {
        try {
            return Optional.of(Address.parse(word).hostAndPort());
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    synchronized void remember(Address server, String fingerprint) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            // The line break comes first, in case an editor left the last line open.
            Charset charset = Files.exists(file()) ? TextFile.charsetOf(file()) : UTF_8;
            Files.writeString(file(), "\n" + server.hostAndPort() + " " + fingerprint, charset, CREATE, APPEND);
            unsaved.remove(server.hostAndPort());
        } catch (IOException e) {
            unsaved.put(server.hostAndPort(), fingerprint);
            LOG.warning(file() + " cannot be written, so this server's certificate is known only until Rewound exits.");
        }
    }
}
