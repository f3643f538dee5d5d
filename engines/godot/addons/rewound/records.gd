extends RefCounted
## Makes records from what the main thread sampled. Each function returns a list of [code][kind, fields][/code]. For the
## file's thread.

const Shapes = preload("shapes.gd")

## Keeps each line of a mesh below the format's limit of 1 MiB.
const CORNERS_PER_RECORD := 6000


static func single(kind: String, fields: Dictionary) -> Array:
	return [[kind, fields]]


## [param samples] are what actor.gd's [code]pose[/code] returned.
static func poses(time_ms: float, samples: Array) -> Array:
	var records := []
	for sample: Array in samples:
		var pose := {timeMs = time_ms, actor = sample[0]}
		records.append(["pose", pose])
		if sample.size() == 1:
			pose.absent = true
			continue
		pose.position = sample[1].origin
		pose.rotation = Shapes.rotation_of(sample[1])
		if sample[2]:
			pose.teleported = true
		# The actor's scale stays in its hitboxes.
		var to_actor := Transform3D(Basis(pose.rotation), pose.position).inverse()
		pose.hitboxes = []
		for i in range(3, sample.size(), 3):
			pose.hitboxes.append(Shapes.solid(sample[i], sample[i + 1], to_actor * sample[i + 2]))
	return records


## A large mesh becomes several records of the same name.
static func mesh(name: String, faces: PackedVector3Array) -> Array:
	var records := []
	for first in range(0, faces.size(), CORNERS_PER_RECORD):
		var indices := {}
		var triangles := []
		for i in range(first, mini(first + CORNERS_PER_RECORD, faces.size()), 3):
			var a: int = indices.get_or_add(faces[i], indices.size())
			var b: int = indices.get_or_add(faces[i + 1], indices.size())
			triangles.append(Vector3i(a, b, indices.get_or_add(faces[i + 2], indices.size())))
		records.append(["obstacle", {name = name, mesh = {vertices = indices.keys(), triangles = triangles}}])
	return records
