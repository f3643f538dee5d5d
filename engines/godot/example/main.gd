extends Node
## Plays a match between bots. A server and a client run in one process, each with its own world, and talk over ENet.
## The window shows the client's view. docs/engines.md lists the options.

const Client = preload("client.gd")
const Server = preload("server.gd")

var _options := {out = "user://", fault = "none", shots = "600", level = ""}


func _ready() -> void:
	for argument in OS.get_cmdline_user_args():
		var key := argument.trim_prefix("--").get_slice("=", 0)
		if not _options.has(key) or not argument.contains("="):
			_refuse("%s is none of --out=, --fault=, --shots= and --level=" % argument)
			return
		_options[key] = argument.substr(argument.find("=") + 1)
	var fault: int = Server.Fault.get(_options.fault.to_upper().replace("-", "_"), -1)
	if fault < 0:
		_refuse("The faults are " + ", ".join(Server.Fault.keys()).to_lower().replace("_", "-"))
	elif _options.level and not FileAccess.file_exists(_options.level):
		_refuse("There is no file " + _options.level)
	else:
		_play(fault)


func _play(fault: Server.Fault) -> void:
	var server_peer := ENetMultiplayerPeer.new()
	server_peer.set_bind_ip("127.0.0.1")
	server_peer.create_server(0)
	var client_peer := ENetMultiplayerPeer.new()
	client_peer.create_client("127.0.0.1", server_peer.host.get_local_port())

	var server := Server.new(_options.level, _options.out.path_join("server.jsonl"))
	server.fault = fault
	var client := Client.new(_options.level, _options.out.path_join("client.jsonl"))
	client.shots_left = _options.shots.to_int()
	client.finished.connect(get_tree().quit)
	_host(server, server_peer).hide()
	_host(client, client_peer)


## Gives one side a world and a multiplayer API of its own, as a process of its own would have.
func _host(side: Node, peer: MultiplayerPeer) -> Control:
	var screen := SubViewportContainer.new()
	screen.stretch = true
	screen.set_anchors_preset(Control.PRESET_FULL_RECT)
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	screen.add_child(viewport)
	add_child(screen)
	var api := SceneMultiplayer.new()
	get_tree().set_multiplayer(api, viewport.get_path())
	api.multiplayer_peer = peer
	viewport.add_child(side)
	return screen


func _refuse(why: String) -> void:
	printerr(why)
	get_tree().quit(2)
