package dev.rewound.ui.stage.scene;

import java.util.List;

/** What to show on a stage. */
public record StagePicture(Camera camera, List<Prop> props) {}
