extends RefCounted
## Turns a record into a line of JSON, unless it has a value that would make Rewound refuse the whole file. Vectors and
## rotations get six decimals. For the file's thread.

const MAX_LINE_BYTES := 1 << 20
const MAX_DEPTH := 16
const REQUIRED := {actor = ["id", "hitboxes"], pose = ["timeMs", "actor"], shot = ["id"]}
const NOT_NEGATIVE: Array[String] = [
	"radius", "blockedAt", "pingMs", "interpolationMs", "maxRewindMs", "snapshotMs", "unitsPerMeter"
]
const TIMES: Array[String] = [
	"timeMs", "receivedMs", "viewMs", "viewFromMs", "viewToMs", "firedMs", "newestMs", "snapshotOriginMs"
]

## Why the last record was refused.
var fault := ""

## Godot's JSON leaves these unescaped, or escapes them wrongly.
var _control := RegEx.create_from_string("[\\x01-\\x07\\x0b\\x0e-\\x1f]")


## Returns nothing if the record is refused.
func encode(kind: String, fields: Dictionary) -> PackedByteArray:
	fault = ""
	var plain: Dictionary = _plain(kind, fields, 0)
	for name: String in REQUIRED.get(kind, []):
		_require(plain.has(name), name, "is missing")
	for name in TIMES + NOT_NEGATIVE:
		if plain.has(name) and _require(plain[name] is float or plain[name] is int, name, "is not a number"):
			_require(name in TIMES or plain[name] >= 0, name, "is negative")
	if not fault and (plain.has("viewFromMs") or plain.has("viewToMs")):
		var view: float = plain.get("viewMs", NAN)
		_require(plain.get("viewFromMs", NAN) <= view and view <= plain.get("viewToMs", NAN), "viewMs", "is not between viewFromMs and viewToMs")
	var json := JSON.stringify({kind: plain}, "", false) + "\n"
	var line := json.to_utf8_buffer()
	_require(line.size() <= MAX_LINE_BYTES, "the record", "is over 1 MiB")
	return PackedByteArray() if fault else line


func _require(holds: bool, name: Variant, otherwise: String) -> bool:
	if not holds and not fault:
		fault = "%s %s" % [name, otherwise]
	return holds


func _plain(name: Variant, value: Variant, depth: int) -> Variant:
	match typeof(value):
		TYPE_VECTOR3:
			var v: Vector3 = value
			if not v.length_squared() < 1e36:
				return _refuse_number(name)
			return [roundf(v.x * 1e6) / 1e6, roundf(v.y * 1e6) / 1e6, roundf(v.z * 1e6) / 1e6]
		TYPE_DICTIONARY:
			var fields := {}
			for key: Variant in value if _require(depth < MAX_DEPTH, name, "is nested too deeply") else {}:
				if typeof(value[key]) != TYPE_NIL:
					fields[key] = _plain(key, value[key], depth + 1)
			return fields
		TYPE_FLOAT:
			if not absf(value) <= 1e18:
				return _refuse_number(name)
			return roundf(value * 1e6) / 1e6 if name is StringName and name == &"radius" else value
		TYPE_QUATERNION:
			var q: Quaternion = value
			if not _require(q.is_finite() and q.length_squared() > 1e-6, name, "is no rotation"):
				return null
			return [roundf(q.x * 1e6) / 1e6, roundf(q.y * 1e6) / 1e6, roundf(q.z * 1e6) / 1e6, roundf(q.w * 1e6) / 1e6]
		TYPE_VECTOR3I:
			return [value.x, value.y, value.z]
		TYPE_INT, TYPE_BOOL, TYPE_NIL:
			return value
		TYPE_OBJECT:
			_require(false, name, "is an object")
			return null
	if typeof(value) < TYPE_ARRAY:
		return _control.sub(str(value), " ", true)
	var elements := []
	for element: Variant in value if _require(depth < MAX_DEPTH, name, "is nested too deeply") else []:
		elements.append(_plain(name, element, depth + 1))
	return elements


func _refuse_number(name: Variant) -> Variant:
	_require(false, name, "is not a finite number within 1e18")
	return null
