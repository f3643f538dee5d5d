package dev.rewound.ui.invite;

import dev.rewound.address.Address;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.transport.HostAddress;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The invites of a lobby, and the one that follows the public name as it is typed. It belongs to the JavaFX thread. */
public final class InviteModel {
    final List<Invite> invites;
    /** Present for a host whom other computers can reach. */
    final Optional<RouterModel> router;

    final StringProperty publicName;
    final StringProperty publicInvite = new SimpleStringProperty("");
    final StringProperty publicHint = new SimpleStringProperty("");
    private final Address lobby;

    /** @param hostedOn where the server in this window can be reached; empty for a guest */
    public InviteModel(Address lobby, List<HostAddress> hostedOn, Optional<RouterModel> router, Settings settings) {
        this.router = router;
        this.lobby = lobby;
        invites = hostedOn.isEmpty()
                ? List.of(Invite.as(lobby))
                : hostedOn.stream().map(address -> Invite.via(lobby, address)).toList();
        publicName = new SimpleStringProperty(settings.get(Setting.PUBLIC_NAME));
        publicName.subscribe(typed -> {
            follow(typed);
            settings.set(Setting.PUBLIC_NAME, typed.strip());
        });
    }

    /** Empty while the router's port is not open. */
    String inviteThrough(RouterModel.Status status) {
        return status.outer()
                .map(outer -> Invite.text(lobby, outer.host(), outer.port()))
                .orElse("");
    }

    private void follow(String typed) {
        publicInvite.set("");
        publicHint.set("Anyone, once your router forwards TCP and UDP port " + lobby.port() + " to this computer.");
        try {
            if (!typed.isBlank()) {
                publicInvite.set(Invite.byPublicName(lobby, typed));
            }
        } catch (IllegalArgumentException e) {
            publicHint.set(e.getMessage());
        }
    }
}
