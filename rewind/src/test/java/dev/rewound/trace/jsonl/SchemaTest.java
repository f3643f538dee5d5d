package dev.rewound.trace.jsonl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.rewound.trace.EveryField;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.SampleTraces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaTest {
    private static String text;
    private static JsonSchema schema;

    @BeforeAll
    static void readTheSchemaInTheDocs() throws IOException {
        text = Files.readString(Stream.of("..", ".")
                .map(root -> Path.of(root, "docs", "trace.schema.json"))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow());
        schema = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012).getSchema(text);
    }

    private static void assertValid(String trace) {
        assertThat(trace.lines().toList())
                .isNotEmpty()
                .allSatisfy(line ->
                        assertThat(schema.validate(line, InputFormat.JSON)).isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"metres", "unreal", "godot"})
    void everyLineOfASampleIsValid(String name) {
        assertValid(SampleTraces.sampleText(name));
    }

    @Test
    void anExportOfEveryFieldIsValid() throws IOException {
        assertValid(SampleTraces.written(Playtest.of(SampleTraces.read(EveryField.TEXT))));
    }

    @Test
    void itNamesEveryFieldThatTheReaderKnows() {
        assertThat(EnumSet.complementOf(EnumSet.of(Key.UNKNOWN)))
                .allSatisfy(key -> assertThat(text).contains("\"" + key + "\":"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'header':{'version':2}}",
                "{'pose':{'actor':'a','timeMs':0,'absent':false}}",
                "{'pose':{'actor':'a','timeMs':0,'position':[0,0]}}",
                "{'obstacle':{'sphere':{'center':[0,0,0],'radius':-1}}}",
                "{'actor':{'id':'c','hitboxes':[{'name':'head'}]}}",
                "{'header':{'version':1,'teammates':'maybe'}}",
                "{'pose':{'actor':'a','timeMs':0,'position':{'x':0,'y':0}}}",
                "{'pose':{'actor':'a','timeMs':0,'position':[0,0,0],'scale':'big'}}",
                "{'obstacle':{'mesh':{'vertices':[[0,0,0]]}}}",
                "{'obstacle':{'mesh':{'vertices':[[0,0,0]],'triangles':[[0,0]]}}}",
                "{'actor':{'id':'c','hitboxes':[{'name':'head','mesh':{'file':'head.obj'}}]}}",
                "{'shot':{'id':1,'radius':-1}}",
                "{'shot':{'id':1,'ignore':'b'}}",
                "{'shot':{'id':1,'path':[{'position':[0,0,0],'viewMs':0}]}}",
                "{'shot':{'id':1,'path':[{'position':[0,0,0]},{'position':[0,0,1]}]}}",
                "{'shot':{'id':1,'start':[0,0,0],'end':[0,0,1],'seen':{'hitboxes':[{'name':'x','sphere':{'center':[0,0,0],'radius':1}}]}}}"
            })
    void itRefusesWhatTheReaderRefuses(String line) {
        assertThat(schema.validate(SampleTraces.json(line), InputFormat.JSON)).isNotEmpty();
        assertThatThrownBy(() -> SampleTraces.of(SampleTraces.HEADER, SampleTraces.ACTORS, line))
                .hasMessageStartingWith("t, line 4:");
    }
}
