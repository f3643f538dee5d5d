package dev.rewound.ui.replay;

import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Prop;
import java.util.List;

/** What to show on a stage. */
public record StagePicture(Camera camera, List<Prop> props) {}
