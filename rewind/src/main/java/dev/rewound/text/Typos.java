package dev.rewound.text;

import com.google.common.base.Strings;

/** Compares a word with the one that may have been meant. */
public final class Typos {
    private Typos() {}

    /** Whether two words are the same but for at most one letter missing, added or changed, or two neighbours swapped. */
    public static boolean oneApart(String a, String b) {
        int start = Strings.commonPrefix(a, b).length();
        int end = Strings.commonSuffix(a.substring(start), b.substring(start)).length();
        String x = a.substring(start, a.length() - end);
        String y = b.substring(start, b.length() - end);
        return (x.length() <= 1 && y.length() <= 1)
                || (x.length() == 2 && y.contentEquals(new StringBuilder(x).reverse()));
    }
}
