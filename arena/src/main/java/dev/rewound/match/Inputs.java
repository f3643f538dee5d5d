package dev.rewound.match;

import dev.rewound.snapshot.View;
import dev.rewound.v1.Input;
import dev.rewound.v1.Trigger;
import dev.rewound.world.Command;
import dev.rewound.world.Skeleton;

/** Reads an input message, whose numbers a client may have set to anything. */
final class Inputs {
    private static final int MOST_COMMANDS = 32;

    private Inputs() {}

    static boolean wellFormed(Input input) {
        boolean fine = below(input.getAcknowledged(), View.SNAPSHOT_LIMIT)
                && below(input.getViewBack(), input.getAcknowledged() + 1)
                && below(input.getViewSpan(), 1 << 16)
                && below(input.getViewFraction(), View.STEPS)
                && input.getCommandsCount() <= MOST_COMMANDS;
        for (int i = 0; fine && i < input.getCommandsCount(); i++) {
            fine = below(input.getCommands(i), 1L << Command.PACKED_BITS);
        }
        return fine && (!input.hasTrigger() || (input.getCommandsCount() > 0 && wellFormed(input.getTrigger())));
    }

    private static boolean wellFormed(Trigger trigger) {
        return trigger.getId() > 0
                && trigger.getClaimedSeat() >= 0
                && below(trigger.getClaimedHitbox(), Skeleton.NAMES.size())
                && trigger.getInterpolationMicros() >= 0
                // Unknown fields would be copied into the trace, at a size of the client's choosing.
                && trigger.getUnknownFields().asMap().isEmpty();
    }

    static View view(Input input) {
        return new View(input.getAcknowledged() - input.getViewBack(), input.getViewSpan(), input.getViewFraction());
    }

    private static boolean below(long value, long limit) {
        return value >= 0 && value < limit;
    }
}
