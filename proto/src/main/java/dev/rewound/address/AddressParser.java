package dev.rewound.address;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.net.InetAddresses;
import java.net.IDN;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads an address. No message repeats the text, since any part of a mistyped address may be a password. */
final class AddressParser {
    private static final int MAX_CHARS = 4096;
    private static final CharMatcher PADDING =
            CharMatcher.whitespace().or(CharMatcher.anyOf("\u200b\u200e\u200f\ufeff"));
    private static final Pattern WRAPPED = Pattern.compile("<.*>|\".*\"|'.*'|`.*`|\u201c.*\u201d");
    private static final Pattern HOST_NAME = Pattern.compile("[\\w-]{1,63}(\\.[\\w-]{1,63}){0,126}\\.?");
    private static final Pattern NUMBERS = Pattern.compile("[\\d.]+");
    private static final Pattern IPV6 = Pattern.compile("[\\p{XDigit}:.]+(%[\\w.-]+)?");
    private static final Pattern CODE = Pattern.compile("\\p{Alnum}{0,32}");
    private static final Pattern PORT = Pattern.compile("\\d{1,5}");

    private String rest;

    private AddressParser(String text) {
        rest = text;
    }

    static Address parse(String text) {
        checkArgument(text.length() <= MAX_CHARS, "The address is longer than " + MAX_CHARS + " characters.");
        String bare = PADDING.trimFrom(text);
        if (WRAPPED.matcher(bare).matches()) {
            bare = PADDING.trimFrom(bare.substring(1, bare.length() - 1));
        }
        checkArgument(!bare.isEmpty(), "Type an address, such as example.com:7777, or paste an invite.");
        if (Ascii.toLowerCase(bare).startsWith(Address.SCHEME)) {
            bare = bare.substring(Address.SCHEME.length());
        }
        return new AddressParser(bare).address();
    }

    private Address address() {
        String fingerprint = Ascii.toLowerCase(CharMatcher.is('.').trimTrailingFrom(cutAfter('#')));
        checkArgument(
                fingerprint.isEmpty() || Fingerprint.isWellFormed(fingerprint),
                "The fingerprint after # is cut short or mistyped: copy the whole invite, and write a # in an option as %23.");
        Map<String, String> options = new LinkedHashMap<>();
        OptionText.parse(cutAfter('?')).forEach((key, value) -> options.put(knownSpelling(key), value));
        checkArgument(
                !rest.contains("://"), "An address starts with the host or with rewound://, and with nothing else.");
        String code = PADDING.or(CharMatcher.is('/')).trimFrom(cutAfter('/'));
        checkArgument(CODE.matcher(code).matches(), "The lobby code after / may hold only letters and digits.");
        int port = cutPort();
        return new Address(host(), port, code, options, fingerprint);
    }

    private String cutAfter(char mark) {
        int at = rest.indexOf(mark);
        if (at < 0) {
            return "";
        }
        String tail = rest.substring(at + 1);
        rest = PADDING.trimFrom(rest.substring(0, at));
        return tail;
    }

    private int cutPort() {
        int colon = rest.lastIndexOf(':');
        boolean hasPort = rest.startsWith("[")
                ? colon > 0 && rest.charAt(colon - 1) == ']'
                : colon >= 0 && colon == rest.indexOf(':');
        if (!hasPort) {
            return Address.DEFAULT_PORT;
        }
        String digits = PADDING.trimFrom(rest.substring(colon + 1));
        rest = PADDING.trimFrom(rest.substring(0, colon));
        int port = PORT.matcher(digits).matches() ? Integer.parseInt(digits) : 0;
        checkArgument(port >= 1 && port <= 65535, "The port after : must be a number from 1 to 65535.");
        return port;
    }

    private String host() {
        checkArgument(!rest.isEmpty(), "The address names no host.");
        if (rest.startsWith("[") || rest.contains(":")) {
            String literal = rest.startsWith("[") && rest.endsWith("]") ? rest.substring(1, rest.length() - 1) : rest;
            checkArgument(
                    literal.contains(":")
                            && IPV6.matcher(literal).matches()
                            && InetAddresses.isInetAddress(literal.replaceFirst("%.*", "")),
                    "The host is not a valid IPv6 address; with a port, write one as [::1]:7777.");
            return literal;
        }
        String name;
        try {
            name = IDN.toASCII(rest);
        } catch (IllegalArgumentException e) {
            name = "";
        }
        checkArgument(
                HOST_NAME.matcher(name).matches(),
                "The host must be an IP address, or a name of letters, digits and hyphens with dots between them.");
        checkArgument(
                !NUMBERS.matcher(name).matches() || InetAddresses.isInetAddress(name),
                "The host is not a valid IP address: one has four numbers from 0 to 255, such as 192.168.1.20.");
        return name;
    }

    private static String knownSpelling(String key) {
        return Address.KNOWN_OPTIONS.stream()
                .filter(key::equalsIgnoreCase)
                .findFirst()
                .orElse(key);
    }
}
