package dev.rewound.address;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.net.HostAndPort;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * {@code host[:port][/CODE][?Key=Value?Key=Value][#fingerprint]}, which is an invite with {@code rewound://} before it.
 *
 * @param host a lower-case name or an IP address without brackets
 * @param code the lobby's code in upper case, or empty
 * @param options in the order given, and decoded; the known keys are spelled as the constants here
 * @param fingerprint the {@link Fingerprint} that the server's certificate must have, or empty
 */
public record Address(String host, int port, String code, Map<String, String> options, String fingerprint) {
    public static final int DEFAULT_PORT = 7777;
    public static final String NAME = "Name";
    public static final String SKIN = "Skin";
    public static final String PASSWORD = "Password";
    public static final String SPECTATE = "Spectate";

    static final String SCHEME = "rewound://";
    static final List<String> KNOWN_OPTIONS = List.of(NAME, SKIN, PASSWORD, SPECTATE);
    private static final Set<String> NO = Set.of("0", "false", "no", "off");

    public Address {
        host = Ascii.toLowerCase(host);
        code = Ascii.toUpperCase(code);
        options = ImmutableMap.copyOf(options);
    }

    public static Address of(String host, int port) {
        return new Address(host, port, "", Map.of(), "");
    }

    /** Reads an address or an invite, or throws an {@link IllegalArgumentException} whose message says what is wrong. */
    public static Address parse(String text) {
        return AddressParser.parse(text);
    }

    /** Reads where a redirect leads: an invite, or {@code /CODE} on this server. */
    public Address resolve(String target) {
        return target.startsWith("/") ? parse(hostAndPort() + target).withFingerprint(fingerprint) : parse(target);
    }

    public Optional<String> option(String key) {
        return Optional.ofNullable(options.get(key));
    }

    /** True for a bare {@code ?Spectate} too. */
    public boolean spectate() {
        return option(SPECTATE)
                .filter(value -> !NO.contains(Ascii.toLowerCase(value)))
                .isPresent();
    }

    /** The options that are meant for the server's login step. */
    public Map<String, String> customOptions() {
        return ImmutableMap.copyOf(Maps.filterKeys(options, key -> !KNOWN_OPTIONS.contains(key)));
    }

    public Address withCode(String newCode) {
        return new Address(host, port, newCode, options, fingerprint);
    }

    public Address withFingerprint(String newFingerprint) {
        return new Address(host, port, code, options, newFingerprint);
    }

    public Address withOption(String key, String value) {
        var changed = new LinkedHashMap<>(options);
        changed.put(key, value);
        return new Address(host, port, code, changed, fingerprint);
    }

    public Address withoutOption(String key) {
        return new Address(host, port, code, Maps.filterKeys(options, other -> !other.equals(key)), fingerprint);
    }

    /** The server alone: no code and no options. */
    public Address server() {
        return of(host, port).withFingerprint(fingerprint);
    }

    public String hostAndPort() {
        return HostAndPort.fromParts(host, port).toString();
    }

    /** The text to pass on. It never holds the password. */
    public String invite() {
        return SCHEME + this;
    }

    /** Text that parses back to this address without its password, and so is safe to log and to remember. */
    @Override
    public String toString() {
        return hostAndPort()
                + (code.isEmpty() ? "" : "/" + code)
                + OptionText.print(withoutOption(PASSWORD).options)
                + (fingerprint.isEmpty() ? "" : "#" + fingerprint);
    }
}
