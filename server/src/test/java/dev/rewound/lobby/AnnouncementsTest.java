package dev.rewound.lobby;

import static dev.rewound.lobby.Client.command;
import static dev.rewound.lobby.Client.message;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rewound.protocol.Limits;
import dev.rewound.v1.ChatLine;
import org.junit.jupiter.api.Test;

class AnnouncementsTest extends OnServer {
    private final Client host = server.host();
    private final Client guest = server.join(host, "Guest");

    @Test
    void chatTellsOfWhoComesAndGoesAndOfTheRules() {
        host.order(command().setKick(server.join(host, "Rude").id()));
        host.order(command()
                .setBan(server.join(host.loginFor("Worse").setSpectate(true)).id()));
        host.change(rules -> rules.setTitle("ערב").setKillLimit(20).setTeams(2).setMatchSeconds(90));
        host.order(command().setPassword("secret"));
        guest.spectate(true);
        host.leave();

        assertThat(guest.chat())
                .containsExactly(
                        "Host joined.",
                        "Guest joined.",
                        "Rude joined.",
                        "Rude was kicked.",
                        "Worse joined to watch.",
                        "Worse was banned.",
                        "Rules changed: 2 teams, time limit 1:30, kill limit 20, title \"ערב\".",
                        "Rules changed: password needed.",
                        "Guest is now watching.",
                        "Host left.",
                        "Guest is now the host.");
    }

    @Test
    void aNewcomerGetsTheLastLinesWithTheNamesOfThoseWhoLeft() {
        for (int i = 1; i <= 50; i++) {
            guest.ask(message().setChat("line " + i));
            server.pass(1);
        }
        guest.leave();
        assertThat(server.join(host, "Newcomer").welcome.getChatList())
                .hasSize(Limits.CHAT_HISTORY)
                .extracting(ChatLine::getName, ChatLine::getText)
                .endsWith(tuple("Guest", "line 50"), tuple("", "Guest left."));
    }
}
