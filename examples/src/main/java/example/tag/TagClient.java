package example.tag;

import dev.rewound.game.*;
import dev.rewound.v1.ServerMessage;
import example.tag.wire.*;
import java.util.*;

/** The client half: it answers each board with a move. Until a window takes over, a bot chooses the step. */
final class TagClient implements GameClient {

    Board board = Board.getDefaultInstance();
    boolean bot = true;
    int step;

    @Override
    public void received(ClientContext server, ServerMessage message, long arrivalLocalMicros) {
        board = GameData.parse(Board.parser(), message.getData());
        int own = board.getCellsOrDefault(server.seat(), 0);
        if (bot) {
            Comparator<Integer> closer = Comparator.comparingDouble(way -> room(own, own + way));
            int best = Collections.min(TagGame.STEPS, board.getIt() == server.seat() ? closer : closer.reversed());
            step = Math.random() < 0.25 ? TagGame.STEPS.get(new Random().nextInt(4)) : best; // So no post holds it.
        }
        Move.Builder move = Move.newBuilder().setStep(step).setViewTick(board.getTick());
        board.getCellsMap().forEach((seat, cell) -> move.setTarget(cell == own + step ? seat : move.getTarget()));
        server.sendData(move.build(), Delivery.REPEATED);
    }

    /** How far a cell is from the nearest other runner. */
    private double room(int own, int cell) {
        return board.getCellsMap().values().stream()
                .filter(other -> other != own)
                .mapToDouble(other -> TagGame.position(other).distanceTo(TagGame.position(cell)))
                .reduce(Double.MAX_VALUE, Math::min);
    }
}
