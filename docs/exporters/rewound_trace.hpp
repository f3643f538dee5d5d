// Writes a Rewound trace from a game server. C++17, no dependencies. Call it from one thread.
#pragma once
#include <array>
#include <fstream>
#include <initializer_list>
#include <locale>
#include <string>

class RewoundTrace {
public:
    using Vec = std::array<double, 3>;
    using Quat = std::array<double, 4>;  // x, y, z, w
    struct Capsule { std::string name; Vec a, b; double radius; };  // a == b makes a sphere

    // Unreal is 'Z', true, 100.
    RewoundTrace(const std::string& path, char up, bool leftHanded, double unitsPerMeter, double interpolationMs) {
        out.exceptions(std::ios::failbit | std::ios::badbit);
        out.imbue(std::locale::classic());  // Never a decimal comma.
        out.open(path, std::ios::binary);
        out.precision(17);  // The default of 6 digits would ruin a Unix time.
        out << R"({"header":{"version":1,"up":")" << up << R"(","leftHanded":)" << std::boolalpha << leftHanded;
        key("unitsPerMeter") << unitsPerMeter;
        key("interpolationMs") << interpolationMs << "}}" << std::endl;
    }

    // Once for each actor, with hitboxes in its own space.
    void actor(int id, const std::string& name, std::initializer_list<Capsule> hitboxes) {
        out << R"({"actor":{"id":)" << id;
        key("name") << quoted(name);
        key("hitboxes") << '[';
        for (const Capsule& hitbox : hitboxes) {
            out << (&hitbox == hitboxes.begin() ? "" : ",") << R"({"name":)" << quoted(hitbox.name);
            key("capsule") << R"({"radius":)" << hitbox.radius;
            numbers("a", hitbox.a);
            numbers("b", hitbox.b);
            out << "}}";
        }
        out << "]}}\n";
    }

    // For each actor in each snapshot that the server sends.
    void pose(double timeMs, int actor, Vec position, Quat rotation, bool teleported = false) {
        out << R"({"pose":{"timeMs":)" << timeMs;
        key("actor") << actor;
        numbers("position", position);
        numbers("rotation", rotation);
        key("teleported") << teleported << "}}\n";
    }

    // For each shot, with the server's own result: hitActor is -1 if it hit nobody.
    void shot(int shooter, Vec start, Vec end, double viewMs, double receivedMs, double pingMs, int hitActor) {
        out << R"({"shot":{"id":)" << ++shots;
        key("shooter") << shooter;
        numbers("start", start);
        numbers("end", end);
        key("viewMs") << viewMs;
        key("receivedMs") << receivedMs;
        key("pingMs") << pingMs;
        key("verdict") << (hitActor < 0 ? R"({"outcome":"miss")" : R"({"outcome":"hit")");
        if (hitActor >= 0) key("actor") << hitActor;
        out << "}}}" << std::endl;  // Flushed, so that an open inspector shows it at once.
    }

private:
    std::ofstream out;
    long long shots = 0;

    std::ostream& key(const char* name) { return out << ",\"" << name << "\":"; }

    template <std::size_t N>
    void numbers(const char* name, const std::array<double, N>& values) {
        key(name);
        for (std::size_t i = 0; i < N; i++) out << (i == 0 ? '[' : ',') << values[i];
        out << ']';
    }

    static std::string quoted(const std::string& utf8) {
        std::string json = "\"";
        for (char c : utf8) {
            if (c == '"' || c == '\\') json += '\\';
            json += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
        }
        return json + '"';
    }
};
