package dev.rewound.serve;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Gives an option that is not on the command line the value of its variable: REWOUND_NO_RECORD for --no-record. */
final class Environment implements IDefaultValueProvider {
    private final Map<String, String> variables;

    Environment() {
        this(System.getenv());
    }

    Environment(Map<String, String> variables) {
        this.variables = variables;
    }

    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
        if (!(argument instanceof OptionSpec option) || option.usageHelp() || option.versionHelp()) {
            return null;
        }
        String name = "REWOUND_"
                + Ascii.toUpperCase(option.longestName().substring(2)).replace('-', '_');
        String value = variables.getOrDefault(name, "").strip();
        if (value.isEmpty()) {
            return null;
        }
        if (option.type() == int.class && Ints.tryParse(value) == null) {
            throw new ParameterException(option.command().commandLine(), name + " must be a whole number.");
        }
        if (!option.typeInfo().isBoolean()) {
            return name.equals("REWOUND_DIRECTORY")
                    ? value
                    : Usage.withoutPassword(option.command().commandLine(), name, value);
        }
        return switch (Ascii.toLowerCase(value)) {
            case "true", "1", "yes", "on" -> "true";
            case "false", "0", "no", "off" -> "false";
            default -> throw new ParameterException(option.command().commandLine(), name + " must be true or false.");
        };
    }
}
