package dev.rewound.lan;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import java.net.Inet4Address;
import java.util.Map;
import java.util.Set;
import javax.jmdns.JmDNS;
import javax.jmdns.ServiceEvent;
import javax.jmdns.ServiceInfo;
import javax.jmdns.impl.ServiceInfoImpl;
import org.junit.jupiter.api.Test;

/** JmDNS's events are made by hand. Nothing here opens a socket. */
class DnsSdSearchTest {
    private static final Map<String, String> PLAINTEXT = Map.of("tls", "0", "dedicated", "1");

    private Set<Announcement> found = Set.of();
    private final DnsSdSearch search = new DnsSdSearch(servers -> found = servers, (endpoint, address) -> true);

    @Test
    void aServerIsListedOnlyOnceItsTextHasArrived() {
        search.serviceResolved(event("one", 7777, Map.of()));
        assertThat(found).isEmpty();

        search.serviceResolved(event("one", 7777, PLAINTEXT));
        assertThat(found).singleElement().matches(server -> !server.tls() && server.dedicated());
    }

    @Test
    void aFullListTakesNoNewServerButFollowsThoseThatItHas() {
        for (int port = 1; port <= DnsSdSearch.MOST_SERVERS + 1; port++) {
            search.serviceResolved(event("server" + port, port, PLAINTEXT));
        }
        search.serviceResolved(event("server1", 7777, PLAINTEXT));

        assertThat(found)
                .map(server -> server.socket().getPort())
                .hasSize(DnsSdSearch.MOST_SERVERS)
                .contains(7777)
                .doesNotContain(1, DnsSdSearch.MOST_SERVERS + 1);
    }

    private ServiceEvent event(String name, int port, Map<String, String> text) {
        ServiceInfo info = new ServiceInfoImpl(DnsSdSearch.TYPE, name, "", port, 0, 0, false, text) {
            @Override
            public Inet4Address[] getInet4Addresses() {
                return new Inet4Address[] {(Inet4Address) InetAddresses.forString("192.0.2.1")};
            }
        };
        return new ServiceEvent(this) {
            private static final long serialVersionUID = 1;

            @Override
            public JmDNS getDNS() {
                return null;
            }

            @Override
            public String getType() {
                return info.getType();
            }

            @Override
            public String getName() {
                return name;
            }

            @Override
            public ServiceInfo getInfo() {
                return info;
            }
        };
    }
}
