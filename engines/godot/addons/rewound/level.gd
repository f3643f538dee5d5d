extends RefCounted
## The static bodies, CSG shapes and grid maps of a world, as they were when it was first looked at. For the main thread.
##
## The trace has a level that never changes and that stops every ray from both sides. Godot's may not be so. Each shot
## therefore says which pieces its ray went through, and how far it got if something else stopped it.

const Actors = preload("actors.gd")
const Records = preload("records.gd")
const Shapes = preload("shapes.gd")
const TraceFile = preload("trace_file.gd")

## Shapes past this budget are left out of the picture. Shots are still judged correctly.
const MAX_TRIANGLES := 250_000
const MAX_BACK_FACES := 16


class Piece:
	var node: Node3D
	var name: String
	var transform: Transform3D
	var bounds: AABB
	var shape_count: int
	## Whether the trace has all of its surface as rays meet it.
	var exact := true
	## For each shape, its size in values and the function that makes its records.
	var jobs := []


var _viewport: Viewport
var _pieces: Dictionary[int, Piece] = {}
var _triangles := 0


## It also marks each [AnimatableBody3D] as cover.
func _init(viewport: Viewport, actors: Actors) -> void:
	_viewport = viewport
	for type: String in ["StaticBody3D", "CSGShape3D", "GridMap"]:
		for node: Node3D in viewport.find_children("*", type, true, false):
			if node.get_world_3d() != viewport.find_world_3d() or actors.find(node):
				continue
			var name := str(viewport.get_path_to(node))
			if node is AnimatableBody3D:
				actors.add(node, {id = name, name = node.name, cover = true})
			else:
				_add(node, name)


func write_to(file: TraceFile) -> void:
	for piece: Piece in _pieces.values():
		for job: Array in piece.jobs:
			file.add(job[0], job[1])


## Whether the trace's level stops a ray exactly where this collider does.
func has_exactly(collider: Object, passed: Array) -> bool:
	var piece: Piece = _pieces.get(collider.get_instance_id()) if collider else null
	return piece != null and piece.exact and _is_unchanged(piece) and piece.name not in passed


## The names of the pieces that a ray may have passed on its way to [param stop], though they would block it in the trace.
func passed_by(query: PhysicsRayQueryParameters3D, stop: Vector3) -> Array:
	var names := []
	var excluded := query.exclude
	for piece: Piece in _pieces.values():
		if piece.bounds.intersects_segment(query.from, stop) == null:
			continue
		var tested: bool = query.collide_with_bodies and _is_unchanged(piece) and piece.node.collision_layer & query.collision_mask
		if not tested or (piece.node is StaticBody3D and piece.node.get_rid() in excluded):
			names.append(piece.name)
	# A ray goes through the back of a face, and out of a shape that it starts in. The same ray backwards meets those.
	var space := _viewport.find_world_3d().direct_space_state if is_instance_valid(_viewport) else null
	var back := PhysicsRayQueryParameters3D.create(stop.move_toward(query.from, 0.001), query.from, query.collision_mask, excluded)
	for i in MAX_BACK_FACES if space and back.from != back.to else 0:
		var hit := space.intersect_ray(back)
		if not hit:
			break
		if _pieces.has(hit.collider_id) and _pieces[hit.collider_id].name not in names:
			names.append(_pieces[hit.collider_id].name)
		excluded.append(hit.rid)
		back.exclude = excluded
	return names


func _is_unchanged(piece: Piece) -> bool:
	if not is_instance_valid(piece.node) or not piece.node.is_inside_tree():
		return false
	return piece.node.global_transform == piece.transform and _shape_count(piece.node) == piece.shape_count


func _add(node: Node3D, name: String) -> void:
	var piece := Piece.new()
	piece.node = node
	piece.name = name
	piece.transform = node.global_transform
	piece.shape_count = _shape_count(node)
	for placed in _shapes_of(node):
		_add_shape(piece, placed[0], piece.transform * placed[1])
	if piece.jobs:
		piece.bounds = piece.bounds.grow(0.01)
		_pieces[node.get_instance_id()] = piece


func _add_shape(piece: Piece, shape: Shape3D, transform: Transform3D) -> void:
	var bounds: AABB
	var primitive := shape is BoxShape3D or shape is SphereShape3D or shape is CapsuleShape3D
	if primitive and Shapes.is_exact(Shapes.size_of(shape), transform):
		bounds = transform * Shapes.bounds_of(Shapes.size_of(shape))
		piece.jobs.append([1, Records.single.bind("obstacle", Shapes.solid(piece.name, Shapes.size_of(shape), transform))])
	else:
		var too_large: bool = shape is HeightMapShape3D and 2 * shape.map_width * shape.map_depth > MAX_TRIANGLES
		var faces := PackedVector3Array() if too_large else transform * Shapes.faces_of(shape)
		if faces.is_empty() or 3 * _triangles + faces.size() > 3 * MAX_TRIANGLES:
			piece.exact = false
			return
		_triangles += roundi(faces.size() / 3.0)
		piece.exact = piece.exact and shape is ConcavePolygonShape3D
		bounds = AABB(faces[0], Vector3.ZERO)
		for corner in faces:
			bounds = bounds.expand(corner)
		piece.jobs.append([faces.size() >> 2, Records.mesh.bind(piece.name, faces)])
	piece.bounds = bounds if piece.jobs.size() == 1 else piece.bounds.merge(bounds)


## A number that changes when a shape is switched off, or a grid map's cell is cleared.
static func _shape_count(node: Node3D) -> int:
	if node is StaticBody3D:
		return _shapes_of(node).size()
	return node.get_used_cells().size() if node.is_class("GridMap") else int(node.use_collision)


## Each enabled shape, with its transform in the node's space.
static func _shapes_of(node: Node3D) -> Array[Array]:
	var shapes: Array[Array] = []
	if node is StaticBody3D:
		for id: int in node.get_shape_owners():
			for i: int in 0 if node.is_shape_owner_disabled(id) else node.shape_owner_get_shape_count(id):
				shapes.append([node.shape_owner_get_shape(id, i), node.shape_owner_get_transform(id)])
	elif node.is_class("GridMap"):
		for cell: Vector3i in node.get_used_cells():
			var item: int = node.get_cell_item(cell)
			var basis: Basis = node.get_cell_item_basis(cell).scaled(Vector3.ONE * node.cell_scale)
			var known: bool = node.mesh_library != null and item in node.mesh_library.get_item_list()
			var pairs: Array = node.mesh_library.get_item_shapes(item) if known else []
			for i in range(0, pairs.size(), 2):
				shapes.append([pairs[i], Transform3D(basis, node.map_to_local(cell)) * pairs[i + 1]])
	elif node.is_root_shape() and node.use_collision:
		shapes.append([node.bake_collision_shape(), Transform3D.IDENTITY])
	return shapes.filter(func(placed: Array) -> bool: return placed[0] != null)
