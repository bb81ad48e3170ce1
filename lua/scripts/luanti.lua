-- The globals that a mod finds in Luanti. Whatever is not given here is an unknown.
local use = ...
local globals, doubts, unknown = use("globals"), use("doubts"), use("unknown")
local files, chance, stores = use("files"), use("chance"), use("stores")

-- `deferred` is what the mod has asked to have called as the server starts.
local luanti = {deferred = {}}

local function nothing() end

local core = {
	settings = stores.settings, is_yes = stores.is_yes, get_mod_storage = stores.get_mod_storage,
	serialize = stores.serialize, deserialize = stores.deserialize, parse_json = stores.parse_json,
	get_dir_list = files.get_dir_list, get_us_time = chance.get_us_time, log = nothing, debug = nothing,
}
function core.setting_get(key) return stores.settings:get(key) end
function core.setting_getbool(key) return stores.settings:get_bool(key) end
function core.get_current_modname() return files.mod_name end
function core.get_worldpath() return files.world_path end
function core.get_version() return unknown.complete("core.get_version()", {project = "Luanti", string = "5.10.0"}) end
function core.global_exists(name) return rawget(globals, name) ~= nil end
function core.is_nan(number) return number ~= number end
function core.register_on_mods_loaded(callback) table.insert(luanti.deferred, callback) end

function core.after(seconds, callback, ...)
	local arguments, count = {...}, select("#", ...)
	if seconds == 0 then table.insert(luanti.deferred, function() callback(unpack(arguments, 1, count)) end) end
	return {cancel = function() callback = nothing end}
end

-- Other mods

local paths = {[files.mod_name] = files.mod_path}

function core.get_modpath(name)
	return paths[name] or doubts.unset('core.get_modpath("' .. tostring(name) .. '")', "/mods/other")
end

-- Items

core.registered_items = unknown.complete("core.registered_items", {})
core.registered_nodes = unknown.complete("core.registered_nodes", {})

function core.register_node(name, node)
	if type(name) ~= "string" then return end
	name = string.gsub(name, "^:", "")
	local members = {}
	for key, value in next, node do members[key] = value end
	core.registered_nodes[name] = unknown.complete('core.registered_nodes["' .. name .. '"]', members)
	core.registered_items[name] = core.registered_nodes[name]
end

function globals.ItemStack(item)
	local name, count = "", 1
	if type(item) == "string" then name, count = string.match(item, "^([%w_:]+) ?(%d*)$") end
	if type(item) ~= "string" or not name then return unknown.value("ItemStack()") end
	count = tonumber(count) or 1
	return unknown.complete("ItemStack()", {
		get_name = function() return count > 0 and name or "" end,
		get_count = function() return count end,
		set_count = function(_, new_count) count = new_count return count > 0 end,
		is_empty = function() return count == 0 end,
	})
end

-- Text. It comes out as an English player reads it, without Luanti's marks for colours and translation.

function core.translate(_, text, ...)
	if unknown.name_of(text) then return text end
	local values = {...}
	return (string.gsub(text, "@(.)", function(mark)
		return mark == "n" and "\n" or tonumber(mark) and tostring(values[tonumber(mark)]) or mark
	end))
end

function core.get_translator(domain)
	local function translate(text, ...) return core.translate(domain, text, ...) end
	return translate, function(one, many, count, ...) return translate(count == 1 and one or many, ...) end
end

function core.colorize(_, text) return tostring(text) end
function core.strip_colors(text) return text end
function core.get_color_escape_sequence() return "" end

function core.formspec_escape(text)
	if not text or unknown.name_of(text) then return text end
	return (string.gsub(text, "[][\\;,]", "\\%0"))
end

-- The globals

globals.core = unknown.complete("core", core)
globals.minetest, globals.vector, globals.Settings = core, use("vector"), stores.Settings
globals.print, globals.DIR_DELIM, globals.INIT = nothing, "/", "game"
globals.dump, globals.dump2 = unknown.effect("dump"), unknown.effect("dump2")
globals.jit = unknown.complete("jit", {on = nothing, off = nothing, flush = nothing})

function globals.debug.getinfo(subject, wanted)
	local frame = debug.getinfo(type(subject) == "number" and subject + 1 or subject, wanted or "flnSu")
	if frame and frame.source then frame.source = string.gsub(frame.source, "^@", "@" .. files.mod_path .. "/") end
	return frame
end

for name in string.gmatch("AreaStore PerlinNoise PerlinNoiseMap Raycast SecureRandom ValueNoise ValueNoiseMap "
	.. "VoxelArea VoxelManip", "%S+") do
	globals[name] = unknown.quiet(name)
end

for _, name in ipairs({"minislots_engine", "default", "currency", unpack(files.dependencies)}) do
	paths[name] = paths[name] or "/mods/" .. name
	if globals[name] == nil then globals[name] = unknown.quiet(name) end
end

local function bar(library, prefix, members)
	for member in string.gmatch(members, "%S+") do
		library[member] = function() error("an imported mod may not use " .. prefix .. member, 2) end
	end
end
bar(globals, "", "module require")
bar(globals.io, "io.", "input output popen read tmpfile")
bar(globals.os, "os.", "execute exit getenv remove rename setlocale tmpname")
bar(globals.debug, "debug.", "debug gethook getlocal getregistry getupvalue sethook setmetatable setupvalue")
bar(globals.string, "string.", "dump")

return luanti
