package dev.rewound.transport;

import dev.rewound.admission.LobbyServer;
import dev.rewound.loop.Loop;
import dev.rewound.loop.RealTime;
import dev.rewound.peer.ClientAddress;
import dev.rewound.v1.BrowseRequest;
import dev.rewound.v1.LobbyList;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.Status;
import org.jspecify.annotations.Nullable;

/** A Browse call, on its socket's loop. A slow reader gets the newest list and skips those between. */
final class BrowseStream extends ServerCall.Listener<BrowseRequest> {
    private final ServerCall<BrowseRequest, LobbyList> call;
    private final Runnable stopWatching;
    private final Runnable release;
    private @Nullable LobbyList unsent;

    private BrowseStream(ServerCall<BrowseRequest, LobbyList> call, LobbyServer lobbyServer, Runnable release) {
        this.call = call;
        this.release = release;
        call.sendHeaders(new Metadata());
        call.request(1);
        RealTime time = Loop.current().time();
        stopWatching = lobbyServer.browse(list -> time.post(now -> {
            unsent = list;
            onReady();
        }));
    }

    static ServerCall.Listener<BrowseRequest> open(
            ServerCall<BrowseRequest, LobbyList> call, LobbyServer lobbyServer, ConnectionQuota quota) {
        ClientAddress origin = ClientAddress.of(SocketLimiter.addressOf(call.getAttributes()));
        if (quota.take(origin)) {
            return new BrowseStream(call, lobbyServer, () -> quota.release(origin));
        }
        call.close(Status.RESOURCE_EXHAUSTED.withDescription("Too many lobby browsers are open."), new Metadata());
        return new ServerCall.Listener<>() {};
    }

    @Override
    public void onReady() {
        LobbyList list = unsent;
        if (list != null && call.isReady()) {
            unsent = null;
            call.sendMessage(list);
        }
    }

    @Override
    public void onCancel() {
        onComplete();
    }

    @Override
    public void onComplete() {
        stopWatching.run();
        release.run();
    }
}
