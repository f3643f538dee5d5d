package dev.rewound.dial;

import dev.rewound.loop.RealTime;
import dev.rewound.session.Failure;
import dev.rewound.v1.BrowseRequest;
import dev.rewound.v1.LobbyList;
import dev.rewound.v1.RewoundGrpc;
import java.util.function.Consumer;

/** The live list of a server's public lobbies. */
final class BrowseCall extends Call<BrowseRequest, LobbyList> {
    private final Consumer<LobbyList> lists;

    BrowseCall(Target target, RealTime time, Consumer<LobbyList> lists, Consumer<Failure> closed) {
        super(target, RewoundGrpc.getBrowseMethod(), time, closed);
        this.lists = lists;
    }

    void ask() {
        call.sendMessage(BrowseRequest.getDefaultInstance());
        call.halfClose();
    }

    @Override
    public void onMessage(LobbyList list) {
        if (!ended()) {
            lists.accept(list);
        }
    }

    void stop() {
        time.post(now -> {
            end(Failure.LEFT);
            hangUp();
        });
    }
}
