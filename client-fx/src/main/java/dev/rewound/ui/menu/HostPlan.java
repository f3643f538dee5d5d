package dev.rewound.ui.menu;

import dev.rewound.v1.LobbySettings;

/**
 * A lobby to host inside the application.
 *
 * @param code empty for a new one
 * @param port 0 for any free one
 * @param thisMachineOnly whether the server listens on loopback alone
 */
public record HostPlan(LobbySettings settings, String password, String code, int port, boolean thisMachineOnly) {
    public HostPlan onPort(int other) {
        return new HostPlan(settings, password, code, other, thisMachineOnly);
    }

    @Override
    public String toString() {
        return "HostPlan[port=" + port + "]";
    }
}
