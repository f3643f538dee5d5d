package dev.rewound.serve;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;

/** What {@code --version} prints: the version in the pom, which the build writes into a resource. */
public final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
        return new String[] {
            "Rewound " + ResourceBundle.getBundle("dev.rewound.serve.version").getString("version")
        };
    }
}
