package dev.rewound.trace.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rewound.geometry.Mesh;
import dev.rewound.geometry.Vec3;
import dev.rewound.open.TraceFiles;
import dev.rewound.rewind.Outcome;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.SampleTraces;
import dev.rewound.trace.Trace;
import dev.rewound.trace.jsonl.TextKept;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each file holds one triangle that stands 5 m out in Ann's line of fire. */
class MeshFilesTest {
    private static final String OBJ = "v -1 -1 5\nv 2 -1 5\nv 0 3 5\nf 1 2 3\n";

    @TempDir
    Path outside;

    private Path folder;

    @BeforeEach
    void writeTheFiles() throws IOException {
        folder = Files.createDirectories(outside.resolve("playtest/maps")).getParent();
        byte[] buffer = buffer(3, 2);
        write("wall.obj", OBJ);
        write(
                "maps/wall.OBJ",
                "\uFEFF# A comment\r\n" + OBJ.replace("\n", "\r\n").replace("f 1 2 3", "f -3 -2 -1"));
        write(
                "wall.gltf",
                gltf("'uri':'data:application/octet-stream;base64,"
                        + Base64.getEncoder().encodeToString(buffer) + "',"));
        write("maps/wall.gltf", gltf("'uri':'my%20wall.bin',"));
        Files.write(folder.resolve("maps/my wall.bin"), buffer);
        Files.write(folder.resolve("wall.glb"), glb(buffer));

        write("../secret.obj", OBJ);
        write("escape.gltf", gltf("'uri':'../secret.obj',"));
        write("remote.gltf", gltf("'uri':'https://example.invalid/wall.bin',"));
        write("cut.obj", "v -1 -1 5\nv 2 -1");
        write("nan.obj", OBJ.replace("v 0 3", "v 0 NaN"));
        write("index.obj", OBJ.replace("f 1 2 3", "f 1 2 4"));
        write("cut.gltf", gltf("").substring(0, 80));
        write("many.gltf", gltf("").replace("\"count\":3", "\"count\":2000000000"));
        Files.write(folder.resolve("cut.glb"), Arrays.copyOf(glb(buffer), glb(buffer).length - 20));
        Files.write(folder.resolve("nan.glb"), glb(buffer(Float.NaN, 2)));
        Files.write(folder.resolve("index.glb"), glb(buffer(3, 3)));
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private static byte[] buffer(float top, int lastIndex) {
        ByteBuffer bytes = ByteBuffer.allocate(48).order(ByteOrder.LITTLE_ENDIAN);
        for (float coordinate : new float[] {-1, -1, 0, 2, -1, 0, 0, top, 0}) {
            bytes.putFloat(coordinate);
        }
        return bytes.putInt(0).putInt(1).putInt(lastIndex).array();
    }

    /** The triangle's node and that node's parent each move it part of the way. */
    private static String gltf(String uri) {
        return SampleTraces.json("{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],"
                + "'nodes':[{'translation':[0,0,2],'children':[1]},{'translation':[0,0,3],'mesh':0}],"
                + "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':1}]}],"
                + "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'},"
                + "{'bufferView':1,'componentType':5125,'count':3,'type':'SCALAR'}],"
                + "'bufferViews':[{'buffer':0,'byteLength':36},{'buffer':0,'byteOffset':36,'byteLength':12}],"
                + "'buffers':[{" + uri + "'byteLength':48}]}");
    }

    private static byte[] glb(byte[] buffer) {
        byte[] json = String.format("%-600s", gltf("")).getBytes(UTF_8);
        int length = 28 + json.length + buffer.length;
        return ByteBuffer.allocate(length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("glTF".getBytes(UTF_8))
                .putInt(2)
                .putInt(length)
                .putInt(json.length)
                .put("JSON".getBytes(UTF_8))
                .put(json)
                .putInt(buffer.length)
                .put("BIN\0".getBytes(UTF_8))
                .put(buffer)
                .array();
    }

    private Trace open(String header, String mesh) throws IOException {
        write(
                "t.jsonl",
                SampleTraces.json(
                        "{'header':{'version':1" + header + "}}",
                        "{'obstacle':{'mesh':{" + mesh + "}}}",
                        SampleTraces.ACTORS,
                        SampleTraces.CROSSING,
                        SampleTraces.shot("'viewMs':500")));
        return new TraceFiles(List.of(folder.resolve("t.jsonl")))
                .readWhole(TextKept.NONE, share -> {})
                .matches()
                .get(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wall.obj", "maps\\\\wall.OBJ", "wall.gltf", "maps/wall.gltf", "wall.glb"})
    void aFileBlocksTheShotAndSoDoesItsExport(String file) throws IOException {
        Trace trace = open("", "'file':'" + file + "'");
        for (Trace each : List.of(trace, SampleTraces.read(SampleTraces.written(Playtest.of(trace))))) {
            assertThat(SampleTraces.first(each).verdict().outcome()).isEqualTo(Outcome.BLOCKED);
            assertThat(SampleTraces.first(each).verdict().distance()).isEqualTo(5);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            wall.glb | ,'leftHanded':true                               | -2  | -1  | 5
            wall.glb | ,'up':'Z'                                        | 2   | -5  | -1
            wall.glb | ,'up':'Z','leftHanded':true,'unitsPerMeter':100  | 200 | 500 | -100
            wall.obj | ,'up':'Z','leftHanded':true,'unitsPerMeter':100  | 2   | -1  | 5
            """)
    void gltfIsTurnedIntoTheTracesAxesAndObjIsInThemAlready(String file, String header, double x, double y, double z)
            throws IOException {
        Mesh mesh =
                (Mesh) open(header, "'file':'" + file + "'").obstacles().get(0).shape();
        assertThat(mesh.vertex(1)).isEqualTo(new Vec3(x, y, z));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'file':'cut.obj'       | is cut off or damaged
            'file':'cut.gltf'      | is cut off or is not valid glTF
            'file':'cut.glb'       | is cut off or is not valid glTF
            'file':'nan.obj'       | has NaN in vertex 3
            'file':'nan.glb'       | has NaN in vertex 2
            'file':'index.obj'     | has the index 4, which is out of range
            'file':'index.glb'     | has the index 3, which is out of range
            'file':'many.gltf'     | more than the limit of 5,000,000 triangles
            'file':'../secret.obj' | is outside the trace's folder
            'file':'escape.gltf'   | names the buffer "../secret.obj", which is outside
            'file':'remote.gltf'   | nothing outside it is read or fetched
            'file':'gone.obj'      | cannot be read
            'file':'wall.fbx'      | is not an .obj, .gltf or .glb file
            'vertices':[[0,0,0]],'triangles':[[0,0,1]]   | has the index 1, which is out of range
            'vertices':[[0,NaN,0]],'triangles':[[0,0,0]] | vertices[0][1] must be a finite number
            """)
    void aBadMeshIsRefusedWithItsLineAndCause(String mesh, String cause) {
        assertThatThrownBy(() -> open("", mesh)).hasMessageContainingAll("line 2: obstacle.mesh", cause);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege, and files are not sparse")
    void aLinkOutOfTheFolderAndAFilePastTheLimitAreRefused() throws IOException {
        Files.createSymbolicLink(folder.resolve("link.obj"), outside.resolve("secret.obj"));
        assertThatThrownBy(() -> open("", "'file':'link.obj'")).hasMessageContaining("is outside");
        try (RandomAccessFile huge =
                new RandomAccessFile(folder.resolve("huge.obj").toFile(), "rw")) {
            huge.setLength(257 << 20);
        }
        assertThatThrownBy(() -> open("", "'file':'huge.obj'")).hasMessageContaining("limit of 256 MiB");
    }
}
