package dev.rewound.ui.lobby;

import dev.rewound.address.Address;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.transport.HostAddress;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The invites of a lobby, and the one that follows the public name as it is typed. It belongs to the JavaFX thread. */
final class InviteModel {
    final List<Invite> invites;
    final boolean offersPublicName;
    final StringProperty publicName;
    final StringProperty publicInvite = new SimpleStringProperty("");
    final StringProperty publicHint = new SimpleStringProperty("");
    private final Address lobby;

    InviteModel(Address lobby, List<HostAddress> hostedOn, Settings settings) {
        this.lobby = lobby;
        invites = hostedOn.isEmpty()
                ? List.of(Invite.as(lobby))
                : hostedOn.stream().map(address -> Invite.via(lobby, address)).toList();
        offersPublicName = hostedOn.stream().anyMatch(address -> address.reach() != HostAddress.Reach.THIS_MACHINE);
        publicName = new SimpleStringProperty(settings.get(Setting.PUBLIC_NAME));
        publicName.subscribe(typed -> {
            follow(typed);
            settings.set(Setting.PUBLIC_NAME, typed.strip());
        });
    }

    private void follow(String typed) {
        publicInvite.set("");
        publicHint.set("Anyone, once your router forwards TCP port " + lobby.port() + " to this computer.");
        try {
            if (!typed.isBlank()) {
                publicInvite.set(Invite.byPublicName(lobby, typed));
            }
        } catch (IllegalArgumentException e) {
            publicHint.set(e.getMessage());
        }
    }
}
