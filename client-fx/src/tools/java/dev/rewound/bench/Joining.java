package dev.rewound.bench;

import dev.rewound.address.Address;
import dev.rewound.session.Failure;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import java.util.concurrent.CompletableFuture;

/** Lets a benchmark's own thread wait for a session. */
final class Joining {
    private Joining() {}

    /** Starts the session, and gives the address of the lobby that it joins. */
    static CompletableFuture<Address> start(Session session) {
        var joined = new CompletableFuture<Address>();
        session.addListener(new SessionListener() {
            @Override
            public void joined() {
                joined.complete(session.address());
            }

            @Override
            public void ended(Failure failure) {
                joined.completeExceptionally(new IllegalStateException(failure.text()));
            }
        });
        session.start();
        return joined;
    }
}
