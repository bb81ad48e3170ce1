-- A failed check is a Lua error, which stops the server and is logged.
local here = minetest.get_modpath("minislots_engine")
local check_definition = dofile(here .. "/definition.lua")
local check_textures = dofile(here .. "/textures.lua")
local cabinet = dofile(here .. "/cabinet.lua")

minislots = {}

function minislots.register_machine(def)
	local mod = minetest.get_current_modname()
	check_definition(def)
	local count = check_textures(def, minetest.get_modpath(mod) .. "/textures/")
	minetest.register_node(":minislots:" .. def.name, {
		description = def.description,
		groups = {cracky = 1, level = 2},
		sounds = default.node_sound_metal_defaults(),
		machine_def = def,
		on_construct = cabinet.on_construct,
		on_receive_fields = function(pos, _, fields) cabinet.receive(pos, def, fields) end,
		on_timer = cabinet.on_timer,
	})
	minetest.log("action", ("[double] %s has a sound definition and %d textures"):format(mod, count))
end
