package dev.rewound.ui.menu;

import com.google.common.primitives.Ints;
import dev.rewound.protocol.LobbyCodes;
import dev.rewound.settings.LastHosting;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.rules.LobbyFormModel;
import dev.rewound.v1.LobbySettings;
import java.security.SecureRandom;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The Host dialog while it is filled in, which starts as the last lobby was left. It belongs to the JavaFX thread. */
final class HostModel {
    private static final int HIGHEST_PORT = 65_535;

    final LobbyFormModel form;
    final StringProperty port;
    final BooleanProperty thisMachineOnly;
    final StringProperty code = new SimpleStringProperty(randomCode());
    final StringProperty codeHint =
            new SimpleStringProperty("It is kept, so tonight's invite will work next time too.");

    private final boolean lastCodeWasListed;
    private boolean missesPassword;

    /** Empty the first time, and once it is renewed. */
    private String lastCode;

    HostModel(Settings settings) {
        LastHosting last = LastHosting.in(settings);
        form = newLobby(last.rules(), settings.get(Setting.NAME));
        port = new SimpleStringProperty(Integer.toString(last.port()));
        thisMachineOnly = new SimpleBooleanProperty(last.thisMachineOnly());
        missesPassword = last.rules().getHasPassword();
        lastCode = last.code();
        lastCodeWasListed = LastHosting.codeWasListed(settings);
        form.unlisted().subscribe(this::offerCode);
    }

    /** A private lobby is hidden only by its code, so it never starts with one that strangers have seen. */
    private void offerCode(boolean unlisted) {
        if (lastCode.isEmpty()) {
            return;
        }
        boolean exposed = unlisted && lastCodeWasListed;
        code.set(exposed ? randomCode() : lastCode);
        codeHint.set(
                exposed
                        ? "New, since the last was public. Earlier invites stop working."
                        : "The same as last time, so earlier invites still work.");
    }

    /** A form with these rules, named after the player unless they have a title. */
    static LobbyFormModel newLobby(LobbySettings rules, String playerName) {
        return new LobbyFormModel(rules.toBuilder()
                .setTitle(rules.getTitle().isEmpty() ? LastHosting.usualTitle(playerName) : rules.getTitle())
                .clearHasPassword()
                .build());
    }

    void renewCode() {
        lastCode = "";
        code.set(randomCode());
        codeHint.set("Once you host with it, earlier invites stop working.");
    }

    /** The plan, or nothing and a problem in the form. */
    Optional<HostPlan> accept() {
        Integer number = Ints.tryParse(port.get().strip());
        if (number == null || number < 0 || number > HIGHEST_PORT) {
            form.problem().set("The port must be from 1 to " + HIGHEST_PORT + ", or 0 for any free one.");
            return Optional.empty();
        }
        if (missesPassword && form.password().isEmpty()) {
            missesPassword = false;
            form.problem()
                    .set(
                            "Your last lobby had a password, which is not remembered. Type it, or press Host again to go without.");
            return Optional.empty();
        }
        return form.accept()
                .map(rules -> new HostPlan(rules, form.password(), code.get(), number, thisMachineOnly.get()));
    }

    private static String randomCode() {
        return LobbyCodes.random(new SecureRandom());
    }
}
