extends RefCounted
## The actors that a game has marked. For the main thread.
##
## Which of an actor's shapes are hitboxes shows only in the game's rays, so their collision masks are learnt.

const Actor = preload("actor.gd")
const Records = preload("records.gd")
const TraceFile = preload("trace_file.gd")

## Poses from before this time have shapes that the game's rays turned out not to test, or lack some that they do.
var hitboxes_right_from_ms := -INF

var _by_node: Dictionary[int, Actor] = {}
var _undeclared: Array[Actor] = []
## The ids of actors that have been freed since the last poses.
var _gone: Array[String] = []
var _file: TraceFile
## The layers on which any ray has tested areas and bodies.
var _area_layers := 0
var _body_layers := 0


func restart(file: TraceFile) -> void:
	_file = file
	_undeclared = all()
	for actor in _undeclared:
		actor.present = false
	_gone.clear()
	hitboxes_right_from_ms = -INF


func add(node: Node3D, fields: Dictionary) -> void:
	_forget_freed()
	var actor := Actor.new(node, fields)
	actor.set_layers(_area_layers, _body_layers)
	_by_node[node.get_instance_id()] = actor
	if _file and _file.is_accepting():
		_undeclared.append(actor)


## Every actor whose node still exists.
func all() -> Array[Actor]:
	_forget_freed()
	return _by_node.values()


func _forget_freed() -> void:
	for key: int in _by_node.keys():
		if not is_instance_id_valid(key):
			if _by_node[key].present:
				_gone.append(_by_node[key].id)
			_by_node.erase(key)


## The actor that this node is, or is a part of.
func find(node: Object) -> Actor:
	while node is Node:
		if _by_node.has(node.get_instance_id()):
			return _by_node[node.get_instance_id()]
		node = node.get_parent()
	return null


func viewport() -> Viewport:
	for actor in all():
		if actor.node.is_inside_tree():
			return actor.node.get_viewport()
	return null


## Declares new actors. That waits until they are first recorded, as a game often names a node after it is ready.
func declare() -> void:
	var taken := {}
	for actor in all() if _undeclared else []:
		taken[actor.id] = true
	for actor in _undeclared:
		if is_instance_valid(actor.node):
			_file.add(1, Records.single.bind("actor", actor.declaration(taken)))
			taken[actor.id] = true
	_undeclared.clear()


func write_poses(time_ms: float) -> void:
	declare()
	var poses := []
	var size := 0
	for actor in all():
		var pose := actor.pose()
		if pose:
			poses.append(pose)
			size += pose.size()
			_gone.erase(actor.id)
	for id in _gone:
		poses.append([id])
	_gone.clear()
	_file.add(size, Records.poses.bind(time_ms, poses))


func learn_layers(query: PhysicsRayQueryParameters3D, time_ms: float) -> void:
	var areas := _area_layers | (query.collision_mask if query.collide_with_areas else 0)
	var bodies := _body_layers | (query.collision_mask if query.collide_with_bodies else 0)
	if areas == _area_layers and bodies == _body_layers:
		return
	_area_layers = areas
	_body_layers = bodies
	for actor in all():
		if actor.set_layers(areas, bodies) and actor.present and not actor.cover:
			hitboxes_right_from_ms = time_ms + 1
