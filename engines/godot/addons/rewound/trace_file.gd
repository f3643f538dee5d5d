extends RefCounted
## Owns a trace's file and the thread that writes it twenty times a second. The main thread only queues functions that
## make records, so a frame never waits for the disk or for the making of JSON.

const Encoder = preload("encoder.gd")

const BYTES_PER_VALUE := 64
const MAX_WARNINGS := 10
const MAX_ACTORS := 100_000
const SHOTS_REMEMBERED := 4096

## How often this process has started each file.
static var _starts := {}

var _path: String
var _kept_path: String
var _max_backlog_bytes: int
var _settle_ms: int
var _thread := Thread.new()

## Guards the four variables below.
var _mutex := Mutex.new()
var _backlog: Array[Callable] = []
var _backlog_bytes := 0
var _accepting := true
var _warnings := 0

# The rest belong to the file's thread.
var _file: FileAccess
var _room_bytes: int
var _encoder := Encoder.new()
var _declared := {}
## For each shot that is held back: when it is due, and its record.
var _held := {}
var _recent_shots := {}


func _init(path: String, max_file_bytes: int, max_backlog_bytes: int, settle_ms: int) -> void:
	_path = ProjectSettings.globalize_path(path)
	var earlier: int = _starts.get(_path, 0)
	_starts[_path] = earlier + 1
	_kept_path = _path + (".%d" % earlier if earlier else ".previous")
	_room_bytes = max_file_bytes
	_max_backlog_bytes = max_backlog_bytes
	_settle_ms = settle_ms
	if _thread.start(_run) != OK:
		_stop("no thread could be started")


func is_accepting() -> bool:
	_mutex.lock()
	var accepting := _accepting
	_mutex.unlock()
	return accepting


## Queues a function that returns records, and that holds about [param size] values.
func add(size: int, records: Callable) -> void:
	_queue(size, _write_all.bind(records))


## Queues one side's record of a shot. Of several with one [param key], the first counts or else the last.
func add_shot(key: String, size: int, records: Callable, last_counts: bool) -> void:
	_queue(size, _take_shot.bind(key, records, last_counts))


## Only the first few warnings are shown. Either thread may call it.
func warn(text: String) -> void:
	_mutex.lock()
	_warnings += 1
	var shown := _warnings <= MAX_WARNINGS
	_mutex.unlock()
	if shown:
		push_warning("Rewound: " + text)


## Writes what is left, and waits for that.
func close() -> void:
	_stop("")
	if _thread.is_started():
		_thread.wait_to_finish()


func _queue(size: int, job: Callable) -> void:
	_mutex.lock()
	_backlog_bytes += (size + 4) * BYTES_PER_VALUE
	var fits := _backlog_bytes <= _max_backlog_bytes
	if fits and _accepting:
		_backlog.append(job)
	_mutex.unlock()
	if not fits and is_accepting():
		_stop("more than max_backlog_bytes were waiting for the disk")


func _stop(why: String) -> void:
	_mutex.lock()
	_accepting = false
	_mutex.unlock()
	if why:
		push_warning("Rewound: stopped recording %s: %s" % [_path, why])


func _run() -> void:
	_create()
	var last := false
	while not last:
		OS.delay_msec(50)
		_mutex.lock()
		var jobs := _backlog
		_backlog = []
		_backlog_bytes = 0
		last = not _accepting
		_mutex.unlock()
		for job in jobs:
			if _file:
				job.call()
		_release_shots(INF if last else float(Time.get_ticks_msec()))
		if _file:
			_file.flush()
	_file = null


## The earlier trace is kept, so that neither the next map nor a restart after a crash erases it.
func _create() -> void:
	DirAccess.make_dir_recursive_absolute(_path.get_base_dir())
	if FileAccess.file_exists(_path):
		DirAccess.rename_absolute(_path, _kept_path)
	_file = FileAccess.open(_path, FileAccess.WRITE)
	if not _file:
		_stop(error_string(FileAccess.get_open_error()))


func _fail(why: String) -> void:
	_file = null
	_stop(why)


func _take_shot(key: String, records: Callable, last_counts: bool) -> void:
	key += " on the server" if last_counts else " on the client"
	if _held.has(key):
		_held[key][1] = records
	elif not _recent_shots.has(key):
		_recent_shots[key] = true
		if last_counts:
			_held[key] = [Time.get_ticks_msec() + _settle_ms, records]
		else:
			_write_all(records)
	elif last_counts:
		warn("left out a repeat of shot %s, more than settle_ms after the first" % key)
	if _recent_shots.size() > SHOTS_REMEMBERED:
		_recent_shots.erase(_recent_shots.find_key(true))


func _release_shots(now_ms: float) -> void:
	for key: String in _held.keys():
		if _held[key][0] > now_ms:
			break
		_write_all(_held[key][1])
		_held.erase(key)


func _write_all(records: Callable) -> void:
	for record: Array in records.call():
		_write(record[0], record[1])


func _write(kind: String, fields: Dictionary) -> void:
	if not _file or (kind == "actor" and _declared.has(str(fields.get("id")))):
		return
	var line := _encoder.encode(kind, fields)
	if not line and kind == "header":
		_fail("in its header, " + _encoder.fault)
	elif not line:
		warn("left out one %s: %s" % [kind, _encoder.fault])
	elif line.size() > _room_bytes:
		_fail("the file has reached max_file_bytes")
	elif not _file.store_buffer(line):
		_fail("the file cannot be written")
	else:
		_room_bytes -= line.size()
		_declare_actors(kind, fields)


## A pose or the server's shot may name an actor that was never marked. A client's shot declares nobody.
func _declare_actors(kind: String, fields: Dictionary) -> void:
	if kind == "actor":
		_declared[str(fields.id)] = true
		if _declared.size() > MAX_ACTORS:
			_fail("it has 100,000 actors")
	elif kind == "pose":
		_write("actor", {id = fields.actor, hitboxes = []})
	elif fields.has("receivedMs") and fields.get("shooter") != null:
		_write("actor", {id = fields.shooter, hitboxes = []})
