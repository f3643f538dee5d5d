package dev.rewound.transport;

import com.google.protobuf.ByteString;
import dev.rewound.loop.Loops;
import dev.rewound.transport.EmptyGame.Message;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Input;
import dev.rewound.v1.Ping;
import dev.rewound.v1.Pong;
import dev.rewound.v1.RewoundGrpc;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.Trigger;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerServiceDefinition;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** An {@link EmptyGame} on grpc-java, set up as the server's is. */
public final class EmptyGrpc implements EmptyGame.Wire {
    private static final Input INPUT = Input.newBuilder()
            .setPlacement(1)
            .setAcknowledged(2000)
            .setViewSpan(1)
            .setViewFraction(100)
            .addCommands(1L << 36)
            .addCommands(1L << 36)
            .build();
    private static final Map<Message, ClientMessage> UP = new EnumMap<>(Map.of(
            Message.INPUT,
            ClientMessage.newBuilder().setInput(INPUT).build(),
            Message.SHOT,
            ClientMessage.newBuilder()
                    .setInput(INPUT.toBuilder().setTrigger(Trigger.newBuilder().setId(200)))
                    .build(),
            Message.PING,
            ClientMessage.newBuilder()
                    .setPing(Ping.newBuilder().setClientMicros(1L << 36))
                    .build()));
    private static final Map<Message, ServerMessage> DOWN = new EnumMap<>(Map.of(
            Message.STATE,
            ServerMessage.newBuilder()
                    .setSnapshot(ByteString.copyFrom(new byte[28]))
                    .build(),
            Message.VERDICT,
            ServerMessage.newBuilder()
                    .setVerdict(ShotVerdict.newBuilder().setId(200).setReceivedMicros(1 << 26))
                    .build(),
            Message.PONG,
            ServerMessage.newBuilder()
                    .setPong(Pong.newBuilder().setClientMicros(1L << 36).setServerMicros(1 << 26))
                    .build()));

    /** Held, since gRPC complains of a channel that is collected while open. */
    private final List<Channel> channels = new ArrayList<>();

    private EmptyGrpc() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        EmptyGame.run(new EmptyGrpc(), arguments);
    }

    @Override
    public int listen(InetSocketAddress bind, Loops loops, Function<Consumer<Message>, Consumer<Message>> end)
            throws IOException {
        return GrpcSettings.builder(ServerOptions.on(bind, null), loops, new SocketLimiter(GrpcSettings.sockets()))
                .addService(ServerServiceDefinition.builder(RewoundGrpc.SERVICE_NAME)
                        .addMethod(RewoundGrpc.getPlayMethod(), (call, headers) -> {
                            call.sendHeaders(new Metadata());
                            call.request(Integer.MAX_VALUE);
                            Consumer<Message> receiver = end.apply(message -> call.sendMessage(DOWN.get(message)));
                            return new ServerCall.Listener<ClientMessage>() {
                                @Override
                                public void onMessage(ClientMessage message) {
                                    receiver.accept(
                                            message.hasPing()
                                                    ? Message.PING
                                                    : message.getInput().hasTrigger() ? Message.SHOT : Message.INPUT);
                                }
                            };
                        })
                        .build())
                .build()
                .start()
                .getPort();
    }

    @Override
    public void dial(InetSocketAddress server, Loops loops, Function<Consumer<Message>, Consumer<Message>> end) {
        Channel channel = NettyChannelBuilder.forAddress(server)
                .usePlaintext()
                .eventLoopGroup(loops)
                .channelType(Loops.socketType())
                .directExecutor()
                .flowControlWindow(NettyChannelBuilder.DEFAULT_FLOW_CONTROL_WINDOW)
                .build();
        channels.add(channel);
        ClientCall<ClientMessage, ServerMessage> call =
                channel.newCall(RewoundGrpc.getPlayMethod(), CallOptions.DEFAULT);
        call.start(
                new ClientCall.Listener<>() {
                    private Consumer<Message> receiver;

                    @Override
                    public void onHeaders(Metadata headers) {
                        receiver = end.apply(message -> call.sendMessage(UP.get(message)));
                    }

                    @Override
                    public void onMessage(ServerMessage message) {
                        receiver.accept(
                                message.hasSnapshot()
                                        ? Message.STATE
                                        : message.hasVerdict() ? Message.VERDICT : Message.PONG);
                    }
                },
                new Metadata());
        call.request(Integer.MAX_VALUE);
    }
}
