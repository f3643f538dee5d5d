package dev.rewound.ui.invite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.settings.Settings;
import dev.rewound.transport.HostAddress;
import dev.rewound.transport.HostAddress.Reach;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InviteModelTest {
    private static final Address LOBBY =
            Address.parse("127.0.0.1:7001/BCDFGH?Name=Ada?Password=secret").withFingerprint("print");
    private static final List<HostAddress> HOSTED_ON =
            List.of(new HostAddress("192.0.2.7", Reach.LAN), new HostAddress("2001:db8::7", Reach.VPN));

    @TempDir
    Path home;

    @Test
    void eachAddressHasAnInviteThatSaysWhomItReachesAndHoldsNoOption() {
        assertThat(model(HOSTED_ON).invites)
                .containsExactly(
                        new Invite(Reach.LAN.label(), Reach.LAN.whom(), "rewound://192.0.2.7:7001/BCDFGH#print"),
                        new Invite(Reach.VPN.label(), Reach.VPN.whom(), "rewound://[2001:db8::7]:7001/BCDFGH#print"));
    }

    @Test
    void aGuestOnLoopbackIsToldThatTheInviteGoesNoFurther() {
        InviteModel model = model(List.of());

        assertThat(model.invites).extracting(Invite::whom).containsExactly(Reach.THIS_MACHINE.whom());
        assertThat(model.router).isEmpty();
    }

    @Test
    void thePublicNameTakesTheLobbysPortUnlessItHasOneAndIsRemembered() {
        InviteModel model = model(HOSTED_ON);
        model.publicName.set(" Play.Example.com ");
        assertThat(model.publicInvite.get()).isEqualTo("rewound://play.example.com:7001/BCDFGH#print");

        model.publicName.set("play.example.com:7777");
        assertThat(model(HOSTED_ON).publicInvite.get()).isEqualTo("rewound://play.example.com:7777/BCDFGH#print");
    }

    @Test
    void aBadPublicNameGivesItsReasonAndNoInvite() {
        InviteModel model = model(HOSTED_ON);
        model.publicName.set("example.com:99999");

        assertThat(model.publicInvite.get()).isEmpty();
        assertThat(model.publicHint.get()).contains("65535");
    }

    private InviteModel model(List<HostAddress> hostedOn) {
        return new InviteModel(LOBBY, hostedOn, Optional.empty(), Settings.open(home, problem -> {}));
    }
}
