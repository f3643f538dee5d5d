package dev.rewound.lobby;

import dev.rewound.lobby.chat.Chat;
import dev.rewound.lobby.member.LobbyPassword;
import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.Members;
import dev.rewound.lobby.member.Seats;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.lobby.member.Teams;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.LobbyCodes;
import dev.rewound.protocol.Refusals;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.SendAway;
import java.util.random.RandomGenerator;

/** The host's controls. The caller has checked who asks. On the lobby's thread. */
record HostCommands(
        SharedLobbyState shared,
        Members members,
        Seats seats,
        AdmissionPolicy admission,
        Countdown countdown,
        Travel travel,
        Teams teams,
        Chat chat,
        RandomGenerator random) {
    void carryOut(HostCommand command, long nowMicros) {
        switch (command.getKindCase()) {
            case KICK -> dismiss(removable(other(command.getKick())), Reason.KICKED, nowMicros);
            case BAN -> {
                Member banned = removable(other(command.getBan()));
                admission.ban(banned);
                dismiss(banned, Reason.BANNED, nowMicros);
            }
            case HAND_OVER -> handOver(other(command.getHandOver()));
            case HOLD -> countdown.hold(command.getHold(), nowMicros);
            case START_NOW -> countdown.startNow(nowMicros);
            case SETTINGS -> change(command.getSettings(), nowMicros);
            case PASSWORD -> admission.setPassword(LobbyPassword.of(command.getPassword(), random));
            case TRAVEL -> travel.order(command.getTravel(), nowMicros);
            case SEND_AWAY -> sendAway(command.getSendAway(), nowMicros);
            case UNBAN -> admission.unban(command.getUnban());
            case MOVE ->
                teams.move(
                        members.named(command.getMove().getSeat()).id(),
                        command.getMove().getTeam());
            case BALANCE -> {
                teams.balance();
                chat.announce("The host balanced the teams.");
            }
            case SHUFFLE -> {
                teams.shuffle();
                chat.announce("The host shuffled the teams.");
            }
            case RESET_TALLY -> {
                if (shared.state().hasTally()) {
                    shared.publish(LobbyEvent.newBuilder().setTallyReset(true));
                }
            }
            case KIND_NOT_SET -> throw Refusals.refuse(Reason.BAD_REQUEST);
        }
    }

    private Member other(int seat) {
        Member member = members.named(seat);
        if (shared.isHost(member)) {
            throw Refusals.badRequest("Choose someone other than yourself.");
        }
        return member;
    }

    private Member removable(Member member) {
        if (member.runsServer() && !shared.isHost(member)) {
            throw Refusals.notAllowed(
                    "That player runs the server, so removing them would close the lobby for everyone.");
        }
        return member;
    }

    private void dismiss(Member member, Reason reason, long nowMicros) {
        chat.explainLeaving(member, reason == Reason.BANNED ? "was banned" : "was kicked");
        seats.giveUp(member, ServerMessages.goodbye(reason), nowMicros);
    }

    private void handOver(Member successor) {
        if (successor.spectator()
                || successor.connection() == null
                || shared.seat(successor.id()).getBot()) {
            throw Refusals.badRequest("Only a connected player who is not a bot can become the host.");
        }
        shared.setHost(successor.id());
    }

    private void change(LobbySettings wanted, long nowMicros) {
        LobbySettings old = shared.settings();
        LobbySettings settings = shared.rules().accepted(LoginValidator.titled(wanted, old.getTitle())).toBuilder()
                .setHasPassword(old.getHasPassword())
                .build();
        int seated = shared.players().size();
        if (settings.getSize() < seated) {
            throw Refusals.badRequest("The lobby's size cannot be less than the " + seated + " players in it.");
        }
        if (settings.getSpectatorDelaySeconds() < old.getSpectatorDelaySeconds()
                && shared.phase() == Phase.PLAYING
                && shared.delays(members.named(shared.state().getHost()))) {
            throw Refusals.notAllowed("A host who watches cannot shorten the spectator delay during a match.");
        }
        shared.setSettings(settings);
        if (settings.getTeams() != old.getTeams()) {
            teams.countChanged();
        }
        if (settings.getWaitForReady() != old.getWaitForReady()) {
            countdown.waitForReadyChanged();
        }
        if (settings.getCountdownSeconds() != old.getCountdownSeconds()) {
            countdown.lengthChanged(nowMicros);
        }
    }

    /** The code is not looked up, or a host could use this to guess at codes. */
    private void sendAway(SendAway order, long nowMicros) {
        Member member = removable(members.named(order.getSeat()));
        String code = LobbyCodes.normal(order.getCode());
        if (!LobbyCodes.wellFormed(code) || code.equals(shared.state().getCode())) {
            throw Refusals.badRequest("That is not the code of another lobby.");
        }
        seats.giveUp(member, ServerMessages.redirect("/" + code, false), nowMicros);
    }
}
