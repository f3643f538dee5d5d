package dev.rewound.transport;

import dev.rewound.loop.Loops;
import dev.rewound.transport.EmptyGame.Message;
import io.grpc.netty.shaded.io.netty.bootstrap.Bootstrap;
import io.grpc.netty.shaded.io.netty.bootstrap.ServerBootstrap;
import io.grpc.netty.shaded.io.netty.buffer.ByteBuf;
import io.grpc.netty.shaded.io.netty.channel.Channel;
import io.grpc.netty.shaded.io.netty.channel.ChannelFactory;
import io.grpc.netty.shaded.io.netty.channel.ChannelHandlerContext;
import io.grpc.netty.shaded.io.netty.channel.ChannelInitializer;
import io.grpc.netty.shaded.io.netty.channel.ServerChannel;
import io.grpc.netty.shaded.io.netty.channel.SimpleChannelInboundHandler;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** An {@link EmptyGame} on bare TCP, with no HTTP/2, gRPC or protobuf. A message is a byte that names it, and zeros. */
@SuppressWarnings("FutureReturnValueIgnored") // A failure shows as missing states.
public final class EmptySockets implements EmptyGame.Wire {
    private static final int MESSAGE_BYTES = 40;
    private static final List<Message> MESSAGES = List.of(Message.values());

    private EmptySockets() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        EmptyGame.run(new EmptySockets(), arguments);
    }

    @Override
    public int listen(InetSocketAddress bind, Loops loops, Function<Consumer<Message>, Consumer<Message>> end) {
        ChannelFactory<ServerChannel> sockets = Loops::newListeningSocket;
        Channel listening = new ServerBootstrap()
                .group(loops)
                .channelFactory(sockets)
                .childHandler(carrying(end))
                .bind(bind)
                .syncUninterruptibly()
                .channel();
        return ((InetSocketAddress) listening.localAddress()).getPort();
    }

    @Override
    public void dial(InetSocketAddress server, Loops loops, Function<Consumer<Message>, Consumer<Message>> end) {
        new Bootstrap()
                .group(loops)
                .channel(Loops.socketType())
                .handler(carrying(end))
                .connect(server);
    }

    private static ChannelInitializer<Channel> carrying(Function<Consumer<Message>, Consumer<Message>> end) {
        return new ChannelInitializer<>() {
            @Override
            protected void initChannel(Channel socket) {
                socket.pipeline().addLast(new End(end));
            }
        };
    }

    private static final class End extends SimpleChannelInboundHandler<ByteBuf> {
        private final Function<Consumer<Message>, Consumer<Message>> end;
        private Consumer<Message> receiver;

        End(Function<Consumer<Message>, Consumer<Message>> end) {
            this.end = end;
        }

        @Override
        public void channelActive(ChannelHandlerContext context) {
            receiver = end.apply(message -> context.writeAndFlush(
                    context.alloc()
                            .directBuffer(MESSAGE_BYTES)
                            .writeByte(MESSAGES.indexOf(message) + 1)
                            .writeZero(MESSAGE_BYTES - 1),
                    context.voidPromise()));
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
            bytes.forEachByte(name -> {
                if (name != 0) {
                    receiver.accept(MESSAGES.get(name - 1));
                }
                return true;
            });
        }
    }
}
