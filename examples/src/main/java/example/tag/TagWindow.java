package example.tag;

import dev.rewound.session.*;
import dev.rewound.v1.Seat;
import java.awt.*;
import java.awt.event.KeyEvent;
import javax.swing.*;

/** Draws the board, and steers with the arrow keys. Its session runs on Swing's thread. */
final class TagWindow extends JPanel {
    private static final int CELL = 80;
    private final Session session;
    private final TagClient client;

    TagWindow(Session session, TagClient client) {
        this.session = session;
        this.client = client;
        client.bot = false;
        // The arrows' key codes follow each other, in the order of the steps.
        TagGame.STEPS.forEach(step -> onKey(KeyEvent.VK_LEFT + TagGame.STEPS.indexOf(step), () -> client.step = step));
        onKey(KeyEvent.VK_ENTER, () -> session.setReady(true));
        setPreferredSize(new Dimension(TagGame.WIDTH * CELL, TagGame.GRID.length() / TagGame.WIDTH * CELL));
        JFrame frame = new JFrame("Tag: arrows run, orange is it, and Enter plays again");
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.add(this);
        frame.pack();
        frame.setVisible(true);
        new Timer(16, event -> repaint()).start();
    }

    private void onKey(int key, Runnable action) {
        registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke(key, 0), WHEN_IN_FOCUSED_WINDOW);
    }

    @Override
    protected void paintComponent(Graphics g) {
        for (int cell = 0; cell < TagGame.GRID.length(); cell++) {
            paintCell(g, cell, TagGame.GRID.charAt(cell) == '#' ? Color.LIGHT_GRAY : Color.WHITE, "");
        }
        for (Seat seat : session.lobby().getSeatsList()) {
            int cell = client.board.getCellsOrDefault(seat.getId(), seat.getId() % TagGame.WIDTH);
            Color color = seat.getId() == client.board.getIt() ? Color.ORANGE : Color.CYAN;
            paintCell(g, cell, color, seat.getName() + " " + seat.getSkin() + ": " + seat.getKills());
        }
        String clock = session.lobby().getPhase() + " " + session.phaseTimer().shownMillis() / 1000;
        g.drawString(session.failure().map(Failure::text).orElse(clock), CELL, getHeight() - CELL / 2);
    }

    private static void paintCell(Graphics g, int cell, Color color, String text) {
        Graphics square = g.create(cell % TagGame.WIDTH * CELL, cell / TagGame.WIDTH * CELL, CELL, CELL);
        square.setColor(color);
        square.fillRect(0, 0, CELL, CELL);
        square.setColor(Color.BLACK);
        square.drawString(text, 2, CELL / 2);
    }
}
