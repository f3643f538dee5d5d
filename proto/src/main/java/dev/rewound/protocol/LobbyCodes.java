package dev.rewound.protocol;

import java.util.Locale;
import java.util.random.RandomGenerator;

/** A lobby's short code: easy to read aloud, and one of about 480 million, so that it can keep a lobby private. */
public final class LobbyCodes {
    public static final int LENGTH = 6;

    /** No 0, 1, I or O, which look alike, and no vowels, which would spell words. */
    private static final String ALPHABET = "23456789BCDFGHJKLMNPQRSTVWXZ";

    private LobbyCodes() {}

    public static String random(RandomGenerator random) {
        StringBuilder code = new StringBuilder();
        while (code.length() < LENGTH) {
            code.append(ALPHABET.charAt(random.nextInt(ALPHABET.length())));
        }
        return code.toString();
    }

    /** A code as the server knows it, from one as a person typed it. */
    public static String normal(String typed) {
        return typed.strip().toUpperCase(Locale.ROOT);
    }

    public static boolean wellFormed(String code) {
        return code.length() == LENGTH && code.chars().allMatch(c -> ALPHABET.indexOf(c) >= 0);
    }
}
