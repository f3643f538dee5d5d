package dev.rewound.ui.rules;

import dev.rewound.rewind.Rule;

/** A rewind rule as a lobby's heading and the lobby browser spell it. */
public final class RuleText {
    private RuleText() {}

    /** As in "exact rewind" and "no rewind". */
    public static String of(String rule) {
        return (rule.equals(Rule.NONE.label()) ? "no" : rule) + " rewind";
    }
}
