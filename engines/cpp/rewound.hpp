// Records a Rewound trace from a game's server or client. C++17, with no dependencies, exceptions or RTTI.
// The fields are those of the trace format, under the same names: see docs/traces.md and docs/engines.md.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>

namespace rewound {

struct Vec {
    double x = 0, y = 0, z = 0;
};

struct Quat {
    double x = 0, y = 0, z = 0, w = 1;
};

// A sphere, capsule or box. Make one with the three functions below.
struct Shape {
    enum class Kind { Sphere, Capsule, Box } kind = Kind::Sphere;
    Vec a;  // The centre, or a capsule's first end.
    Vec b;  // A capsule's second end, or a box's half size.
    double radius = 0;
    Quat rotation;
};

inline Shape sphere(Vec center, double radius) { return {Shape::Kind::Sphere, center, {}, radius, {}}; }
// `a` and `b` are the centres of the two caps.
inline Shape capsule(Vec a, Vec b, double radius) { return {Shape::Kind::Capsule, a, b, radius, {}}; }
inline Shape box(Vec center, Vec halfSize, Quat rotation = {}) { return {Shape::Kind::Box, center, halfSize, 0, rotation}; }

// The shape turned about the origin by a unit quaternion, and then moved.
inline Shape placed(Shape shape, Vec position, Quat q) {
    auto place = [&](Vec v) {
        Vec t{2 * (q.y * v.z - q.z * v.y), 2 * (q.z * v.x - q.x * v.z), 2 * (q.x * v.y - q.y * v.x)};
        return Vec{position.x + v.x + q.w * t.x + q.y * t.z - q.z * t.y, position.y + v.y + q.w * t.y + q.z * t.x - q.x * t.z,
                   position.z + v.z + q.w * t.z + q.x * t.y - q.y * t.x};
    };
    shape.a = place(shape.a);
    if (shape.kind == Shape::Kind::Capsule) shape.b = place(shape.b);
    const Quat r = shape.rotation;
    shape.rotation = {q.w * r.x + q.x * r.w + q.y * r.z - q.z * r.y, q.w * r.y - q.x * r.z + q.y * r.w + q.z * r.x,
                      q.w * r.z + q.x * r.y - q.y * r.x + q.z * r.w, q.w * r.w - q.x * r.x - q.y * r.y - q.z * r.z};
    return shape;
}

// An id or a name: UTF-8 text, or an integer. An empty one is left out of the trace.
struct Label {
    std::string text;
    Label() = default;
    Label(const char* utf8) : text(utf8 ? utf8 : "") {}
    Label(std::string utf8) : text(std::move(utf8)) {}
    template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
    Label(Integer number) : text(std::to_string(number)) {}
};

// One of the game's own fields, which the inspector shows and searches.
struct Field {
    std::string name;
    std::variant<std::string, double, bool> value;
    Field(std::string key, std::string text) : name(std::move(key)), value(std::move(text)) {}
    Field(std::string key, const char* text) : Field(std::move(key), Label(text).text) {}
    Field(std::string key, bool flag) : name(std::move(key)), value(flag) {}
    template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
    Field(std::string key, Number number) : name(std::move(key)), value(static_cast<double>(number)) {}
};

struct Header {
    enum class Teammates { Hit, Pass, Block };
    Label game, match;
    bool zUp = false, leftHanded = false;
    double unitsPerMeter = 1;
    std::optional<double> maxRewindMs, interpolationMs, snapshotMs, snapshotOriginMs;
    std::optional<Teammates> teammates;
    std::vector<Field> fields;
};

// Either triangles, or a `file` in or under the trace's folder.
struct Mesh {
    std::vector<Vec> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    Label file;
    std::optional<Vec> position, scale;
    std::optional<Quat> rotation;
};

struct Hitbox {
    Label name;
    Shape shape;
};

struct Actor {
    Label id, name, team;
    bool cover = false;
    std::vector<Hitbox> hitboxes;  // In the actor's own space.
    std::vector<Field> fields;
};

struct Pose {
    double timeMs = 0;
    Label actor;
    Vec position;
    std::optional<Quat> rotation;
    std::optional<Vec> scale;
    bool teleported = false, absent = false;
    std::vector<Hitbox> hitboxes;  // In the actor's own space. If there are any, they replace the actor's.
    std::vector<Field> fields;
};

// The hitboxes that one side drew or tested for a shot, in world space.
struct Scene {
    std::vector<std::pair<Label, Hitbox>> hitboxes;

    void add(const Label& actor, const std::vector<Hitbox>& local, Vec position = {}, Quat rotation = {}) {
        for (const Hitbox& hitbox : local) hitboxes.push_back({actor, {hitbox.name, placed(hitbox.shape, position, rotation)}});
    }
};

struct Hit {
    Label actor, hitbox;
};

// A client's claim, or a server's verdict. The default is a miss.
struct Result {
    enum class Outcome { Miss, Hit, Blocked, Rejected } outcome = Outcome::Miss;
    std::vector<Hit> hits;  // In order, for a bullet that goes through.
    Label reason;
};

inline Result miss() { return {}; }
inline Result hit(Label actor, Label hitbox = {}) { return {Result::Outcome::Hit, {{std::move(actor), std::move(hitbox)}}, {}}; }
inline Result blocked() { return {Result::Outcome::Blocked, {}, {}}; }
inline Result rejected(Label reason) { return {Result::Outcome::Rejected, {}, std::move(reason)}; }

struct PathPoint {
    Vec position;
    double viewMs = 0;
};

// What one side knows of a shot. The client and the server give it the same `id` and `shooter`.
struct Shot {
    Label id, shooter, weapon, group;
    std::optional<Vec> start, end;
    std::vector<PathPoint> path;
    std::optional<double> receivedMs, viewMs, viewFromMs, viewToMs, firedMs, newestMs, pingMs, interpolationMs;
    std::optional<double> radius, blockedAt;
    std::vector<Label> ignore;
    bool judge = true;
    std::optional<Result> claimed, verdict;
    std::optional<Scene> seen, rewound;
    std::vector<Field> fields;
};

struct Options {
    // Recording stops before the file grows past this.
    std::uint64_t maxFileBytes = std::uint64_t{2} << 30;
    // Recording stops when more than this waits for the disk. A trace with a gap would blame the game for the gap.
    std::size_t maxBacklogBytes = std::size_t{64} << 20;
    // Hears why recording stopped, and of the first few records that were left out. Either thread may call it.
    std::function<void(const std::string&)> log = [](const std::string& text) { std::fprintf(stderr, "%s\n", text.c_str()); };
};

namespace detail {

// JSON text whose numbers are not formatted yet. Formatting is most of a record's cost, so the file's thread does it.
struct Draft {
    static constexpr char Placeholder = '\x01';  // Escaped JSON never holds this byte.
    static constexpr std::size_t MaxNumberBytes = 27;
    std::string text;
    std::vector<double> numbers;

    std::size_t bytes() const { return text.size() + numbers.size() * sizeof(double); }

    void clear() {
        text.clear();
        numbers.clear();
    }

    // Numbers get six decimals, without trailing zeros.
    void format(std::string& out) const {
        auto next = numbers.begin();
        for (char c : text) {
            if (c != Placeholder) {
                out += c;
                continue;
            }
            char digits[MaxNumberBytes];
            char* end = std::to_chars(digits, digits + sizeof digits, *next++, std::chars_format::fixed, 6).ptr;
            while (end[-1] == '0') end--;
            out.append(digits, end[-1] == '.' ? end - 1 : end);
        }
    }
};

// Drafts one line of JSON, and notes the first value that Rewound would refuse.
class Line {
public:
    Draft draft;
    std::string fault;

    void begin(std::string_view record) {
        draft.clear();
        fault.clear();
        draft.text += '{';
        open(record, '{');
    }

    void end() {
        draft.text += "}}\n";
        require(draft.text.size() + draft.numbers.size() * Draft::MaxNumberBytes <= 1 << 20, "the record", "may exceed 1 MiB");
    }

    void require(bool holds, std::string_view name, const char* otherwise) {
        if (!holds && fault.empty()) fault.append(name).append(" ").append(otherwise);
    }

    // An empty name, here and below, makes an element of a list.
    void open(std::string_view name, char bracket) {
        key(name);
        draft.text += bracket;
    }

    void close(char bracket) { draft.text += bracket; }

    void literal(std::string_view name, std::string_view json) {
        key(name);
        draft.text += json;
    }

    void flag(std::string_view name, bool set) {
        if (set) literal(name, "true");
    }

    void put(std::string_view name, const Label& label) {
        if (label.text.empty()) return;
        key(name);
        quote(label.text);
    }

    void put(std::string_view name, double number) { numbers(name, "\x01", {number}); }
    void put(std::string_view name, Vec v) { numbers(name, "[\x01,\x01,\x01]", {v.x, v.y, v.z}); }

    void put(std::string_view name, Quat q) {
        require(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w > 1e-6, name, "is no rotation");
        numbers(name, "[\x01,\x01,\x01,\x01]", {q.x, q.y, q.z, q.w});
    }

    template <class T>
    void put(std::string_view name, const std::optional<T>& value) {
        if (value) put(name, *value);
    }

    void required(std::string_view name, const Label& label) {
        require(!label.text.empty(), name, "is empty");
        put(name, label);
    }

    void notNegative(std::string_view name, std::optional<double> number) {
        put(name, number);
        require(number.value_or(0) >= 0, name, "is negative");
    }

    void fields(const std::vector<Field>& own) {
        for (const Field& field : own) {
            draft.text += ',';
            quote(field.name);
            draft.text += ':';
            if (auto text = std::get_if<std::string>(&field.value)) quote(*text);
            if (auto set = std::get_if<bool>(&field.value)) draft.text += *set ? "true" : "false";
            if (auto number = std::get_if<double>(&field.value)) {
                char digits[32];
                if (std::isfinite(*number)) draft.text.append(digits, std::to_chars(digits, digits + sizeof digits, *number).ptr);
                else draft.text += "null";
            }
        }
    }

private:
    void key(std::string_view name) {
        if (char last = draft.text.back(); last != '{' && last != '[') draft.text += ',';
        if (name.empty()) return;
        draft.text += '"';
        draft.text += name;
        draft.text += "\":";
    }

    void numbers(std::string_view name, std::string_view placeholders, std::initializer_list<double> values) {
        literal(name, placeholders);
        for (double value : values) {
            require(std::abs(value) <= 1e18, name, "is not a finite number within 1e18");
            draft.numbers.push_back(value);
        }
    }

    // Control characters are escaped. So is a byte that is not UTF-8, which then reads as Latin-1.
    void quote(std::string_view text) {
        draft.text += '"';
        for (std::size_t i = 0; i < text.size();) {
            const auto byte = static_cast<unsigned char>(text[i]);
            if (byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\') {
                draft.text += text[i++];
            } else if (std::size_t length = multibyteLength(text.substr(i))) {
                draft.text += text.substr(i, length);
                i += length;
            } else {
                char escape[7];
                std::snprintf(escape, sizeof escape, "\\u%04x", byte);
                draft.text += escape;
                i++;
            }
        }
        draft.text += '"';
    }

    // The length of the UTF-8 sequence of two to four bytes that starts the text, or 0.
    static std::size_t multibyteLength(std::string_view text) {
        const auto lead = static_cast<unsigned char>(text[0]);
        const std::size_t length = lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        if (length == 0 || length > text.size()) return 0;
        std::uint32_t point = lead & (0x7Fu >> length);
        for (std::size_t i = 1; i < length; i++) {
            if ((text[i] & 0xC0) != 0x80) return 0;
            point = point << 6 | static_cast<std::uint32_t>(text[i] & 0x3F);
        }
        const bool overlong = point < (length == 2 ? 0x80u : length == 3 ? 0x800u : 0x10000u);
        return overlong || point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF) ? 0 : length;
    }
};

// Owns the file and the thread that writes it ten times a second. The game's thread only appends to memory.
class File {
public:
    File(std::string utf8Path, Options given) : path(std::move(utf8Path)), options(std::move(given)), writer([this] { run(); }) {}
    ~File() { close(); }

    bool accepting() const { return !stopped; }

    void log(const std::string& text) const {
        if (options.log) options.log("Rewound: " + text);
    }

    void append(const Draft& line) {
        {
            std::lock_guard<std::mutex> lock(mutex);
            if (stopped) return;
            if (backlog.bytes() + line.bytes() <= options.maxBacklogBytes) {
                backlog.text += line.text;
                backlog.numbers.insert(backlog.numbers.end(), line.numbers.begin(), line.numbers.end());
                return;
            }
        }
        stop("more than maxBacklogBytes were waiting for the disk");
    }

    void stop(const char* why) {
        stopped = true;
        if (!reported.exchange(true)) log("stopped recording " + path + ": " + why);
    }

    void close() {
        {
            std::lock_guard<std::mutex> lock(mutex);
            stopped = true;
        }
        closing.notify_one();
        if (writer.joinable()) writer.join();
    }

private:
    void run() {
        std::ofstream out = create();
        if (!out) return stop("the file cannot be created");
        Draft batch;
        std::string text;
        std::uint64_t fileBytes = 0;
        for (bool last = false; !last; batch.clear(), text.clear()) {
            {
                std::unique_lock<std::mutex> lock(mutex);
                last = closing.wait_for(lock, std::chrono::milliseconds(100), [this] { return stopped.load(); });
                std::swap(batch, backlog);
            }
            batch.format(text);
            const bool full = text.size() > options.maxFileBytes - fileBytes;
            if (full) text.resize(std::string_view(text).substr(0, options.maxFileBytes - fileBytes).rfind('\n') + 1);
            fileBytes += text.size();
            if (!out.write(text.data(), static_cast<std::streamsize>(text.size())).flush()) return stop("the file cannot be written");
            if (full) return stop("the file has reached maxFileBytes");
        }
    }

    // The last run's trace is kept as PATH.previous, so that a server that restarts after a crash does not erase it.
    // This run's earlier traces are kept as PATH.1, PATH.2 and so on.
    std::string suffixToKeep() const {
        static std::mutex guard;
        static std::unordered_map<std::string, int> starts;
        const std::lock_guard<std::mutex> lock(guard);
        const int earlier = starts[path]++;
        return earlier == 0 ? ".previous" : "." + std::to_string(earlier);
    }

    std::ofstream create() const {
        namespace fs = std::filesystem;
#ifdef __cpp_lib_char8_t
        const fs::path file(std::u8string(path.begin(), path.end()));
#else
        const fs::path file = fs::u8path(path);
#endif
        std::error_code ignored;
        fs::create_directories(file.parent_path(), ignored);
        if (fs::is_regular_file(fs::symlink_status(file, ignored))) fs::rename(file, fs::path(file) += keptSuffix, ignored);
        return std::ofstream(file, std::ios::binary);
    }

    const std::string path;
    const std::string keptSuffix = suffixToKeep();
    const Options options;
    std::mutex mutex;
    std::condition_variable closing;
    Draft backlog;
    std::atomic<bool> stopped{false}, reported{false};
    std::thread writer;  // Last, because it starts at once and uses the members above.
};

}  // namespace detail

// Call it from one thread at a time. Only `close` and the destructor wait for the disk. A record that Rewound would
// refuse, such as one with a NaN, is left out and logged, so that the rest of the trace stays readable.
class Recorder {
public:
    explicit Recorder(std::string utf8Path, const Header& header = {}, Options options = {})
        : file(std::move(utf8Path), std::move(options)) {
        static constexpr const char* Teammates[] = {"hit", "pass", "block"};
        const bool written = record("header", [&] {
            line.literal("version", "1");
            line.put("game", header.game);
            line.put("match", header.match);
            line.put("up", Label(header.zUp ? "Z" : "Y"));
            line.flag("leftHanded", header.leftHanded);
            line.put("unitsPerMeter", header.unitsPerMeter);
            line.require(header.unitsPerMeter >= 1e-6, "unitsPerMeter", "is not above 0");
            line.notNegative("maxRewindMs", header.maxRewindMs);
            line.notNegative("interpolationMs", header.interpolationMs);
            line.notNegative("snapshotMs", header.snapshotMs);
            line.put("snapshotOriginMs", header.snapshotOriginMs);
            if (header.teammates) line.put("teammates", Label(Teammates[static_cast<int>(*header.teammates)]));
            line.fields(header.fields);
        });
        if (!written) file.stop("it has no header");
    }

    // False once the recorder is closed, or has stopped for a reason that it logged.
    bool recording() const { return file.accepting(); }

    // How many records were left out as invalid.
    std::uint64_t skipped() const { return skippedRecords; }

    // Writes what is left, and waits for that.
    void close() { file.close(); }

    void obstacle(const Label& name, const Shape& shape) {
        record("obstacle", [&] {
            line.put("name", name);
            put(shape);
        });
    }

    // A large mesh becomes several records of the same name, to stay below the format's limit on a line.
    void obstacle(const Label& name, const Mesh& mesh) {
        std::size_t first = 0;
        do {
            const std::size_t last = (std::min)(first + TrianglesPerRecord, mesh.triangles.size());
            record("obstacle", [&] {
                line.put("name", name);
                line.open("mesh", '{');
                if (mesh.file.text.empty()) putTriangles(mesh, first, last);
                line.put("file", mesh.file);
                line.put("position", mesh.position);
                line.put("rotation", mesh.rotation);
                line.put("scale", mesh.scale);
                line.close('}');
            });
            first = last;
        } while (first < mesh.triangles.size());
    }

    // Only the first declaration of an id counts; hitboxes that change belong in poses. An actor that a pose or the
    // server's shot names before this call is declared then, with no hitboxes of its own.
    void actor(const Actor& actor) {
        if (declared.count(actor.id.text)) return;
        if (declared.size() == MaxActors) return file.stop("it has 100,000 actors");
        const bool written = record("actor", [&] {
            line.required("id", actor.id);
            line.put("name", actor.name);
            line.put("team", actor.team);
            line.flag("cover", actor.cover);
            put(actor.hitboxes);
            line.fields(actor.fields);
        });
        if (written) declared.insert(actor.id.text);
    }

    // On the server, for each actor in each snapshot.
    void pose(const Pose& pose) {
        declare(pose.actor);
        record("pose", [&] {
            line.put("timeMs", pose.timeMs);
            line.required("actor", pose.actor);
            line.flag("absent", pose.absent);
            if (!pose.absent) line.put("position", pose.position);
            line.put("rotation", pose.rotation);
            line.put("scale", pose.scale);
            line.flag("teleported", pose.teleported);
            if (!pose.hitboxes.empty()) put(pose.hitboxes);
            line.fields(pose.fields);
        });
    }

    // Once for each shot on each side.
    void shot(const Shot& shot) {
        if (shot.receivedMs) {
            declare(shot.shooter);
            declareHit(shot.claimed);
            declareHit(shot.verdict);
        }
        record("shot", [&] {
            line.required("id", shot.id);
            line.put("shooter", shot.shooter);
            line.put("weapon", shot.weapon);
            line.put("group", shot.group);
            putRay(shot);
            putTimes(shot);
            if (!shot.judge) line.literal("judge", "false");
            if (shot.claimed) put("claimed", *shot.claimed);
            if (shot.verdict) put("verdict", *shot.verdict);
            if (shot.seen) put("seen", *shot.seen, shot);
            if (shot.rewound) put("rewound", *shot.rewound, shot);
            line.fields(shot.fields);
        });
    }

private:
    static constexpr std::size_t TrianglesPerRecord = 2000, MaxActors = 100000, MaxSkipsLogged = 10;

    template <class Body>
    bool record(std::string_view kind, Body body) {
        if (!file.accepting()) return false;
        line.begin(kind);
        body();
        line.end();
        if (line.fault.empty()) file.append(line.draft);
        else if (++skippedRecords <= MaxSkipsLogged) file.log("left out one " + std::string(kind) + ": " + line.fault);
        return line.fault.empty();
    }

    void declare(const Label& id) {
        if (id.text.empty() || declared.count(id.text)) return;
        Actor bare;
        bare.id = id;
        actor(bare);
    }

    void declareHit(const std::optional<Result>& result) {
        if (!result) return;
        for (const Hit& one : result->hits) declare(one.actor);
    }

    template <class Items, class Each>
    void objects(std::string_view name, const Items& items, Each each) {
        line.open(name, '[');
        for (const auto& item : items) {
            line.open("", '{');
            each(item);
            line.close('}');
        }
        line.close(']');
    }

    void put(const Shape& shape) {
        if (shape.kind == Shape::Kind::Capsule) {
            line.open("capsule", '{');
            line.put("a", shape.a);
            line.put("b", shape.b);
        } else {
            line.open(shape.kind == Shape::Kind::Box ? "box" : "sphere", '{');
            line.put("center", shape.a);
        }
        if (shape.kind == Shape::Kind::Box) {
            line.put("halfSize", Vec{std::abs(shape.b.x), std::abs(shape.b.y), std::abs(shape.b.z)});
            line.put("rotation", shape.rotation);
        } else {
            line.notNegative("radius", shape.radius);
        }
        line.close('}');
    }

    void put(const Hitbox& hitbox) {
        line.required("name", hitbox.name);
        put(hitbox.shape);
    }

    void put(const std::vector<Hitbox>& hitboxes) {
        objects("hitboxes", hitboxes, [&](const Hitbox& hitbox) { put(hitbox); });
    }

    // Writes a range of triangles with only the vertices that they use, numbered afresh.
    void putTriangles(const Mesh& mesh, std::size_t first, std::size_t last) {
        line.require(first < last, "the mesh", "has neither triangles nor a file");
        std::unordered_map<std::uint32_t, std::size_t> renumbered;
        line.open("vertices", '[');
        for (std::size_t i = first; i < last; i++) {
            for (std::uint32_t index : mesh.triangles[i]) {
                if (index >= mesh.vertices.size()) return line.require(false, "triangles", "names a vertex that is not there");
                if (renumbered.emplace(index, renumbered.size()).second) line.put("", mesh.vertices[index]);
            }
        }
        line.close(']');
        line.open("triangles", '[');
        for (std::size_t i = first; i < last; i++) {
            line.open("", '[');
            for (std::uint32_t index : mesh.triangles[i]) line.literal("", std::to_string(renumbered[index]));
            line.close(']');
        }
        line.close(']');
    }

    void putRay(const Shot& shot) {
        line.require(shot.start.has_value() == shot.end.has_value(), "start", "and end go together");
        line.put("start", shot.start);
        line.put("end", shot.end);
        if (!shot.path.empty()) {
            line.require(shot.path.size() > 1, "path", "has only one point");
            objects("path", shot.path, [&](const PathPoint& point) {
                line.put("position", point.position);
                line.put("viewMs", point.viewMs);
            });
        }
        line.notNegative("radius", shot.radius);
        line.notNegative("blockedAt", shot.blockedAt);
        if (shot.ignore.empty()) return;
        line.open("ignore", '[');
        for (const Label& name : shot.ignore) line.put("", name);
        line.close(']');
    }

    void putTimes(const Shot& shot) {
        line.put("receivedMs", shot.receivedMs);
        line.put("viewMs", shot.viewMs);
        line.put("viewFromMs", shot.viewFromMs);
        line.put("viewToMs", shot.viewToMs);
        if (shot.viewFromMs || shot.viewToMs) {
            const bool between = shot.viewFromMs && *shot.viewFromMs <= shot.viewMs && shot.viewMs <= shot.viewToMs;
            line.require(between, "viewMs", "is not between viewFromMs and viewToMs");
        }
        line.put("firedMs", shot.firedMs);
        line.put("newestMs", shot.newestMs);
        line.notNegative("pingMs", shot.pingMs);
        line.notNegative("interpolationMs", shot.interpolationMs);
    }

    void put(std::string_view name, const Result& result) {
        static constexpr const char* Outcomes[] = {"miss", "hit", "blocked", "rejected"};
        auto putHit = [&](const Hit& one) {
            line.required("actor", one.actor);
            line.put("hitbox", one.hitbox);
        };
        line.require((result.outcome == Result::Outcome::Hit) != result.hits.empty(), name, "has an outcome that contradicts its hits");
        line.open(name, '{');
        if (name == "verdict") {
            line.put("outcome", Label(Outcomes[static_cast<int>(result.outcome)]));
            line.put("reason", result.reason);
        }
        if (!result.hits.empty()) putHit(result.hits.front());
        if (result.hits.size() > 1) objects("more", std::vector<Hit>(result.hits.begin() + 1, result.hits.end()), putHit);
        line.close('}');
    }

    void put(std::string_view name, const Scene& scene, const Shot& shot) {
        line.require(shot.start.has_value(), name, "needs the shot's start and end");
        line.open(name, '{');
        objects("hitboxes", scene.hitboxes, [&](const std::pair<Label, Hitbox>& entry) {
            line.required("actor", entry.first);
            put(entry.second);
        });
        line.close('}');
    }

    detail::Line line;
    std::unordered_set<std::string> declared;
    std::uint64_t skippedRecords = 0;
    detail::File file;
};

}  // namespace rewound
