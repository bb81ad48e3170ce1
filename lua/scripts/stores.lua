-- Where a mod keeps values: settings, its storage, and tables as text. All are as in a new world.
local use = ...
local host, doubts, unknown, order = use("host"), use("doubts"), use("unknown"), use("order")
local files, helpers = use("files"), use("helpers")
local stores = {}

function stores.is_yes(value)
	local word = string.lower(helpers.trim(tostring(value)))
	return word == "y" or word == "yes" or word == "true" or (tonumber(string.match(word, "^[-+]?%d+") or 0) ~= 0)
end

-- `look_up` gives the value of a key that the script has not set.
local function settings(name, look_up)
	local object, values = {}, {}
	function object.get(_, key)
		if values[key] == nil then return look_up(key) end
		return values[key]
	end
	function object.get_bool(_, key, fallback)
		local text = object:get(key)
		if text ~= nil then return stores.is_yes(text) end
		if type(fallback) == "boolean" then return fallback end
		return nil
	end
	function object.set(_, key, value) values[key] = tostring(value) end
	object.set_bool = object.set
	function object.write() return true end
	return unknown.complete(name, object), values
end

-- Those of Luanti's own settings that mods are apt to read.
local LUANTI_DEFAULTS = {
	chunksize = "5", creative_mode = "false", dedicated_server_step = "0.09", default_privs = "interact, shout",
	enable_damage = "true", enable_pvp = "true", language = "", mapgen_limit = "31007",
	max_users = "15", movement_gravity = "9.81", name = "", nodetimer_interval = "0.2",
	server_name = "", time_speed = "72", water_level = "1",
}

stores.settings = settings("core.settings", function(key)
	return doubts.unset('core.settings:get("' .. key .. '")', "7", "0", "true") or LUANTI_DEFAULTS[key]
end)

function stores.Settings(path)
	local text = files.read(path) or ""
	if string.find(text, '"""', 1, true) or string.find(text, "=%s*{") then return unknown.value("Settings()") end
	local object, values = settings("Settings()", function() return nil end)
	for line in string.gmatch(text, "[^\n]+") do
		local key, value = string.match(line, "^%s*([^#=%s][^=]*)=(.*)$")
		if key then values[helpers.trim(key)] = helpers.trim(value) end
	end
	function object.to_table() return helpers.copy(values) end
	return object
end

local storage, stored = {}, {}

function storage.get(_, key)
	if stored[key] == nil then return doubts.unset('core.get_mod_storage():get("' .. key .. '")', "7") end
	return stored[key] ~= "" and stored[key] or nil
end
function storage.contains(_, key) return storage:get(key) ~= nil end
function storage.get_string(_, key) return storage:get(key) or "" end
function storage.get_int(_, key) return tonumber(string.match(storage:get_string(key), "^%s*[-+]?%d+") or 0) end
function storage.get_float(_, key) return tonumber(storage:get_string(key)) or 0 end
function storage.set_string(_, key, text) stored[key] = tostring(text or "") end
function storage.set_int(_, key, number) stored[key] = string.format("%d", number) end
storage.set_float = storage.set_string
unknown.complete("core.get_mod_storage()", storage)

function stores.get_mod_storage() return storage end

-- Gives nil for what has no plain literal: a function, an unknown, or a table within itself.
local function literal(value, enclosing)
	local kind = type(value)
	if kind == "string" then return string.format("%q", value) end
	if kind == "number" then return value - value == 0 and string.format("%.17g", value) or nil end
	if kind == "nil" or kind == "boolean" then return tostring(value) end
	if kind ~= "table" or enclosing[value] or unknown.name_of(value) then return nil end
	enclosing[value] = true
	local entries, listed = {}, 0
	for key, entry in order.pairs(value) do
		local key_text, text = literal(key, enclosing), literal(entry, enclosing)
		if not key_text or not text then return nil end
		if key == listed + 1 then listed = key else text = "[" .. key_text .. "]=" .. text end
		entries[#entries + 1] = text
	end
	enclosing[value] = nil
	return "{" .. table.concat(entries, ",") .. "}"
end

function stores.serialize(value)
	local text = literal(value, {})
	return text and "return " .. text or unknown.value("core.serialize()")
end

function stores.deserialize(text)
	if unknown.name_of(text) then return text end
	if type(text) ~= "string" then return nil, "a string is needed" end
	if string.find(text, "loadstring", 1, true) then return unknown.value("core.deserialize()") end
	local chunk, message = host.compile(text)
	if not chunk then return nil, message end
	local ok, value = pcall(setfenv(chunk, {inf = math.huge, nan = 0 / 0}))
	if not ok then return nil, value end
	return value
end

-- Luanti's parser forgives more than ours, so what ours rejects is unknown.
function stores.parse_json(text, null)
	if unknown.name_of(text) then return text end
	if text == "" then return nil end
	local ok, value = host.parse_json(text, null)
	if not ok then return unknown.value("core.parse_json()") end
	return value
end

return stores
