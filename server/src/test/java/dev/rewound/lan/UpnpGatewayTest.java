package dev.rewound.lan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.sun.net.httpserver.HttpServer;
import dev.rewound.lan.Gateway.Answer;
import dev.rewound.lan.Gateway.Transport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bitlet.weupnp.GatewayDevice;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is said to a router once it is found, with an HTTP server on loopback in its place. Nothing here searches. */
class UpnpGatewayTest {
    private HttpServer router;
    private Gateway gateway;
    private volatile String request;
    private volatile String reply;

    @BeforeEach
    void start() throws IOException {
        router = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        router.createContext("/", exchange -> {
            request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            exchange.sendResponseHeaders(reply.contains("errorCode") ? 500 : 200, 0);
            exchange.getResponseBody().write(reply.getBytes(UTF_8));
            exchange.close();
        });
        router.start();
        var device = new GatewayDevice();
        device.setControlURL("http://localhost:" + router.getAddress().getPort() + "/");
        device.setServiceType("urn:schemas-upnp-org:service:WANIPConnection:1");
        device.setLocalAddress(InetAddress.getLoopbackAddress());
        gateway = new UpnpGateway(device);
    }

    @AfterEach
    void stop() {
        router.stop(0);
    }

    @ParameterizedTest
    @CsvSource({
        "<ok/>, MAPPED",
        "<errorCode>718</errorCode>, PORT_TAKEN",
        "<errorCode>725</errorCode>, PERMANENT_ONLY",
        "<errorCode>606</errorCode>, REFUSED"
    })
    void asksForALeaseAndReadsTheAnswer(String xml, Answer answer) throws IOException {
        reply = xml;

        assertThat(gateway.map(Transport.UDP, 7778, 7777, 600)).isEqualTo(answer);
        assertThat(request)
                .containsSubsequence("ExternalPort>7778<", "Protocol>UDP<", "InternalPort>7777<", "LeaseDuration>600<");
    }

    @Test
    void anAnswerCannotMakeUsReadAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("address"), "203.0.113.7");
        reply = "<!DOCTYPE a [<!ENTITY e SYSTEM '" + file.toUri()
                + "'>]><NewExternalIPAddress>&e;</NewExternalIPAddress>";

        assertThatIOException().isThrownBy(gateway::outerAddress).withMessageContaining("accessExternalDTD");
    }
}
