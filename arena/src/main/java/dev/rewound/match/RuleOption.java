package dev.rewound.match;

import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.rewind.Rule;
import dev.rewound.v1.LobbySettings;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rewind rule of a match: the lobby's setting, unless the map's {@code Rule} option overrides it. */
public final class RuleOption {
    public static final String KEY = "Rule";

    private RuleOption() {}

    /** The settings with that rule, which is {@code exact} if neither names one. */
    public static LobbySettings applied(TravelUrl url, LobbySettings settings) {
        String label = url.option(KEY).orElse(settings.getRule().isEmpty() ? Rule.EXACT.label() : settings.getRule());
        return settings.toBuilder().setRule(rule(label).label()).build();
    }

    /** The rule of this label, or a refusal that lists them. */
    public static Rule rule(String label) {
        return Rule.named(label)
                .orElseThrow(() -> Refusals.badRequest("The rewind rule must be one of "
                        + Stream.of(Rule.values()).map(Rule::label).collect(Collectors.joining(", ")) + "."));
    }
}
