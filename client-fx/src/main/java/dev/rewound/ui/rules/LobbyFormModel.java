package dev.rewound.ui.rules;

import com.google.common.primitives.Ints;
import dev.rewound.arena.ArenaGame;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.RefusedException;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbySettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A lobby's settings while they are typed, checked by the server's own rules. It belongs to the JavaFX thread. */
public final class LobbyFormModel {
    final StringProperty title;
    final StringProperty password = new SimpleStringProperty("");
    final BooleanProperty removePassword = new SimpleBooleanProperty();
    final BooleanProperty unlisted;
    final BooleanProperty locked;
    final StringProperty size;
    final StringProperty playersNeeded;
    final StringProperty map;
    final StringProperty matchSeconds;
    final StringProperty countdownSeconds;
    final StringProperty rule;
    final StringProperty rewindWindowMs;
    final StringProperty spectatorDelaySeconds;
    final StringProperty killLimit;
    final ObjectProperty<Integer> teams;
    final BooleanProperty friendlyFire;
    final BooleanProperty waitForReady;

    private final StringProperty problem = new SimpleStringProperty("");
    private final LobbySettings before;

    public LobbyFormModel(LobbySettings before) {
        this.before = before;
        title = text(before.getTitle());
        unlisted = new SimpleBooleanProperty(before.getUnlisted());
        locked = new SimpleBooleanProperty(before.getLocked());
        size = text(before.getSize());
        playersNeeded = text(before.getPlayersNeeded());
        map = text(before.getMap());
        matchSeconds = text(before.getMatchSeconds());
        countdownSeconds = text(before.getCountdownSeconds());
        rule = text(before.getRule());
        rewindWindowMs = text(before.getRewindWindowMs());
        spectatorDelaySeconds = text(before.getSpectatorDelaySeconds());
        killLimit = text(before.getKillLimit() == 0 ? "" : before.getKillLimit());
        teams = new SimpleObjectProperty<>(before.getTeams());
        friendlyFire = new SimpleBooleanProperty(before.getFriendlyFire());
        waitForReady = new SimpleBooleanProperty(before.getWaitForReady());
    }

    public BooleanProperty unlisted() {
        return unlisted;
    }

    /** Why the last attempt to accept the form failed, or empty. */
    public StringProperty problem() {
        return problem;
    }

    public String password() {
        return password.get();
    }

    /** The settings, or nothing and a {@link #problem}. */
    public Optional<LobbySettings> accept() {
        try {
            Limits.checkLength("A password", password(), Limits.PASSWORD_LENGTH);
            LobbySettings accepted = ArenaGame.RULES.accepted(before.toBuilder()
                    .setTitle(title.get())
                    .setUnlisted(unlisted.get())
                    .setLocked(locked.get())
                    .setSize(number(size, 1))
                    .setPlayersNeeded(number(playersNeeded, 1))
                    .setMap(map.get())
                    .setMatchSeconds(number(matchSeconds, 1))
                    .setCountdownSeconds(number(countdownSeconds, 1))
                    .setRule(rule.get())
                    .setRewindWindowMs(number(rewindWindowMs, 1))
                    .setSpectatorDelaySeconds(number(spectatorDelaySeconds, 0))
                    .setKillLimit(killLimit.get().isBlank() ? 0 : number(killLimit, 0))
                    .setTeams(teams.get())
                    .setFriendlyFire(friendlyFire.get())
                    .setWaitForReady(waitForReady.get())
                    .build());
            problem.set("");
            return Optional.of(accepted);
        } catch (RefusedException e) {
            problem.set(e.getMessage());
            return Optional.empty();
        }
    }

    boolean hadPassword() {
        return before.getHasPassword();
    }

    /** What the host must send for the lobby to have these settings; an empty password field changes nothing. */
    List<HostCommand> commandsFor(LobbySettings accepted) {
        List<HostCommand> commands = new ArrayList<>();
        if (!accepted.equals(before)) {
            commands.add(HostCommand.newBuilder().setSettings(accepted).build());
        }
        if (removePassword.get() || !password().isEmpty()) {
            commands.add(HostCommand.newBuilder()
                    .setPassword(removePassword.get() ? "" : password())
                    .build());
        }
        return commands;
    }

    /** The rules read 0 as "the default", so what is no number or too small becomes one that they refuse by name. */
    private static int number(StringProperty typed, int least) {
        Integer number = Ints.tryParse(typed.get().strip());
        return number == null || number < least ? -1 : number;
    }

    private static StringProperty text(Object value) {
        return new SimpleStringProperty(value.toString());
    }
}
