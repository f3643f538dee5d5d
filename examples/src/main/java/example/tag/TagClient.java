package example.tag;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.rewound.game.*;
import dev.rewound.protocol.Refusals;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.ServerMessage;
import example.tag.wire.*;
import java.util.*;
import org.jspecify.annotations.Nullable;

/** The client half: it keeps the newest board, and reaches for whoever is in the next cell. A bot steers too. */
final class TagClient implements GameClient {
    private final boolean bot;
    private final Random random = new Random();
    private @Nullable ClientContext server;
    Board board = Board.getDefaultInstance();

    TagClient(boolean bot) {
        this.bot = bot;
    }

    @Override
    public Game game() {
        return new TagGame();
    }

    @Override
    public void load(ClientContext context, long localMicros) {
        server = context;
    }

    @Override
    public void received(ServerMessage message, long arrivalLocalMicros) {
        try {
            board = Board.parseFrom(message.getData());
        } catch (InvalidProtocolBufferException e) {
            throw Refusals.badRequest("it is not a board of tag.");
        }
        for (Board.Runner me : board.getRunnersList()) {
            if (server != null && me.getSeat() == server.seat()) {
                board.getRunnersList().stream()
                        .filter(other -> !other.equals(me))
                        .min(Comparator.comparingDouble(
                                other -> Math.hypot(other.getX() - me.getX(), other.getZ() - me.getZ())))
                        .ifPresent(nearest -> react(me, nearest));
            }
        }
    }

    private void react(Board.Runner me, Board.Runner nearest) {
        int dx = nearest.getX() - me.getX();
        int dz = nearest.getZ() - me.getZ();
        boolean chasing = me.getSeat() == board.getIt();
        if (chasing && Math.abs(dx) + Math.abs(dz) == 1) {
            send(
                    Action.newBuilder()
                            .setDx(dx)
                            .setDz(dz)
                            .setTarget(nearest.getSeat())
                            .setViewTick(board.getTick()),
                    Delivery.URGENT);
        } else if (bot) {
            // Along a random axis, and sometimes anywhere, so that no wall holds it for long.
            int towards = random.nextInt(4) == 0 ? 0 : chasing ? 9 : -9;
            int axis = random.nextInt(2);
            steer(axis * (towards * dx + random.nextInt(-1, 2)), (1 - axis) * (towards * dz + random.nextInt(-1, 2)));
        }
    }

    void steer(int dx, int dz) {
        send(Action.newBuilder().setDx(dx).setDz(dz), Delivery.REPEATED);
    }

    private void send(Action.Builder action, Delivery delivery) {
        if (server != null) {
            server.send(ClientMessage.newBuilder().setData(action.build().toByteString()), delivery);
        }
    }
}
