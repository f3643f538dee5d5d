package dev.rewound.lobby;

import dev.rewound.lobby.chat.Chat;
import dev.rewound.lobby.match.MatchRunner;
import dev.rewound.lobby.match.TraceFollowers;
import dev.rewound.lobby.member.Member;
import dev.rewound.lobby.member.MemberConnection;
import dev.rewound.lobby.member.Seats;
import dev.rewound.lobby.member.SharedLobbyState;
import dev.rewound.lobby.member.Teams;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.Protocol;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.RefusedException;
import dev.rewound.protocol.TimerNames;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.TimerCommand;

/** Who may ask for what, and which part of the lobby does it. docs/limits.md has the table. On the lobby's thread. */
record RequestDispatcher(
        SharedLobbyState shared,
        Seats seats,
        LobbyTimers timers,
        Countdown countdown,
        MatchRunner matches,
        TraceFollowers traces,
        Teams teams,
        RoleSwitches roles,
        Chat chat,
        HostCommands hostCommands) {
    /** Refuses a request that comes too fast. Leaving and loading cannot be asked again, so they always pass. */
    boolean withinRate(Member member, MemberConnection connection, ClientMessage message, long nowMicros) {
        boolean within = message.hasLeave()
                || (message.hasLoaded() && matches.awaits(member, connection, message.getGeneration()))
                || member.requests.take(nowMicros);
        if (!within) {
            connection.send(ServerMessages.refused(
                    Refusals.of(Reason.LIMIT, "You are asking for too much at once; wait a moment.")));
        }
        return within;
    }

    /** Takes every message but pings, and what players send to the game. */
    void answer(Member member, MemberConnection connection, ClientMessage message, long nowMicros) {
        try {
            carryOut(member, connection, message, nowMicros);
        } catch (RefusedException e) {
            connection.send(ServerMessages.refused(e.refusal()));
        }
    }

    private void carryOut(Member member, MemberConnection connection, ClientMessage message, long nowMicros) {
        switch (message.getKindCase()) {
            case LOADED -> matches.loaded(member, connection, message.getGeneration(), nowMicros);
            case SKIN -> seats.setSkin(player(member), message.getSkin());
            case READY -> {
                if (seats.setReady(player(member), message.getReady()) && !message.getReady()) {
                    countdown.readyWithdrawn(nowMicros);
                }
            }
            case CHAT -> chat.say(member, message.getChat(), false, nowMicros);
            case TEAM_CHAT -> chat.say(player(member), message.getTeamChat(), true, nowMicros);
            case TEAM -> teams.move(player(member).id(), message.getTeam());
            case SPECTATE -> roles.request(member, message.getSpectate(), nowMicros);
            case TIMER -> timer(member, message.getTimer(), nowMicros);
            case HOST -> {
                requireHost(member);
                hostCommands.carryOut(message.getHost(), nowMicros);
            }
            case FOLLOW -> traces.request(member, connection, nowMicros);
            case LEAVE -> seats.giveUp(member, null, nowMicros);

            case LOGIN -> throw Refusals.notAllowed("You have already logged in.");
            default -> {
                if (!Protocol.forGame(message)) {
                    throw Refusals.refuse(Reason.BAD_REQUEST);
                }
                // What a player sent just before they began to watch is no mistake of theirs.
                if (!member.hasPlayed()) {
                    player(member);
                }
            }
        }
    }

    private void timer(Member member, TimerCommand command, long nowMicros) {
        String name = command.getName();
        if (command.getAction() == TimerCommand.Action.UNRECOGNIZED) {
            throw Refusals.refuse(Reason.BAD_REQUEST);
        }
        if (name.equals(TimerNames.SHUTDOWN)) {
            throw Refusals.notAllowed("That timer belongs to the server.");
        }
        if (TimerNames.reserved(name)) {
            requireHost(member);
        }
        if (name.equals(TimerNames.COUNTDOWN)) {
            countdown.command(command.getAction(), nowMicros);
        } else {
            timers.command(member, command, nowMicros);
        }
    }

    private void requireHost(Member member) {
        if (!shared.isHost(member)) {
            throw Refusals.refuse(Reason.NOT_ALLOWED);
        }
    }

    private static Member player(Member member) {
        if (member.spectator()) {
            throw Refusals.notAllowed("A spectator cannot do that.");
        }
        return member;
    }
}
