package example.tag;

import dev.rewound.session.*;
import dev.rewound.v1.Seat;
import java.awt.*;
import java.awt.event.KeyEvent;
import javax.swing.*;

/** Draws the board, and steers with the arrow keys. Its session runs on Swing's thread. */
final class TagWindow extends JPanel {
    private static final int CELL = 72;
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
            g.setColor(TagGame.GRID.charAt(cell) == '#' ? new Color(0x8fbf7f) : new Color(0xfdf3d8));
            g.fillRect(cell % TagGame.WIDTH * CELL, cell / TagGame.WIDTH * CELL, CELL, CELL);
        }
        for (Seat seat : session.lobby().getSeatsList()) {
            int cell = client.board.getCellsOrDefault(seat.getId(), seat.getId() % TagGame.WIDTH);
            Point at = new Point(cell % TagGame.WIDTH * CELL, cell / TagGame.WIDTH * CELL);
            g.setColor(seat.getId() == client.board.getIt() ? Color.ORANGE : new Color(0xa8d4f5));
            g.fillOval(at.x, at.y, CELL, CELL);
            g.setColor(Color.BLACK);
            g.drawString(seat.getName(), at.x + 14, at.y + 30);
            g.drawString(seat.getSkin() + ": " + seat.getKills(), at.x + 14, at.y + 46);
        }
        String clock = session.lobby().getPhase() + " " + session.phaseTimer().shownMillis() / 1000;
        g.setColor(Color.BLACK);
        g.drawString(session.failure().map(Failure::text).orElse(clock), CELL, getHeight() - CELL / 2);
    }
}
