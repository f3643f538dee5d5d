package dev.rewound.ui.app;

import dev.rewound.address.Address;
import dev.rewound.session.Failure;
import dev.rewound.v1.Refusal;
import java.util.Optional;

/** Why a session ended, in a title and a sentence, and what the user can do about it. */
record EndReason(String title, String text, Remedy remedy) {
    enum Remedy {
        NONE,
        TRY_AGAIN,
        ENTER_PASSWORD,
        TRUST_CERTIFICATE,
        ALLOW_PLAINTEXT
    }

    static EndReason of(Failure failure, Optional<Refusal> refusal, Address address, boolean seated) {
        if (refusal.isPresent()) {
            return refused(refusal.get(), address, seated);
        }
        String text = failure.text();
        return switch (failure.kind()) {
            case CERTIFICATE_CHANGED ->
                new EndReason("This server's identity has changed", text, Remedy.TRUST_CERTIFICATE);
            case NOT_ENCRYPTED ->
                new EndReason(
                        "This server is not encrypted",
                        text + " Without encryption, others on the network can read the chat and the password.",
                        address.fingerprint().isEmpty() ? Remedy.ALLOW_PLAINTEXT : Remedy.NONE);
            default -> new EndReason(seated ? "Connection lost" : "Cannot connect", text, Remedy.TRY_AGAIN);
        };
    }

    EndReason withoutRemedy() {
        return new EndReason(title, text, Remedy.NONE);
    }

    private static EndReason refused(Refusal refusal, Address address, boolean seated) {
        String text = refusal.getText();
        return switch (refusal.getReason()) {
            case WRONG_PASSWORD ->
                address.option(Address.PASSWORD).isPresent()
                        ? new EndReason("Wrong password", text, Remedy.ENTER_PASSWORD)
                        : new EndReason("Password needed", "This lobby has a password.", Remedy.ENTER_PASSWORD);
            case LOBBY_FULL -> new EndReason("No room", text, Remedy.TRY_AGAIN);
            case LOBBY_LOCKED -> new EndReason("Locked", text, Remedy.TRY_AGAIN);
            case BANNED -> new EndReason("Banned", text, Remedy.NONE);
            case KICKED -> new EndReason("Removed from the lobby", text, Remedy.NONE);
            case PROTOCOL_MISMATCH -> new EndReason("Different versions", text, Remedy.NONE);
            case NO_SUCH_LOBBY -> new EndReason("No such lobby", text, Remedy.NONE);
            case HOST_CLOSED, SERVER_STOPPING -> new EndReason("The lobby has closed", text, Remedy.NONE);
            default -> new EndReason(seated ? "Disconnected" : "Cannot join", text, Remedy.TRY_AGAIN);
        };
    }
}
