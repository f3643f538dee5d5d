package example.tag;

import dev.rewound.protocol.LobbyEvents;
import dev.rewound.session.*;
import dev.rewound.v1.LobbyState.Phase;
import example.tag.wire.Board;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.KeyEvent;
import java.util.Locale;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.Timer;

/** Draws the board, and steers with the arrow keys. Its session runs on Swing's thread. */
final class TagWindow extends JPanel {
    private static final int CELL = 48;

    private final Session session;
    private final TagClient client;

    TagWindow(Session session, TagClient client) {
        this.session = session;
        this.client = client;
        steerWith(KeyEvent.VK_LEFT, -1, 0);
        steerWith(KeyEvent.VK_RIGHT, 1, 0);
        steerWith(KeyEvent.VK_UP, 0, -1);
        steerWith(KeyEvent.VK_DOWN, 0, 1);
        setPreferredSize(new Dimension(TagGame.GRID.get(0).length() * CELL, TagGame.GRID.size() * CELL));
        JFrame frame = new JFrame("Tag");
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.add(this);
        frame.pack();
        frame.setVisible(true);
        Timer frames = new Timer(16, event -> repaint());
        frames.start();
        session.addListener(new SessionListener() {
            @Override
            public void ended(Failure why) {
                frames.stop();
                frame.dispose();
            }
        });
    }

    private void steerWith(int key, int dx, int dz) {
        registerKeyboardAction(event -> client.steer(dx, dz), KeyStroke.getKeyStroke(key, 0), WHEN_IN_FOCUSED_WINDOW);
    }

    @Override
    protected void paintComponent(Graphics g) {
        for (int z = 0; z < TagGame.GRID.size(); z++) {
            for (int x = 0; x < TagGame.GRID.get(z).length(); x++) {
                g.setColor(TagGame.isWall(x, z) ? Color.DARK_GRAY : Color.WHITE);
                g.fillRect(x * CELL, z * CELL, CELL, CELL);
            }
        }
        for (Board.Runner runner : client.board.getRunnersList()) {
            g.setColor(runner.getSeat() == client.board.getIt() ? Color.ORANGE : Color.LIGHT_GRAY);
            g.fillOval(runner.getX() * CELL, runner.getZ() * CELL, CELL, CELL);
            g.setColor(Color.BLACK);
            LobbyEvents.seat(session.lobby(), runner.getSeat())
                    .map(seat -> seat.equals(session.seat()) ? "YOU" : seat.getSkin())
                    .ifPresent(label -> g.drawString(label, runner.getX() * CELL + 12, runner.getZ() * CELL + 28));
        }
        Phase phase = session.lobby().getPhase();
        String timer = phase == Phase.PLAYING ? "match" : phase.name().toLowerCase(Locale.ROOT);
        g.setColor(Color.WHITE);
        g.drawString(
                timer + " " + session.timer(timer).shownMillis() / 1000 + " s    Arrow keys run. Orange is it.    "
                        + Tag.scores(session),
                CELL,
                28);
    }
}
