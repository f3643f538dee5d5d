package dev.rewound.lobby.options;

import dev.rewound.v1.Login;

/** Where the application that runs a server sees each login, with the address's custom options, before any lobby. */
@FunctionalInterface
public interface LoginStep {
    /**
     * Returns the login to go on with, changed or not, or throws a {@link dev.rewound.protocol.RefusedException}. It
     * runs on the server's home thread and must not block.
     */
    Login review(Login login, String address);
}
